import { expect, test } from 'vitest';
import { loadRulebook } from '../../src/lib/rules/load';
import { Hero, imported } from '../support/own-games';

/* Games as a stranger first types them, which have to do what they plainly say. */

const heroOf = async (text, ...given) => Hero.of(await imported(`game:\n${text}`), ...given);

test('armour that stops more than the blow does not heal', async () => {
  const hero = await heroOf(
    'counter hp: { max: 6 }\nprocedure damage: [subtract amount: 2, subtract hp: amount]'
  );
  hero.play('damage', { amount: 5 });
  hero.play('damage', { amount: 1 });
  expect(hero.values('hp')).toEqual([3]);
});

test('a procedure for damage that only counts still ends in death', async () => {
  const hero = await heroOf('counter hp: { max: 6 }\nprocedure damage: [subtract amount: 1, spill hp]');
  hero.play('damage', { amount: 7 });
  expect(hero.sheet.has('dead')).toBe(true);
});

test('creation and a new level change a draining score for good, and creation sets health', async () => {
  const hero = await heroOf(
    `score luck: { drains: yes }
procedure create.scores: [set luck: 1d6 + 6, set hp: 1d6]
procedure advance: [add luck: 1]`,
    3,
    4
  );
  hero.play('level-up');
  expect(hero.values('luck', 'luck.max', 'hp', 'hp.max')).toEqual([10, 10, 4, 4]);
});

test('scores read from a table may be below 0, down to their `min`', async () => {
  const hero = await heroOf(
    `lookup bonus: { 1-2: -2, 3-4: 0, 5-6: 2 }
score agility: { roll: d20 plus, target: 12, min: -3 }
counter hp: { max: 6 }
procedure create.scores: [roll scores: bonus(1d6)]
move wither: [subtract agility: 5]`,
    1
  );
  expect(hero.values('agility')).toEqual([-2]);
  hero.play('~wither');
  expect(hero.values('agility')).toEqual([-3]);
  hero.play('set-score', { ability: 'agility', value: -1 });
  expect(hero.values('agility')).toEqual([-1]);
});

test('points that are spent on scores start from 0', async () => {
  const text = 'score a: {}\nscore b: {}\ncounter hp: { max: 6 }\nprocedure create.scores: [spend scores: 3]';
  expect((await heroOf(text, { scores: { a: 3 } })).values('a', 'b')).toEqual([3, 0]);
});

test('a game whose steps spend XP has XP, though it has no levels', async () => {
  const hero = await heroOf('counter hp: { max: 6 }\nmove toughen: [pay xp: 2, add hp.max: 1]');
  hero.play('xp', { amount: 3 });
  hero.play('~toughen');
  expect(hero.values('xp', 'hp.max')).toEqual([1, 7]);
});

test('a character follows a revision that brings levels and another kind of health', async () => {
  const text = 'counter hp: { meter: health, max: 6 }';
  const hero = await heroOf(text);
  const more = 'counter grit: { meter: health }\nprocedure advance: [add grit.max: 1]';
  hero.rulebook = await loadRulebook(await imported(`game:\n${text}\n${more}`));
  hero.play('adopt', { had: [] }, { grit: 4 });
  hero.play('level-up');
  expect(hero.values('level', 'hp', 'grit')).toEqual([2, 6, 5]);
});

test('rolling a new character’s health leaves a standing bonus to it', async () => {
  const hero = await heroOf('bonus tough: [hp.max +2]\nprocedure create.scores: [set hp.max: 1d6]', 4);
  expect(hero.values('hp', 'hp.max')).toEqual([6, 6]);
});
