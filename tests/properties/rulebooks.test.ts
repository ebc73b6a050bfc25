import { describe, expect, test } from 'vitest';
import { Sheet } from '../../src/lib/engine/sheet/sheet';
import { builtInRulebooks } from '../../src/lib/rules/sources';
import { quickCharacter } from '../support/playing';
import { rulebookFor } from '../support/rulebooks';
import { playAtRandom, seeds } from './invariants';

describe.each(builtInRulebooks)('$name', ({ id, rules }) => {
  test('random play keeps every invariant', async () => {
    const rulebook = await rulebookFor(id);
    for (const seed of seeds(12)) playAtRandom(rulebook, seed);
  });

  test('so does the base game alone', async () => {
    const rulebook = await rulebookFor(id, { drop: rules });
    for (const seed of seeds(4)) playAtRandom(rulebook, seed);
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
