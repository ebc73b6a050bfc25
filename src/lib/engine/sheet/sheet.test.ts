import { expect, test } from 'vitest';
import { blankCharacter } from '../character';
import { assemble } from '../assemble';
import { remindersOf } from './layout';
import { Sheet } from './sheet';

const game = {
  id: 'tiny',
  scores: [{ id: 'agi', name: 'Agility', short: 'AGI' }],
  aliases: { dex: 'agi' },
  stats: () => [
    { id: 'ac', name: 'AC', base: 10, groups: ['ac'] },
    { id: 'ac.ranged', name: 'AC against missiles', base: 11, groups: ['ac'], follows: 'ac' },
    { id: 'save.doom', name: 'Doom', base: 12, groups: ['saves'], method: { kind: 'over', sides: 20 } }
  ]
};

function sheetWith(modifiers, facts = {}) {
  const rule = {
    id: 'rule',
    modifiers: () => modifiers.map((each, index) => ({ source: `#${index}`, ...each }))
  };
  const rulebook = assemble({ id: 'book', revision: 0, name: 'Book', settings: {} }, game, [rule]);
  return new Sheet(rulebook, { ...blankCharacter('id', rulebook), ...facts });
}

test('modifiers fold as base, adds, multipliers and limits, in whatever order they come', () => {
  const modifiers = [
    { to: 'ac', op: 'at-most', value: 9 },
    { to: 'ac', op: 'times', value: 0.5 },
    { to: 'ac', value: 3 },
    { to: 'ac', op: 'base', value: 14 }
  ];
  expect(sheetWith(modifiers).value('ac')).toBe(8);
  expect(sheetWith([...modifiers, { to: 'ac', value: 9 }]).value('ac')).toBe(9);
  expect(sheetWith([{ to: 'ac', op: 'times', value: 0 }]).value('ac')).toBe(0);
});

test('of bonuses of one type the best counts and the loser says why; penalties all count', () => {
  const stat = sheetWith([1, 3, -1, -1].map((value) => ({ to: 'ac', type: 'luck', value }))).stat('ac');
  expect(stat.value).toBe(11);
  expect(stat.reasons.filter(({ idle }) => idle)).toMatchObject([
    { value: 1, idle: 'Does not stack with #1' }
  ]);
});

test('a penalty raises a target', () => {
  expect(sheetWith([{ to: 'saves', value: -2 }]).stat('save.doom').shown).toBe('14+');
});

test('an override replaces the standing number, and a switch on the roll still adds', () => {
  const sheet = sheetWith([{ to: 'ac', value: 2, situation: 'in cover' }], { overrides: { ac: 0 } });
  expect(sheet.stat('ac')).toMatchObject({ value: 0, derived: 10, overridden: true });
  expect(sheet.stat('ac', ['in cover']).value).toBe(2);
  expect(sheet.value('ac.ranged')).toBe(1);
});

test.each([
  ['a circle', 'ac + 1', 'depend on each other'],
  ['an unknown number', 'swagger', 'swagger'],
  ['dice', '1d6', 'cannot roll dice']
])('a formula with %s is set aside', (_, value, reason) => {
  const stat = sheetWith([{ to: 'ac', value }]).stat('ac');
  expect(stat.value).toBe(10);
  expect(stat.reasons[1].idle).toContain(reason);
});

test('a role reaches the game’s own number, and a number that the game lacks becomes a reminder', () => {
  const sheet = sheetWith([
    { to: 'dex', value: 2 },
    { to: 'skill.swim', value: -4 }
  ]);
  expect(sheet.value('agi')).toBe(12);
  expect(remindersOf(sheet)).toEqual(['#1: swim −4']);
});
