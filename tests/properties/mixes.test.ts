import { describe, expect, test } from 'vitest';
import { seededDie } from '../../src/lib/dice/random';
import { request } from '../../src/lib/engine';
import { play } from '../../src/lib/engine/play/run';
import { addPacks } from '../../src/lib/packs';
import { templatesFor } from '../../src/lib/rules/templates';
import { PART_KINDS } from '../../src/lib/packs/parts';
import { builtIns, copyOf } from '../../src/lib/packs/writing/copies';
import { builtInRulebooks } from '../../src/lib/rules/sources';
import { rulebookFor } from '../support/rulebooks';
import { plainRulebook, ruleOf } from '../support/packs';
import { finished, scripted } from '../support/playing';
import { playAtRandom, seeds } from './invariants';
import { games, randomMix, under } from './random-mix';

function adopted(character, from, to) {
  return finished(
    play(to, character, request('adopt', { had: from.inForce.map(({ id }) => id) }), [], scripted())
  ).character;
}

describe.each(games)('on $name', ({ id: game }) => {
  test('random play keeps every invariant under random mixes, and across a change of mix', async () => {
    for (const seed of seeds(4)) {
      const die = seededDie(seed);
      const [first, second] = [await randomMix(game, die), await randomMix(game, die)];
      const { character } = await under(first, () => playAtRandom(first, seed, { moves: 20 }));
      await under(second, () =>
        playAtRandom(second, seed, { moves: 15, start: adopted(character, first, second) })
      );
    }
  });

  test('so it does with every template on top', async () => {
    for (const seed of seeds(2)) {
      const plain = await randomMix(game, seededDie(-seed));
      const { rulebook, setAside } = addPacks(plain, templatesFor(plain));
      expect(setAside).toEqual([]);
      await under(rulebook, () => playAtRandom(rulebook, seed, { moves: 30 }));
    }
  });

  test('switching every rule off and on again loses no state', async () => {
    const bare = await plainRulebook(game);
    for (const seed of seeds(2)) {
      const mix = await randomMix(game, seededDie(1000 + seed));
      const { character: before } = playAtRandom(mix, seed, { moves: 20 });
      const after = adopted(adopted(before, mix, bare), bare, mix);
      await under(mix, () => {
        expect(after.rules).toMatchObject(before.rules);
        expect(after.effects).toEqual(expect.arrayContaining(before.effects));
        expect([after.base, after.levels, after.items, after.xp]).toEqual([
          before.base,
          before.levels,
          before.items,
          before.xp
        ]);
      });
    }
  });
});

test.each(builtInRulebooks)(
  '$name plays the same with all its content replaced by copies',
  async ({ id }) => {
    const plain = await rulebookFor(id);
    const copies = Object.keys(PART_KINDS).flatMap((kind) =>
      builtIns(kind, plain).map((each) => copyOf(kind, each.id, plain))
    );
    const [original, copied] = [[], copies].map((parts) => addPacks(plain, [ruleOf(...parts)]).rulebook);
    for (const seed of seeds(1))
      expect(playAtRandom(copied, seed, { moves: 25 })).toEqual(playAtRandom(original, seed, { moves: 25 }));
  }
);
