// Checks the games and switches that are written in YAML, and turns them into modules, so that the app opens without a parser.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { parse } from 'yaml';
import { readPacks } from '../src/lib/packs/text/read';

const FOLDER = 'src/lib/games';
const SWITCHES = 'src/lib/rules/switches';
const COMPILED = 'src/lib/rules/compiled';

const yamlIn = (folder: string): string[] => readdirSync(folder).filter((file) => file.endsWith('.yaml'));
const files = yamlIn(FOLDER);
const textOf = (file: string): string => readFileSync(`${FOLDER}/${file}`, 'utf8');

function report(file: string, faults: { line: number; message: string }[]): void {
  for (const { line, message } of faults) console.error(`${file}:${line}: ${message}`);
  if (faults.length > 0) process.exitCode = 1;
}

/** Gives whether the module has changed. */
function writeModule(name: string, value: unknown, type: string): boolean {
  const path = `${COMPILED}/${name}.ts`;
  const code = `export default JSON.parse(${JSON.stringify(JSON.stringify(value))}) as ${type};\n`;
  const isSame = existsSync(path) && readFileSync(path, 'utf8') === code;
  if (!isSame) writeFileSync(path, code);
  return !isSame;
}

mkdirSync(COMPILED, { recursive: true });
const changed = files.filter((file) => {
  const { packs, faults } = readPacks(textOf(file));
  report(`${FOLDER}/${file}`, faults);
  return writeModule(file.replace('.yaml', ''), packs[0], "import('../../packs/pack').Pack");
});

const switches = yamlIn(SWITCHES).map((file) => {
  const text = readFileSync(`${SWITCHES}/${file}`, 'utf8').replaceAll('\r\n', '\n');
  const heading = text.slice(0, text.indexOf('\n---'));
  const { packs, faults } = readPacks(heading.replace(/.+/g, '') + text.slice(heading.length));
  report(`${SWITCHES}/${file}`, faults);
  const kind = { id: file.replace('.yaml', ''), words: '', together: false, ...parse(heading) };
  return {
    ...kind,
    variants: packs.map((pack) => ({ ...pack, id: `switch.${kind.id}.${pack.id}`, topic: kind.topic }))
  };
});
writeModule(
  'switches',
  switches.sort((one, other) => other.groups - one.groups),
  "import('../switches').Switch[]"
);

// The checks load rulebooks, and so have to wait for the modules.
const { readRulebookText } = await import('../src/lib/rules/rulebook-text');
for (const file of process.argv.includes('--check') ? files : changed)
  report(`${FOLDER}/${file}`, (await readRulebookText(textOf(file))).faults);
