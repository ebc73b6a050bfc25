import { describe, expect, test } from 'vitest';
import { blankCharacter, request } from '../../src/lib/engine';
import { play } from '../../src/lib/engine/play/run';
import { Sheet } from '../../src/lib/engine/sheet/sheet';
import { eremus } from '../../src/lib/rules/eremus';
import { finished, scripted } from '../support/playing';
import { rulebookFor, withClasses } from '../support/rulebooks';
import { playAtRandom, seeds } from './invariants';

const rulebook = await rulebookFor('eremus');
const ruleIds = Object.keys(eremus.rules);

function after(character, move, answers, die) {
  return finished(play(rulebook, character, move, [], scripted(answers, die))).character;
}

describe.each([...rulebook.classes.values()])('$name', ({ id, xp }) => {
  const made = () =>
    after(blankCharacter(id, rulebook), request('create', { mode: 'guided' }), { class: id }, () => 4);

  test('gets no worse at any level, and stops at its top one', () => {
    let sheet = new Sheet(rulebook, made());
    for (let level = 2; level <= xp.length; level++) {
      const next = new Sheet(rulebook, after(sheet.character, request('level-up', {})));
      expect(next.value('xp.reached')).toBeGreaterThan(sheet.value('xp.reached'));
      expect(next.value('hp.max')).toBeGreaterThan(sheet.value('hp.max'));
      const worse = sheet.stats.filter(
        ({ id, method, value }) => method && (next.value(id) - value) * (method.kind === 'over' ? -1 : 1) < 0
      );
      expect(worse.map(({ id }) => id)).toEqual([]);
      const unreadable = next.stats.flatMap(({ reasons }) =>
        reasons.filter(({ idle, situation }) => idle && !situation)
      );
      expect(unreadable).toEqual([]);
      sheet = next;
    }
    expect(play(rulebook, sheet.character, request('level-up', {})).status).toBe('refused');
  });

  test('keeps every invariant in random play', () => {
    let start = made();
    for (let level = 1; level < xp.length - 4; level++) start = after(start, request('level-up', {}));
    for (const seed of seeds(1)) playAtRandom(rulebook, seed * 100 + id.length, { start, moves: 15 });
  });
});

const otherGames = (await withClasses()).filter(({ id }) => id !== 'eremus');

test.each(otherGames)('the Eremus rules keep every invariant when added to $name', async ({ id }) => {
  const mixed = await rulebookFor(id, { add: ruleIds });
  expect(mixed.rules.map((rule) => rule.id)).toEqual(expect.arrayContaining(ruleIds));
  for (const seed of seeds(2)) playAtRandom(mixed, seed);
});

test('plain B/X keeps every invariant with races and basic encumbrance', async () => {
  const plain = await rulebookFor('eremus', {
    drop: ruleIds,
    settings: { 'bx.races': true, 'bx.encumbrance': 'basic' }
  });
  for (const seed of seeds(3)) playAtRandom(plain, seed);
});
