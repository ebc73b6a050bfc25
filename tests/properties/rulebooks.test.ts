import { describe, expect, test } from 'vitest';
import { Sheet } from '../../src/lib/engine/sheet/sheet';
import { builtInRulebooks } from '../../src/lib/rules/sources';
import { quickCharacter } from '../support/playing';
import { rulebookFor } from '../support/rulebooks';
import { playAtRandom, seeds } from './invariants';

const MOVES = 40;
/** Every game has these, and random play must get each of them done. */
const STAPLES = `roll attack roll-damage damage heal wait rest add-condition override
  buy coins place-item remove-item`.split(/\s+/);

/** Three moves in four are completed, and they are of at least so many kinds. */
function expectWidePlay(rulebook, runs, kinds) {
  const completed = runs.flatMap((seed) => playAtRandom(rulebook, seed, { moves: MOVES }).completed);
  expect(completed.length / (runs.length * MOVES), 'share completed').toBeGreaterThanOrEqual(0.75);
  expect(new Set(completed).size, 'kinds of move').toBeGreaterThanOrEqual(kinds);
  return completed;
}

describe.each(builtInRulebooks)('$name', ({ id, rules }) => {
  test('random play ranges widely, and keeps every invariant', async () => {
    const rulebook = await rulebookFor(id);
    const completed = expectWidePlay(rulebook, seeds(12), 30);
    expect(STAPLES.filter((move) => !completed.includes(move))).toEqual([]);
  });

  test('so does the base game alone', async () => {
    const rulebook = await rulebookFor(id, { drop: rules });
    expectWidePlay(rulebook, seeds(4), 20);
  });

  test('a quick character is named, equipped and unhurt', async () => {
    const rulebook = await rulebookFor(id);
    for (const seed of seeds(20)) {
      const sheet = new Sheet(rulebook, quickCharacter(rulebook, seed));
      expect(sheet.character.name).not.toBe('');
      expect(sheet.gear.length).toBeGreaterThan(0);
      expect(sheet.value('hp')).toBeGreaterThan(0);
      expect(sheet.value('hp')).toBe(sheet.value('hp.max'));
    }
  });
});
