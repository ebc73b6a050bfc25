import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';

// Runs each script in this folder, one at a time. `npm run bench -- codes` runs only those named.

const folder = fileURLToPath(new URL('.', import.meta.url));
const known = readdirSync(folder)
  .filter((file) => file.endsWith('.ts') && file !== 'run.ts')
  .map((file) => basename(file, '.ts'));
const wanted = process.argv.length > 2 ? process.argv.slice(2) : known;

const unknown = wanted.find((name) => !known.includes(name));
if (unknown) {
  console.error(`There is no benchmark “${unknown}”. Choose from: ${known.join(', ')}.`);
  process.exit(2);
}

console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.version}`);
const failed = wanted.filter((name) => {
  console.log(`\n# ${name}\n`);
  const script = join(folder, `${name}.ts`);
  return spawnSync(process.execPath, ['--import', 'tsx', script], { stdio: 'inherit' }).status !== 0;
});
if (failed.length > 0) {
  console.error(`\nFailed, or missed a target: ${failed.join(', ')}`);
  process.exitCode = 1;
}
