import { expect, test } from 'vitest';
import { appDice } from '../../src/lib/dice/asking';
import { seededDie } from '../../src/lib/dice/random';
import { blankCharacter, request } from '../../src/lib/engine';
import { play } from '../../src/lib/engine/play/run';
import { Sheet } from '../../src/lib/engine/sheet/sheet';
import { flawTables } from '../../src/lib/rules/commoners/flaws/conditions';
import { characterFrom } from '../examples/runner/pc';
import { finished, scripted } from '../support/playing';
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

test('every profession’s kit has a weapon that the commoner is proficient with', () => {
  const create = (answerer) =>
    play(rulebook, blankCharacter('new', rulebook), request('create', { mode: 'guided' }), [], answerer);
  const answering = (profession) => (question) =>
    appDice(seededDie(1))(question) ?? (question.id === 'profession' ? profession : scripted()(question));
  const { options } = create(answering(undefined)).question;
  expect(options).toHaveLength(12);
  for (const { id } of options) {
    const { attacks } = new Sheet(rulebook, finished(create(answering(id))).character);
    expect(
      attacks.some(({ item, tags }) => item && !tags.includes('unproficient')),
      id
    ).toBe(true);
  }
});
