// Installs the locked packages, unless they are there already. It runs on a fresh clone, so it imports none.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));

function isInstalled([folder, locked]) {
  if (folder === '' || locked.optional) return true;
  const manifest = `${folder}/package.json`;
  return existsSync(manifest) && readJson(manifest).version === locked.version;
}

if (!Object.entries(readJson('package-lock.json').packages).every(isInstalled)) {
  // The flags undo what `npm install --global`, `npm pack --dry-run` or NODE_ENV=production would pass down.
  const flags = '--include=dev --global=false --dry-run=false';
  execSync(`npm ci --ignore-scripts --no-audit --no-fund ${flags}`, { stdio: 'inherit' });
}
