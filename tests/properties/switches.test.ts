import { expect, test } from 'vitest';
import { seededDie } from '../../src/lib/dice/random';
import { addPacks } from '../../src/lib/packs';
import { builtInRulebooks } from '../../src/lib/rules/sources';
import { fitsIn, rulebookWith, switches } from '../support/switches';
import { playAtRandom, seeds } from './invariants';

/** About half of the switches, each with one of the variants that the rulebook is offered. */
function randomMix(plain, die) {
  return switches.flatMap(({ variants }) => {
    const fitting = die(2) === 1 ? variants.filter((pack) => fitsIn(plain, pack)) : [];
    return fitting.length > 0 ? [fitting[die(fitting.length) - 1]] : [];
  });
}

test.each(builtInRulebooks)('on $name, random mixes of switches keep every invariant', async ({ id }) => {
  const plain = await rulebookWith(id, []);
  for (const seed of seeds(1)) {
    const mix = randomMix(plain, seededDie(seed));
    const { rulebook, setAside } = addPacks(plain, mix);
    try {
      expect(setAside.map(({ pack, reason }) => `${pack.id}: ${reason}`)).toEqual([]);
      playAtRandom(rulebook, seed, { moves: 25 });
    } catch (error) {
      error.message = `With ${mix.map((pack) => pack.id).join(', ')}. ${error.message}`;
      throw error;
    }
  }
});
