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

test('an empty cell repeats the one above, even in a row that holds only its level', () => {
  expect(pasted('Level\tDeath\n1\t12\n2\t\n3\t10', bx).saves.death).toEqual([12, 12, 10]);
});

test('thousands that a comma has cut are joined', () => {
  const { xp, attack } = pasted('Level,XP,Attack\n1,0,1\n2,1,500,2\n3,1,200,000,3', bx);
  expect([xp, attack]).toEqual([
    [0, 1500, 1_200_000],
    [1, 2, 3]
  ]);
});

test.each([
  [
    'aligned by spaces',
    'Level   XP      Death Ray   Dragon Breath\n1       0       12          15\n2       2,000               14'
  ],
  ['parted by single spaces', 'Level XP Death Breath\n1 0 12 15\n2 2,000 12 14'],
  ['headed on two lines', 'Level\tXP\tSaving Throws\t\n\t\tD\tB\n1\t0\t12\t15\n2\t2000\t12\t14'],
  [
    'headed on two lines, as copied from a page',
    'Level\tXP\tSaving Throws\nD\tB\n1\t0\t12\t15\n2\t2000\t12\t14'
  ]
])('columns %s are read', (_, text) => {
  const { xp, saves } = pasted(text, bx);
  expect([xp, saves.death, saves.breath]).toEqual([
    [0, 2000],
    [12, 12],
    [15, 14]
  ]);
});

test('the headings of B/X’s own tables are known', () => {
  const text =
    'Level\tHD\tDeath Ray or Poison\tMagic Wands\tParalysis or Turn to Stone\tDragon Breath\tRods, Staves or Spells\n1\t1d6\t1\t2\t3\t4\t5';
  expect(readLevels(text, columnsOf(copyOf('class', 'fighter', bx), bx))).toMatchObject({
    hitDie: 6,
    ignored: []
  });
  expect(pasted(text, bx).saves).toEqual({
    death: [1],
    wands: [2],
    paralysis: [3],
    breath: [4],
    spells: [5]
  });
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
  ['Level,Attack\n1,0\n2,1,500', 'more cells than there are headings'],
  ['Level,XP,Attack\n1,0,0\n2,1,500', 'Is a comma in the wrong place?'],
  ['Level\tXP\tDoom\n1\t0\t\n2\t9\t12', 'Level 1, Doom: the cell is empty'],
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
