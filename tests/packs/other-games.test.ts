import { describe, expect, test } from 'vitest';
import { blankCharacter, request } from '../../src/lib/engine';
import { amend, play } from '../../src/lib/engine/play/run';
import { amendmentsTo, sectionsOf } from '../../src/lib/engine/sheet/layout';
import { readRulebookText } from '../../src/lib/rules/rulebook-text';
import { Hero, imported } from '../support/own-games';
import { finished, scripted } from '../support/playing';

/* Games that are not built as B/X is. */

const HP = 'counter hp: { max: 6 }\n';
const heroOf = async (text, ...given) => Hero.of(await imported(`game:\n${text}`), ...given);
const faultsIn = async (text) =>
  (await readRulebookText(`game:\n${text}`)).faults.map(({ line, message }) => `${line} ${message}`);
const rolling = (face) => scripted({}, () => face);
const entryOf = ({ rulebook, character }, move, face = 1) =>
  finished(play(rulebook, character, request(move, {}), [], rolling(face))).entry;

describe('health that counts up', () => {
  const WOUNDS = 'counter wounds: { max: 4, starts: empty, meter: health }\n';

  test('is filled by damage, and emptied by healing and rest', async () => {
    const hero = await heroOf(WOUNDS);
    hero.play('damage', { amount: 3 });
    hero.play('heal', { amount: 1 });
    expect(hero.values('wounds')).toEqual([2]);
    hero.play('rest', { days: 1 });
    expect(hero.values('wounds', 'hp')).toEqual([0, 4]);
  });

  test.each(['', 'procedure damage: [spill wounds]', 'procedure damage: [subtract hp: amount]'])(
    'kills when full, and the raised have room for one more: %j',
    async (more) => {
      const hero = await heroOf(WOUNDS + more);
      hero.play('damage', { amount: 9 });
      expect([hero.sheet.has('dead'), ...hero.values('wounds')]).toEqual([true, 4]);
      hero.play('raise');
      expect([hero.sheet.has('dead'), ...hero.values('wounds')]).toEqual([false, 3]);
    }
  );

  test('tells the rule for dying what there was no room for, at each blow', async () => {
    const hero = await heroOf(`${WOUNDS}procedure dying: [say: 'Over by [[amount]]']`);
    expect(hero.play('damage', { amount: 6 })).toContain('Over by 2');
    expect(hero.play('damage', { amount: 1 })).toContain('Over by 1');
    expect(hero.play('heal', { amount: 1 })).not.toContain('Over');
  });

  test('takes what gets past health that counts down', async () => {
    const hero = await heroOf(`counter guard: { max: 3, meter: health }\n${WOUNDS}`);
    hero.play('damage', { amount: 5 });
    expect(hero.values('guard', 'wounds')).toEqual([0, 2]);
    hero.play('heal', { amount: 3 });
    expect(hero.values('guard', 'wounds')).toEqual([1, 0]);
  });

  test('is asked of a paper sheet as a maximum', async () => {
    const { rulebook } = await heroOf(WOUNDS);
    const asked = [];
    const making = request('create', { mode: 'paper' });
    const answer = rolling(1);
    play(rulebook, blankCharacter('paper', rulebook), making, [], (question) => {
      asked.push(question);
      return answer(question);
    });
    expect(asked.find(({ id }) => id === 'health').fields).toMatchObject([{ name: 'Wounds, maximum' }]);
  });
});

test('a game must say where damage goes, and gets no hit points that it did not write', async () => {
  expect(await faultsIn('score str: {}')).toEqual([expect.stringMatching(/^1 .*meter: health/)]);
  const hero = await heroOf('score end: { drains: yes }\nprocedure damage: [spill end]', 3, 3, 3);
  hero.play('damage', { amount: 2 });
  expect(hero.sheet.pools.map(({ id, value }) => [id, value])).toEqual([['end', 7]]);
});

describe('a number that is rolled by steps', () => {
  const nerve = (more) => `${HP}number nerve: { value: 8, steps: [roll: 1d(rating)${more}] }\n`;
  const TRY = "move try: [test nerve, say: 'Got [[passed]] [[total]] [[roll]]']";

  test.each([
    [', set passed: roll >= 4', 3, 'Got 0 3 3'],
    [', set passed: roll >= 4, set total: roll + 1', 4, 'Got 1 5 4'],
    [', say: { text: No, result: failure }', 4, 'Got 0 4 4'],
    ['', 2, 'Got 1 2 2']
  ])('is played by a test: %j', async (more, face, said) => {
    expect((await heroOf(nerve(more) + TRY)).play('~try', {}, face)).toContain(said);
  });

  test('takes a test’s bonus and target', async () => {
    const text = "move try: [test nerve: { bonus: 2, against: 6 }, say: 'Got [[passed]] [[total]]']";
    expect((await heroOf(nerve('') + text)).play('~try', {}, 4)).toContain('Got 1 6');
  });

  test('sets off a move that follows a roll', async () => {
    const text = "move m: { when: rolled, of: nerve, steps: [say: '[[total]] of [[rating]]'] }";
    expect((await heroOf(nerve('') + text)).play('~tap-nerve', {}, 5)).toContain('5 of 8');
  });

  test.each([
    ['~again', 'Rolled 7'],
    ['~push', 'Rolled 4']
  ])('can be amended by %s', async (id, said) => {
    const hero = await heroOf(
      `${nerve('')}move again: { when: reroll, steps: [pay hp: 1] }\nmove push: { when: boost, steps: [add amount: 2] }`
    );
    const last = entryOf(hero, '~tap-nerve', 2);
    expect(amendmentsTo(last, hero.sheet)).toHaveLength(2);
    const { entry } = finished(amend(hero.rulebook, hero.character, last, id, [], rolling(7)));
    expect(entry.summary).toContain(said);
  });
});

test('a counter is rolled at its current value, which a move after it knows as `rating`', async () => {
  const hero = await heroOf(`${HP}counter sanity: { max: 50, roll: d100 under }
move horror: [subtract sanity: 10, test sanity]
move m: { when: rolled, of: sanity, steps: [say: 'At [[rating]]'] }`);
  expect(hero.play('~horror', {}, 45)).toMatch(/Sanity: failed[^]*At 40/);
  expect(hero.play('roll', { stat: hero.sheet.pool('sanity').rolls }, 40)).toContain('Sanity: passed');
});

test('a counter on an item can be reset', async () => {
  const hero = await heroOf(`${HP}counter bullets: { on: items }
item gun: { damage: 1d6, figures: { bullets: 6 } }
procedure create.gear: [give gun]
move fire: [pay weapon.bullets: 2]
move reload: [reset weapon.bullets]`);
  hero.play('~fire');
  expect(hero.play('~reload')).toContain('bullets 4 → 6');
});

test('a skill or a save goes by its bare id, unless that could mean either', async () => {
  const hero = await heroOf(`${HP}skill shoot: { start: 25, roll: d100 under }
save fear: { value: 12 }
bonus keen: [shoot +10, fear +1]
number half: shoot / 2
move m: [add shoot: 5, test shoot, test fear]`);
  expect(hero.play('~m', {}, 40, 11)).toMatch(/Shoot: passed[^]*Fear save: passed/);
  expect(hero.values('half')).toEqual([20]);
  expect(await faultsIn(`${HP}skill a: { roll: d6 under }\nsave a: {}\nmove m: [test a]`)).toEqual([
    expect.stringMatching(/Did you mean “(skill|save)\.a”/)
  ]);
  expect((await faultsIn(`${HP}skill aim: { value: aim + 1 }`)).join()).toContain('A circle');
});

test('the top level is not shown unless it is given a section', async () => {
  const shown = async (text) =>
    sectionsOf((await heroOf(HP + text)).sheet).flatMap(({ stats }) => stats.map(({ id }) => id));
  expect(await shown('number level.max: 5')).not.toContain('level.max');
  expect(await shown('number level.max: { value: 5, section: Numbers }')).toContain('level.max');
});

describe('the journal', () => {
  test.each([
    ['table t: { 1-2: [die] }\nmove m: [table t]', 'M. Death. Hero is dead.'],
    ['table t: { 1-2: [subtract hp: 1] }\nmove m: [table t]', 'M. T: 1. HP 6 → 5'],
    ['counter xp: { name: Scoops }\nmove m: [add xp: 1]', 'M. Gained 1 Scoops.']
  ])('sums up %j', async (text, summary) => {
    expect(entryOf(await heroOf(HP + text), '~m').summary).toBe(summary);
  });

  test('tells how far a counter really moved, and the dice that a step threw', async () => {
    const hero = await heroOf(
      `${HP}counter heat: { max: 2, starts: empty }\nmove m: [add heat: 1d6, add amount: 1d6!]`
    );
    expect(hero.play('~m', {}, 3, 6, 2)).toBe('M\nHeat +2 · 1d6: 3\nRolled 8 · 1d6!: 6, 2');
  });
});

test('a mistake of form hides no unknown name, and makes none up', async () => {
  const faults = await faultsIn(`${HP}counter luck: { mxa: 3 }\nmove m: [pay luck: luck.max, gain stuned]`);
  expect(faults).toEqual([expect.stringMatching(/^3 .*“mxa”/), expect.stringMatching(/^4 “stuned”/)]);
});
