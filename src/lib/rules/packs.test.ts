import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { moveOf, plainRulebook, ruleOf, Seat } from '../../../tests/support/packs';
import { quickCharacter } from '../../../tests/support/playing';
import { HOUR, request } from '../engine';
import { bannersOf, movesAbout } from '../engine/sheet/layout';
import { Sheet } from '../engine/sheet/sheet';
import { addPacks } from '../packs';
import { PackSchema } from '../packs/schema';
import { copyOf } from '../packs/writing/copies';

const plain = await plainRulebook('bx');
const tally = { kind: 'counter', id: 'tally', name: 'Tally', max: '', starts: 'empty' };
const add = (amount = '1') => ({ do: 'add', target: 'tally', amount });
const condition = (more) => ({
  kind: 'condition',
  id: 'hex',
  name: 'Hex',
  modifiers: [],
  steps: [],
  ending: [],
  ...more
});
const save = request('roll', { stat: 'save.poison' });

describe('a move follows its event', () => {
  test.each([
    ['damaged', 'amount', request('damage', { amount: 4 }), [], 4],
    ['natural-20', '1', save, [20], 1],
    ['natural-20', '1', save, [19], 0],
    ['natural-1', '1', request('attack', { target: 12 }), [1], 1],
    ['failed-save', 'face', save, [3], 3],
    ['failed-save', 'face', save, [19], 0],
    ['short-rest', 'amount', request('rest', { hours: 1 }), [], 6],
    ['night', '1', request('rest', { hours: 7 }), [], 0],
    ['turn', '1', request('wait', { minutes: 35 }), [], 3],
    ['day', '1', request('wait', { hours: 49 }), [], 2],
    ['game-night', '1', request('game-night', {}), [], 1],
    ['level', 'level', request('level-up', {}), [4], 4]
  ])('%s adds %s', (when, amount, wanted, dice, total) => {
    const seat = new Seat(plain, [ruleOf(tally, moveOf(when, [add(amount)]))]);
    seat.play(wanted, ...dice);
    expect(seat.sheet.value('tally')).toBe(total);
  });

  test('it can soak damage', () => {
    const seat = new Seat(plain, [
      ruleOf(moveOf('before-damage', [{ do: 'subtract', target: 'amount', amount: '2' }]))
    ]);
    seat.play(request('damage', { amount: 5 }));
    seat.play(request('damage', { amount: 1 }));
    expect(seat.sheet.value('hp')).toBe(12);
  });

  test('it never sets itself off', () => {
    const seat = new Seat(plain, [ruleOf(moveOf('damaged', [{ do: 'damage', amount: '1' }]))]);
    seat.play(request('damage', { amount: 5 }));
    expect(seat.sheet.value('hp')).toBe(9);
  });

  test('it can be the price of spells', () => {
    const blood = {
      ...ruleOf(moveOf('casting', [{ do: 'pay', target: 'hp', amount: 'amount * 8' }])),
      fills: ['cast']
    };
    const seat = new Seat(plain, [blood], 'cleric');
    const cast = request('cast', { spell: 'purify-food-and-water' });
    seat.play(cast);
    expect(seat.sheet.value('hp')).toBe(7);
    expect(() => seat.play(cast)).toThrow('that takes 8, and you have 7');
  });

  test('a rule asks what it needs once, on joining or at creation', () => {
    const rule = ruleOf(tally, moveOf('start', [{ do: 'ask', text: 'How many sins?' }, add('answer + 1')]));
    const seat = new Seat(plain, []);
    seat.adopt([rule], { answer: 4 });
    seat.adopt([]);
    seat.adopt([rule], { answer: 9 });
    expect(seat.sheet.value('tally')).toBe(5);
    expect(new Sheet(seat.rulebook, quickCharacter(seat.rulebook)).value('tally')).toBe(1);
  });

  test('a formula that fails in play ends only its own move', () => {
    const seat = new Seat(plain, [ruleOf(tally, moveOf('night', [add('1 / tally')]))]);
    const { clock } = seat.character;
    expect(seat.play(request('rest', { nights: 1 }))).toMatch(/divi/i);
    expect(seat.character.clock).toBe(clock + 8 * HOUR);
  });
});

test('a counter that starts empty clears to empty, and a level does not fill it', () => {
  const seat = new Seat(plain, [ruleOf({ ...tally, max: 'level * 4', refill: 'night' })]);
  seat.play(request('set-pool', { pool: 'tally', value: 2 }));
  seat.play(request('level-up', {}), 1);
  expect(seat.sheet.pool('tally')).toMatchObject({ value: 2, max: 16 });
  seat.play(request('rest', { nights: 1 }));
  expect(seat.sheet.value('tally')).toBe(0);
});

test('a condition acts each round and at its end', () => {
  const seat = new Seat(plain, [
    ruleOf(
      tally,
      condition({
        lasts: { amount: '1d4', unit: 'rounds' },
        every: { amount: '1', unit: 'rounds' },
        steps: [add()],
        ending: [add('10')]
      })
    )
  ]);
  seat.play(request('add-condition', { condition: 'hex' }), 3);
  seat.play(request('wait', { turns: 1 }));
  expect(seat.sheet.value('tally')).toBe(13);
});

test('a potion is used from the pack, and is then gone', () => {
  const potion = {
    kind: 'item',
    id: 'balm',
    name: 'Balm',
    category: 'Ours',
    price: '0',
    usedUp: true,
    steps: [{ do: 'heal', amount: '1d4' }]
  };
  const seat = new Seat(plain, [ruleOf(potion, moveOf('button', [{ do: 'give', thing: 'balm' }]))]);
  seat.play(request('damage', { amount: 5 }));
  seat.play({ move: '~button' });
  const use = movesAbout(seat.sheet, 'item', seat.sheet.gear.at(-1).id).find(({ name }) => name === 'Use');
  seat.play(use.request, 3);
  expect([seat.sheet.value('hp'), seat.sheet.gear.some(({ ware }) => ware === 'balm')]).toEqual([13, false]);
});

test('a spell’s modifiers and steps know the level that it was cast at', async () => {
  const spell = {
    kind: 'spell',
    id: 'bark',
    name: 'Bark',
    levels: { cleric: 1 },
    range: 'Self',
    lasts: { amount: '1', unit: 'turns' },
    modifiers: [{ to: 'ac', value: 'caster.level' }],
    steps: [add('caster.level * 2')]
  };
  const seat = new Seat(await plainRulebook('bx', ['spell-points']), [ruleOf(tally, spell)], 'cleric');
  const bare = seat.sheet.value('ac');
  seat.play(request('cast', { spell: 'bark' }));
  expect([seat.sheet.value('ac') - bare, seat.sheet.value('tally')]).toEqual([3, 6]);
});

test('a copied table keeps the effects of the rows that are left alone, and only those', async () => {
  const grit = await plainRulebook('lotfp', ['grit']);
  const { id } = [...grit.tables.values()].find(({ rows }) => rows?.[1]?.title === 'Cracked ribs');
  const table = copyOf('table', id, grit);
  table.rows[0].steps = [add()];
  table.rows[1].title = 'Ribs stove in';
  const seat = new Seat(grit, [ruleOf(tally, table)]);
  seat.play(request('damage', { amount: 99 }), 1);
  expect([seat.sheet.value('tally'), seat.sheet.has('stunned')]).toEqual([1, false]);
  expect(seat.play(request('damage', { amount: 1 }), 2)).toContain('Ribs stove in');
  expect(seat.sheet.has('injury')).toBe(true);
});

test('rewritten rows of the crit chart and of the flaws are the ones that are played', async () => {
  const harsh = await plainRulebook('bx', ['crit-chart', 'flaws']);
  const [chart, flaws] = ['crit-chart', 'flaws-first'].map((id) => copyOf('table', id, harsh));
  chart.rows = [
    { min: 1, max: 10, title: 'Shamed', text: '', steps: [add()] },
    { ...chart.rows[1], min: 11, max: 100 }
  ];
  flaws.rows[0] = { ...flaws.rows[0], title: 'Hums', steps: [add('10')] };
  const seat = new Seat(harsh, [ruleOf(tally, chart, flaws)]);

  expect(seat.play({ move: 'suffer-crit' }, { amount: 2 }, 5)).toContain('Shamed');
  expect([seat.sheet.value('tally'), seat.sheet.value('hp')]).toEqual([1, 11]);
  expect(seat.play({ move: 'suffer-crit' }, { amount: 2 }, 100, 1, 1)).toContain('Damaging hit');
  seat.play({ move: 'roll-flaw' }, 1, 1);
  expect([seat.sheet.value('tally'), seat.sheet.held.at(-1).name]).toEqual([11, 'Hums']);
});

describe('a broken rule is set aside', () => {
  const counter = (max) => ({ ...tally, max });
  const table = (id, steps, max = 6) => ({
    kind: 'table',
    id,
    name: id,
    die: '1d6',
    rows: [{ min: 1, max, text: '', steps }]
  });
  const rollOn = (id) => [{ do: 'table', table: id, bonus: '' }];

  test.each([
    ['an unknown name', [counter('levle * 4')], 'no number called “levle”'],
    ['code', [counter('alert(1)')], 'Tally: '],
    ['dice in a maximum', [counter('1d6')], 'cannot roll dice'],
    ['a maximum made of itself', [counter('tally + 1')], 'A circle'],
    [
      'a circle through a condition that nobody has yet',
      [counter('wis.mod'), condition({ modifiers: [{ to: 'abilities', value: '-tally' }] })],
      'A circle'
    ],
    ['a name that the game has', [{ ...tally, id: 'hp' }], 'already has a number called “hp”'],
    [
      'a missing condition',
      [moveOf('button', [{ do: 'gain', condition: 'woe' }])],
      '“woe” is not a condition in this rulebook'
    ],
    [
      'a name that only another event knows',
      [tally, moveOf('night', [add('face')])],
      'no number called “face”'
    ],
    ['a gap in a table', [table('a', [], 4)], 'No row covers 5–6'],
    ['tables that call each other', [table('a', rollOn('b')), table('b', rollOn('a'))], 'A circle']
  ])('for %s', (_, parts, reason) => {
    const sound = {
      ...ruleOf({ kind: 'number', id: 'honour', name: 'Honour', value: 'level * 4' }),
      id: 'sound'
    };
    const seat = new Seat(plain, [ruleOf(...parts), sound]);
    expect(seat.setAside.map((each) => each.reason)).toEqual([expect.stringContaining(reason)]);
    expect(seat.sheet.value('honour')).toBe(12);

    const [banner] = bannersOf(seat.sheet);
    expect(banner.text).toContain(reason);
    seat.play(banner.offers[0].request);
    expect(bannersOf(seat.sheet)).toEqual([]);
  });

  test('and so is a rule that leans on it', () => {
    const leaning = { ...ruleOf(moveOf('night', [add()])), id: 'leaning' };
    expect(addPacks(plain, [leaning, ruleOf(counter('('))]).setAside.map(({ pack }) => pack.id)).toEqual([
      'rule',
      'leaning'
    ]);
  });
});

test('a power whose uses divide by 0 leaves the sheet standing', () => {
  const fighter = { ...copyOf('class', 'fighter', plain), features: [{ name: 'Feat', uses: '6 / str.mod' }] };
  expect(new Seat(plain, [ruleOf(fighter)]).sheet.value('uses.feat')).toBe(0);
});

test('branches nest only so deep', () => {
  const nested = (depth) =>
    depth === 0 ? [add()] : [{ do: 'if', test: '1', yes: nested(depth - 1), no: [] }];
  expect([20, 21].map((depth) => v.is(PackSchema, ruleOf(moveOf('button', nested(depth)))))).toEqual([
    true,
    false
  ]);
});
