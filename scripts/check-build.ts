// Fails the build if a file would be missing offline, or if the app has outgrown its size limits.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Manifest } from 'vite';
import type { RulebookData } from '../src/lib/rules/rulebook-data';
import { builtInRulebooks } from '../src/lib/rules/sources';

const PLAY_LIMIT_KB = 150;
const APP_LIMIT_KB = 1200;
const WORKER = 'sw.js';

const manifest: Manifest = JSON.parse(readFileSync('.svelte-kit/output/client/.vite/manifest.json', 'utf8'));
const sources = Object.keys(manifest);

const siteFiles = readdirSync('build', { recursive: true, encoding: 'utf8' })
  .filter((file) => statSync(`build/${file}`).isFile())
  .map((file) => file.replaceAll('\\', '/'));

function gzippedKb(files: Iterable<string>): number {
  const sizes = [...new Set(files)].map((file) => gzipSync(readFileSync(`build/${file}`)).length);
  return sizes.reduce((sum, size) => sum + size, 0) / 1000;
}

/** The script and style that importing these sources loads at once. */
function loadedBy(roots: string[]): string[] {
  const reached = new Set(roots);
  for (const source of reached) manifest[source]?.imports?.forEach((next) => reached.add(next));
  return [...reached].flatMap((source) => [manifest[source]!.file, ...(manifest[source]!.css ?? [])]);
}

/** Kit's entries, and its nodes for the layout, the error page, the start page and Play. */
function playScreenSources(): string[] {
  const isPlayNode = (source: string): boolean =>
    source.includes('/nodes/') && /routes\/(play\/)?\+\w+\.svelte/.test(readFileSync(source, 'utf8'));
  return sources.filter((source) => manifest[source]!.name?.startsWith('entry/') || isPlayNode(source));
}

function chunkNamed(name: string): string {
  const found = sources.find((source) => manifest[source]!.name === name);
  if (!found) throw new Error(`The build has no chunk “${name}”. See scripts/chunks.ts.`);
  return found;
}

function rulebookSources({ id, game }: RulebookData): string[] {
  return [`games/${game}`, `rules/${id}`].map(chunkNamed);
}

function check(passed: boolean, finding: string): void {
  console.log(`${passed ? 'ok    ' : 'FAILED'} ${finding}`);
  if (!passed) process.exitCode = 1;
}

function checkSize(what: string, kb: number, limit: number): void {
  check(kb <= limit, `${what}: ${kb.toFixed(1)} KB gzip (limit ${limit})`);
}

const worker = readFileSync(`build/${WORKER}`, 'utf8');
const cached = [...worker.matchAll(/"url":"([^"]+)"/g)].map((match) => match[1]!);
const leftOut = siteFiles.filter((file) => file !== WORKER && !cached.includes(file));
// One missing file makes the whole offline install fail.
const missing = cached.filter((file) => !siteFiles.includes(file));

check(leftOut.length === 0, `Left out of the offline cache: ${leftOut.join(', ') || 'nothing'}`);
check(missing.length === 0, `Listed for the cache but not built: ${missing.join(', ') || 'nothing'}`);
for (const rulebook of builtInRulebooks) {
  const files = loadedBy([...playScreenSources(), ...rulebookSources(rulebook)]);
  checkSize(`The Play screen with ${rulebook.name}`, gzippedKb(files), PLAY_LIMIT_KB);
}
checkSize(`The whole app, ${siteFiles.length} files`, gzippedKb(siteFiles), APP_LIMIT_KB);
