// Fails the build if a file would be missing offline.
import { readdirSync, readFileSync, statSync } from 'node:fs';

const WORKER = 'sw.js';
const FOR_THE_HOST = [WORKER, '404.html', '.nojekyll'];

const siteFiles = readdirSync('build', { recursive: true, encoding: 'utf8' })
  .filter((file) => statSync(`build/${file}`).isFile())
  .map((file) => file.replaceAll('\\', '/'));

function check(passed: boolean, finding: string): void {
  console.log(`${passed ? 'ok    ' : 'FAILED'} ${finding}`);
  if (!passed) process.exitCode = 1;
}

const worker = readFileSync(`build/${WORKER}`, 'utf8');
const cached = [...worker.matchAll(/"url":"([^"]+)"/g)].map((match) => match[1]!);
const leftOut = siteFiles.filter((file) => !FOR_THE_HOST.includes(file) && !cached.includes(file));
// One missing file makes the whole offline install fail.
const missing = cached.filter((file) => !siteFiles.includes(file));

check(leftOut.length === 0, `Left out of the offline cache: ${leftOut.join(', ') || 'nothing'}`);
check(missing.length === 0, `Listed for the cache but not built: ${missing.join(', ') || 'nothing'}`);
