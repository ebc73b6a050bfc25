import { test } from 'vitest';
import { flawTables } from '../../src/lib/rules/commoners/flaws/conditions';
import { characterFrom } from '../examples/runner/pc';
import { rulebookFor } from '../support/rulebooks';
import { playAtRandom, seeds } from './invariants';

// Play from creation seldom leaves level 1, or meets more than two flaws.
const rulebook = await rulebookFor('commoners');
const SCORES = { str: 18, dex: 18, con: 18, int: 20, wis: 20, cha: 20 };
const GEAR = ['longsword', 'short-sword', 'longbow'];

test.each(['barbarian', 'cleric', 'monk', 'paladin', 'sorcerer', 'warrior'])(
  'random play keeps every invariant for a %s of level 20',
  (id) => {
    const start = characterFrom(rulebook, {
      class: id,
      level: 20,
      hp: 120,
      gear: GEAR,
      rerolls: 3,
      ...SCORES
    });
    for (const seed of seeds(1)) playAtRandom(rulebook, seed + id.length, { start, moves: 25 });
  }
);

test.each([0, 1, 2])('and for someone with every flaw of table %i', (table) => {
  const has = flawTables[table].map(({ id }) => id);
  const start = characterFrom(rulebook, { class: 'fighter', level: 5, hp: 60, gear: GEAR, has, ...SCORES });
  for (const seed of seeds(1)) playAtRandom(rulebook, seed, { start, moves: 25 });
});
