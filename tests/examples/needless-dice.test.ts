import { expect, test } from 'vitest';
import { diceIn } from '../../src/lib/dice/questions';
import { play } from '../../src/lib/engine/play/run';
import { Sheet } from '../../src/lib/engine/sheet/sheet';
import { finished, scripted } from '../support/playing';
import { rulebookFor } from '../support/rulebooks';
import { characterFrom } from './runner/pc';

/** Plays the moves with every die at 1. Gives the dice that the last one asked for, and the sheet after it. */
async function asked(rules, pc, ...moves) {
  const [id, changes] = [rules].flat();
  const rulebook = await rulebookFor(id, changes);
  let last = { character: characterFrom(rulebook, pc) };
  for (const [move, args, replies] of moves)
    last = finished(play(rulebook, last.character, { move, args }, [], scripted(replies)));
  const dice = diceIn(last.entry.answers).map(({ sides }) => sides);
  return { dice, sheet: new Sheet(rulebook, last.character), result: last.entry.outcome.result };
}

const rest = (span) => ['rest', span];
const roll = (stat, bonus = 0) => ['roll', { stat, bonus }];
const PLAIN_THREE_CLASSES = ['flesh-and-grit', { drop: ['grit'] }];

test.each([
  ['eremus', 10, 1, [], 10],
  ['eremus', 9, 1, [], 10],
  ['eremus', 8, 1, [3], 9],
  ['eremus', 3, 7, [], 10],
  ['eremus', 7, 2, [3, 3], 9],
  [PLAIN_THREE_CLASSES, 8, 1, [], 10],
  [PLAIN_THREE_CLASSES, 7, 1, [3], 9],
  [PLAIN_THREE_CLASSES, 4, 3, [], 10],
  ['hecatomb', 9, 7, [], 10],
  ['hecatomb', 8, 7, [3], 9],
  ['hecatomb', 7, 21, [], 10],
  ['hecatomb', 9, 6, [], 9]
])('in %j, %i of 10 hit points and %i days in bed ask for %j', async (rules, hp, days, dice, after) => {
  const done = await asked(rules, { hp: [hp, 10] }, rest({ days }));
  expect([done.dice, done.sheet.value('hp')]).toEqual([dice, after]);
});

test('weeks on the road that heal fully ask for no die', async () => {
  const { dice, sheet } = await asked('hecatomb', { hp: [8, 10] }, ['wait', { days: 14 }]);
  expect([dice, sheet.value('hp')]).toEqual([[], 10]);
});

test('someone whose healing is halved still rolls for it', async () => {
  const pc = { hp: [9, 10], has: ['low-vigour'] };
  expect((await asked(['eremus', { add: ['flaws'] }], pc, rest({ days: 1 }))).dice).toEqual([3]);
});

test.each([
  ['tipsy', 1, [2]],
  ['tipsy', 2, []],
  ['drunk', 5, [2, 2, 2]],
  ['drunk', 6, []]
])('%s, %i hours of rest ask for %j', async (stage, hours, dice) => {
  const done = await asked('eremus', { has: [stage] }, rest({ hours }));
  expect([done.dice, done.sheet.has(stage), done.sheet.has('tipsy')]).toEqual([dice, false, false]);
});

test('a spellburn at 0% goes straight to the mishap, and one at 100% simply works', async () => {
  const pc = { class: 'magic-user', int: 3, sp: 0 };
  const learn = ['learn-spell', { spell: 'read-magic' }];
  const cast = ['cast', { spell: 'read-magic' }, { burn: true }];
  expect(await asked('eremus', pc, learn, cast)).toMatchObject({ dice: [20], result: 'failure' });
  const gifted = ['override', { stat: 'copy-chance', value: 120 }];
  expect(await asked('eremus', pc, learn, gifted, cast)).toMatchObject({ dice: [], result: 'success' });
});

test.each([
  ['flesh-and-grit', {}, roll('skill.faith'), [], 'failure'],
  ['flesh-and-grit', { has: ['lightly-fatigued'] }, roll('skill.climb'), [], 'failure'],
  ['flesh-and-grit', { has: ['lightly-fatigued'] }, roll('skill.climb', 1), [6], 'success'],
  ['flesh-and-grit', { skills: { climb: 6 } }, roll('skill.climb'), [6], 'success'],
  ['eremus', { class: 'thief', has: ['drunk'] }, roll('skill.hide'), [], 'failure'],
  ['eremus', { class: 'thief', level: 14 }, roll('skill.pick-pockets'), [100], 'success'],
  ['eremus', { str: 18 }, roll('skill.open-doors', 1), [], 'success']
])('in %s, %j and %j ask for %j', async (rules, pc, move, dice, result) => {
  expect(await asked(rules, pc, move)).toMatchObject({ dice, result });
});

test('the exhausted make no fatigue check', async () => {
  expect((await asked('flesh-and-grit', { has: ['exhausted'] }, ['march'])).dice).toEqual([]);
});

test('no die picks between two prime requisites that are both 18', async () => {
  const { dice } = await asked('eremus', { class: 'elf', str: 18, int: 18 }, ['level-up']);
  expect(dice).toEqual([6, 4]);
});

test('a skill at 0% that was ticked improves without the d100', async () => {
  const done = await asked('hecatomb', {}, roll('skill.dead-tongues', 20), ['end-adventure']);
  expect([done.dice, done.sheet.value('skill.dead-tongues')]).toEqual([[6], 1]);
});

test('no fumble die is rolled where Luck outweighs its highest face', async () => {
  expect(await asked('terminus', { luck: 20 }, ['attack'])).toMatchObject({ dice: [20], result: 'fumble' });
  expect((await asked('terminus', { luck: 18 }, ['attack'])).dice).toEqual([20, 4]);
});
