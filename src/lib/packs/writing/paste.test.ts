import { expect, test } from 'vitest';
import { plainRulebook } from '../../../../tests/support/packs';
import { columnsOf, setColumns, withCell } from './level-table';
import { copyOf } from './copies';
import { readLevels, readLookup } from './paste';

const plain = await plainRulebook('lotfp');
const bx = await plainRulebook('bx');

function pasted(text, rulebook = plain, id = 'fighter') {
  const part = copyOf('class', id, rulebook);
  setColumns(part, readLevels(text, columnsOf(part, rulebook)).columns);
  return part;
}

test.each([
  ['tabs', 'Level\tXP\tAttack\tDoom\n1\t0\t0\t15\n2\t1500\t0\t15\n3\t3000\t2\t13'],
  [
    'a title, blank rows and quoted thousands',
    'The Witch,,,\r\n\r\nLEVEL,Experience,Attack bonus,Save vs Doom\r\n1,0,+0,15\r\n,,,\r\n2,"1,500",+0,15\r\n3,"3,000",+2,13\r\n'
  ],
  ['semicolons and full stops', 'Lvl;XP;BAB;doom\n1st;0;0;15\n2nd;1.500;0;15\n3rd;3.000;+2/+0;13'],
  [
    'Markdown',
    '| Level | XP | HD | THAC0 | Doom |\n|---|---|---|---|---|\n| 1 | 0 | 1d4 | 19 [0] | 15 |\n| 2 | 1,500 | 2d4 | 19 | 15 |\n| 3 | 3k | 3d4 | 17 | 13 |'
  ]
])('levels are read from %s', (_, text) => {
  const { xp, attack, saves } = pasted(text);
  expect([xp, attack, saves.doom]).toEqual([
    [0, 1500, 3000],
    [0, 0, 2],
    [15, 15, 13]
  ]);
  expect(saves.magic).toEqual([16, 16, 16]);
});

test('a range of levels shares a row, and a dash is a spell level out of reach', () => {
  const { casting } = pasted('Level\t1\t2\n1-2\t1\t–\n3\t2\t1', bx, 'magic-user');
  expect(casting.slots).toEqual([
    [null, 1],
    [null, 1],
    [null, 2, 1]
  ]);
});

test.each([
  ['1\t0\n2\t2000', 'No column is headed “Level”'],
  ['Level\tXP\n1\t0\n3\t2000', 'Level 2 is missing'],
  ['Level\tXP\n1\tnone', 'Level 1, XP: “none” is not a whole number'],
  ['Level\tXP\n1\t1.5k', 'not a whole number'],
  ['Level\tXP\tExp\n1\t0\t0', 'Two columns'],
  ['Level\tTitle\n1\tVeteran', 'No heading names a column'],
  ['Level\tXP\n1-999999999\t0', 'at most 100 levels'],
  ['just some words', 'No columns were found']
])('%j is refused', (text, reason) => {
  expect(() => pasted(text)).toThrow(reason);
});

test('a change runs to the end of its band of levels', () => {
  expect(withCell({ cells: [12, 12, 12, 10, 12] }, 2, 11).cells).toEqual([12, 11, 11, 10, 12]);
});

test('a lookup is read line by line, and a line that is no row is named', () => {
  expect(readLookup('3-8: -1\n\n9+\t0')).toEqual([
    { min: 3, max: 8, text: '-1' },
    { min: 9, max: null, text: '0' }
  ]);
  expect(() => readLookup('3-8: -1\nhigh')).toThrow('“high” is not a row');
});
