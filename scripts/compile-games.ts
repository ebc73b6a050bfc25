// Checks the games that are written in YAML, and turns each into a module, so that the app opens without a parser.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { readPacks } from '../src/lib/packs/text/read';

const FOLDER = 'src/lib/games';
const COMPILED = 'src/lib/rules/compiled';

const files = readdirSync(FOLDER).filter((file) => file.endsWith('.yaml'));
const textOf = (file: string): string => readFileSync(`${FOLDER}/${file}`, 'utf8');

function report(file: string, faults: { line: number; message: string }[]): void {
  for (const { line, message } of faults) console.error(`${FOLDER}/${file}:${line}: ${message}`);
  if (faults.length > 0) process.exitCode = 1;
}

mkdirSync(COMPILED, { recursive: true });
const changed = files.filter((file) => {
  const { packs, faults } = readPacks(textOf(file));
  report(file, faults);
  const path = `${COMPILED}/${file.replace('.yaml', '.ts')}`;
  const code = `import type { Pack } from '../../packs/pack';\n\nexport default JSON.parse(${JSON.stringify(JSON.stringify(packs[0]))}) as Pack;\n`;
  const isSame = existsSync(path) && readFileSync(path, 'utf8') === code;
  if (!isSame) writeFileSync(path, code);
  return !isSame;
});

// The checks load rulebooks, and so have to wait for the modules.
const { readRulebookText } = await import('../src/lib/rules/rulebook-text');
for (const file of process.argv.includes('--check') ? files : changed)
  report(file, (await readRulebookText(textOf(file))).faults);
