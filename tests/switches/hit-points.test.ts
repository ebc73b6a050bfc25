import { describe, expect, test } from 'vitest';
import { request } from '../../src/lib/engine';
import { Newcomer } from '../support/newcomer';

const { made } = Newcomer;

const hitPoints = (one) => one.sheet.value('hp.max');

test.each([
  ['maximum', 13, [], 9],
  ['average', 10, [2], 5],
  ['average', 10, [7], 7],
  ['reroll', 10, [2, 1], 1],
  ['reroll', 10, [3], 3],
  ['least', 4, [2], 3],
  ['least', 16, [2], 4],
  ['constitution', 15, [], 15],
  ['constitution', 4, [], 4]
])('first hit points by “%s”: CON %i and %j give %i', async (id, con, dice, wanted) => {
  expect(hitPoints(await made('bx', [`first-hit-points.${id}`], { scores: { con }, dice }))).toBe(wanted);
});

test.each([
  ['cairn', 'full-protection', 6],
  ['knave', 'full-d8', 8]
])('%s starts with its die’s maximum', async (base, id, wanted) => {
  expect(hitPoints(await made(base, [`first-hit-points.${id}`], { mode: 'quick' }))).toBe(wanted);
});

describe('at later levels, after a full first die', () => {
  const fighter = (id, base = 'bx', con = 13) =>
    made(base, ['first-hit-points.maximum', `later-hit-points.${id}`], { scores: { con } });

  test.each([
    ['all-dice', [7, 6], 15],
    ['all-dice', [1, 2], 10],
    ['roll-or-average', [], 15],
    ['roll-or-average', [{ asked: false }, 2], 12],
    ['reroll', [1, 1], 11],
    ['reroll', [2], 12],
    ['kind-second', [3], 17],
    ['full', [], 18],
    ['average', [], 15],
    ['flat', [], 12]
  ])('“%s” with %j gives %i, and losing the level gives back 9', async (id, given, wanted) => {
    const one = (await fighter(id)).play('level-up', ...given);
    expect(one.values('hp', 'hp.max')).toEqual([wanted, wanted]);
    expect(hitPoints(one.play('level-down'))).toBe(9);
  });

  test.each(['kind-second', 'full'])('“%s” leaves level 3 to the die', async (id) => {
    const one = (await fighter(id)).play('level-up', ...(id === 'full' ? [] : [4]));
    expect(hitPoints(one.play('level-up', 1))).toBe(20);
  });

  test('all the dice may gain nothing', async () => {
    const one = await made('bx', [['later-hit-points.all-dice', { 'least-hit-point-gain': 0 }]], {
      dice: [8]
    });
    expect(hitPoints(one.play('level-up', 1, 1))).toBe(8);
  });

  test.each(['bx', 'bfrpg'])('in %s the fixed gain past level 9 stays', async (base) => {
    const one = await fighter('average', base, 10);
    for (let level = 2; level <= 10; level++) one.play('level-up');
    expect(hitPoints(one)).toBe(8 + 8 * 5 + 2);
  });

  test('under Flesh and Grit the dice give Grit', async () => {
    const one = (await fighter('all-dice', 'flesh-and-grit')).play('level-up', 7, 6, 1, 1);
    expect(one.values('grit.max', 'flesh.max')).toEqual([15, 11]);
  });

  test('the day’s roll moves the maximum, and keeps the wounds', async () => {
    const one = (await fighter('daily')).play(request('damage', { amount: 2 }));
    expect(one.play(request('rest', { nights: 1 }), 5).values('hp', 'hp.max')).toEqual([4, 6]);
  });

  test('a total from paper is the one to beat', async () => {
    const paper = { mode: 'paper', level: 2, health: { hp: 14 } };
    const one = await made('bx', ['later-hit-points.all-dice'], paper);
    expect(hitPoints(one.play('level-up', 8, 8, 2))).toBe(18);
  });
});
