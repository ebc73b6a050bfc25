import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';

const read = (file: string): string => readFileSync(file, 'utf8');
const pathsIn = (file: string): string[] => read(file).match(/src\/[\w/-]+(\.ts|\.yaml)?/g) ?? [];

const excluded = pathsIn('LICENSE');
const credited = pathsIn('CREDITS.md');
const isExcluded = (path: string): boolean => excluded.some((each) => `${path}/`.startsWith(`${each}/`));

test('every path that the licence or the credits name exists, and the two agree', () => {
  expect([...excluded, ...credited].filter((path) => !existsSync(path))).toEqual([]);
  expect(credited.filter((path) => !isExcluded(path))).toEqual([]);
  expect(excluded.filter((path) => !credited.includes(path))).toEqual([]);
});

test('the MIT licence leaves out every game’s data', () => {
  const games = readdirSync('src/lib/games', { withFileTypes: true })
    .filter((entry) => !['common', 'index.ts', 'blank.yaml'].includes(entry.name))
    .map(({ name }) => `src/lib/games/${name}`);
  expect(games.filter((game) => !isExcluded(game))).toEqual([]);
});

test.each([
  ['cairn', 'Yochai Gal', 'by-sa'],
  ['knave', 'Ben Milton', 'by'],
  ['basic-fantasy', 'Chris Gonnerman', 'by-sa']
])('%s names its author and licence, in words that the credits give in full', (game, author, licence) => {
  const text = read(`src/lib/games/${game}.yaml`);
  const { credit } = parse(text, { schema: 'failsafe' });
  expect(credit).toContain(author);
  expect(credit).toContain(`https://creativecommons.org/licenses/${licence}/4.0/`);
  expect(read('CREDITS.md').replace(/\s+/g, ' ')).toContain(credit);
  expect(text).not.toMatch(/Open Game/);
});

test('what the games share under the MIT licence holds no table', () => {
  const shared = readdirSync('src/lib/games/common').map((file) => `src/lib/games/common/${file}`);
  expect(shared.filter((file) => /\b(rows|cells): /.test(read(file)))).toEqual([]);
});

test('the credits single out the parts of B/X that are not known to be open', () => {
  const parts = ['classes/advanced', 'classes/demihuman', 'races', 'spells/druid', 'spells/illusionist'];
  const unconfirmed = read('CREDITS.md').split('We could not confirm')[1];
  expect(parts.filter((part) => !unconfirmed.includes(`src/lib/games/bx/${part}.ts`))).toEqual([]);
});
