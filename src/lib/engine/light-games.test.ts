import { describe, expect, test } from 'vitest';
import { played } from '../../../tests/support/mixing';
import { arranged } from '../../../tests/support/playing';
import {
  addWare,
  blankCharacter,
  countersOn,
  refillItemCounters,
  request,
  rollCheck,
  setItemCounter,
  setPool
} from '.';
import { assemble } from './assemble';
import { play } from './play/run';
import { shownPools } from './sheet/layout';
import { Sheet } from './sheet/sheet';

/** A game of one score, and a character of it. */
function gameOf(more) {
  const game = {
    id: 'small',
    name: 'Small',
    text: '',
    round: 10,
    unarmed: '1d4',
    standardCoin: 'gp',
    scores: [{ id: 'str', name: 'Strength', short: 'STR' }],
    ...more
  };
  const rulebook = assemble({ id: 'small', revision: 0, name: 'Small', settings: {} }, game, []);
  return [rulebook, { ...blankCharacter('ada', rulebook), name: 'Ada', base: { str: 12 } }];
}

describe('a roll', () => {
  function roll(method, faces, given = {}, base = 1) {
    const game = gameOf({ stats: () => [{ id: 'check.str', name: 'Might', base, method }] });
    const { entry, asked } = played(...game, request('roll', { stat: 'check.str', ...given }), {}, faces);
    expect(asked).toHaveLength(faces.length);
    return [entry.lines[0].badge, entry.outcome.result];
  }
  const twoDice = { kind: 'bonus', sides: 6, count: 2, target: 8 };

  test('adds up its dice, against its standing target unless the GM names one', () => {
    expect(roll(twoDice, [3, 4])).toEqual(['7', 'success']);
    expect(roll(twoDice, [3, 4], { target: 9 })).toEqual(['7', 'failure']);
  });

  test('with advantage drops the worst of one more die, and with disadvantage the best', () => {
    expect(roll(twoDice, [1, 5, 4], { edge: 1 })).toEqual(['9', 'success']);
    expect(roll(twoDice, [1, 5, 4], { edge: -1 })).toEqual(['5', 'failure']);
    expect(roll({ kind: 'under', sides: 6, count: 2 }, [1, 5, 4], { edge: 1 }, 6)).toEqual(['5', 'success']);
  });

  test.each([
    ['bonus', 5, 6],
    ['over', 10, 11],
    ['under', 10, 9]
  ])('of the kind %s fails on a tie where ties fail', (kind, tie, enough) => {
    const method = { kind, sides: 20, target: 15 };
    const result = (face, tiesFail) => roll({ ...method, tiesFail }, [face], {}, 10)[1];
    expect([result(tie, false), result(tie, true), result(enough, true)]).toEqual([
      'success',
      'failure',
      'success'
    ]);
  });

  test('with naturals is settled by its best and worst faces', () => {
    expect(roll({ kind: 'under', sides: 20, naturals: true }, [20], {}, 25)[1]).toBe('failure');
    expect(roll({ kind: 'under', sides: 20, naturals: true }, [1], {}, 0)[1]).toBe('success');
    expect(roll({ ...twoDice, naturals: true }, [6, 6], { target: 30 })[1]).toBe('success');
  });

  test('that a rule calls for takes its standing target before the game’s usual DC', () => {
    const game = gameOf({
      stats: () => [
        { id: 'check.str', name: 'Might', base: 0, method: twoDice },
        { id: 'check-dc', name: 'DC', base: 15 }
      ],
      moves: { heave: { name: 'Heave', run: (move) => rollCheck(move, 'str') } }
    });
    expect(played(...game, { move: 'heave' }, {}, [4, 4]).entry.outcome.result).toBe('success');
  });
});

test('where ties fail, an attack must beat the AC', () => {
  const attack = (given) => played(...gameOf({ tiesFail: true }), request('attack', given), {}, [14]).entry;
  expect([14, 13].map((target) => attack({ target }).outcome.result)).toEqual(['miss', 'hit']);
  expect(attack({}).summary).toContain('hits AC 13');
});

test('a score’s pool is set by its own value, and is not listed as a counter', () => {
  const [rulebook, ada] = gameOf({ pools: () => [{ id: 'str', name: 'Strength', max: 9, role: 'score' }] });
  const sheet = new Sheet(
    rulebook,
    arranged(rulebook, ada, (move) => setPool(move, 'str', 5))
  );
  expect([sheet.pool('str').value, shownPools(sheet)]).toEqual([5, []]);
});

test('each item keeps its own counters, within the ware’s maximum, until they refill', () => {
  const charges = { id: 'charges', name: 'Charges', refill: 'night' };
  const notches = { id: 'notches', name: 'Notches', countsUp: true };
  const wand = { id: 'wand', name: 'Wand', category: 'Gear', price: 0, figures: { charges: 3, notches: 2 } };
  const [rulebook, ada] = gameOf({ itemCounters: [charges, notches], wares: [wand] });
  const counters = (character) =>
    new Sheet(rulebook, character).gear.map((item) => countersOn(item, rulebook).map(({ value }) => value));
  const used = arranged(rulebook, ada, (move) => {
    const { id } = addWare(move, 'wand');
    addWare(move, 'wand');
    setItemCounter(move, id, charges, -1);
    setItemCounter(move, id, notches, 5);
  });
  expect(counters(used)).toEqual([
    [0, 2],
    [3, 0]
  ]);
  expect(counters(arranged(rulebook, used, (move) => refillItemCounters(move, 'night')))).toEqual([
    [3, 2],
    [3, 0]
  ]);
});

test('whoever casts from what is held knows just that, and learns nothing', () => {
  const [rulebook, ada] = gameOf({
    spells: ['fog', 'hush'].map((id) => ({ id, name: id, levels: { any: 1 } })),
    wares: [{ id: 'fog', name: 'Book of fog', category: 'Gear', price: 0 }],
    casters: () => [{ id: 'all', name: 'Spells', kind: 'arcane', list: 'all', knows: 'held', level: 1 }],
    heldSpells: ({ gear }) => gear.map(({ ware }) => ware)
  });
  const reader = arranged(rulebook, ada, (move) => addWare(move, 'fog'));
  expect([ada, reader].map((each) => new Sheet(rulebook, each).spells.map(({ id }) => id))).toEqual([
    [],
    ['fog']
  ]);
  expect(play(rulebook, reader, request('learn-spell', { spell: 'hush' })).status).toBe('refused');
});
