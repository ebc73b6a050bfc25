import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { describeFormula, formulaFault, FormulaError, parseFormula, statsIn } from './formula';
import { averageOf, describeChance, oddsOf } from './odds';
import { fairDie, seededDie } from './random';
import { rollFormula } from './roll';
import { withBonus, withDie } from './tray';

const stats = new Map(
  Object.entries({ level: 3, dex: 14, xp: 50, 'str.mod': -1, 'hp.max': 9, 'temp-hp': 5 })
);
const stat = (name) => stats.get(name);
const faces =
  (...list) =>
  () =>
    list.shift();

describe('reading', () => {
  test.each([
    ['D20 + STR.mod', '1d20+str.mod', '1d20-1'],
    ['(level)d6 + 1', '(level)d6+1', '3d6+1'],
    ['dex x 2 + 2xxp', 'dex×2+2×xp', '128'],
    ['levelx2 + d4', 'level×2+1d4', '1d4+6'],
    ['max(1,100) + 1,000', 'max(1,100)+1000', '1100'],
    ['temp_hp/2 – hp.max', 'temp_hp/2-hp.max', '-7'],
    ['4 d 6 k', '4d6kh1', '4d6kh1'],
    ['(level-3)d6 + 1d(hp.max)', '(level-3)d6+1d(hp.max)', '1d9']
  ])('%s is %s, and %s with stats', (text, read, folded) => {
    expect(describeFormula(parseFormula(text))).toBe(read);
    expect(describeFormula(parseFormula(text), stat)).toBe(folded);
  });

  test('lists each stat once', () =>
    expect(statsIn(parseFormula('(level)d6+level+dex'))).toEqual(['level', 'dex']));

  test.each([
    ['600d6+401d6', /1,000 dice/],
    [`${'('.repeat(21)}1${')'.repeat(21)}`, /20 levels/],
    ['1d0', /sides/],
    ['1.5', /whole numbers/],
    ['1d6 d8', /at “d8”/],
    ['(1d6', /closing bracket/]
  ])('refuses %s', (text, message) => expect(formulaFault(text)).toMatch(message));
});

describe('rolling', () => {
  test('marks the dice that do not count', () => {
    const { total, dice } = rollFormula('3d6ro1kh2', faces(1, 4, 2, 6));
    expect([total, dice.map((die) => die.kept)]).toEqual([10, [false, true, false, true]]);
  });

  test('division rounds down', () => expect(rollFormula('-7/2', faces()).total).toBe(-4));

  test('no dice make 0', () => expect(rollFormula('0d6', faces())).toEqual({ total: 0, dice: [] }));

  test.each([
    ['1d20+luck', /“luck”/],
    ['(xp*xp)d6', /1,000 dice/],
    ['1d6!', /1,000 dice/],
    ['1/0', /zero/]
  ])('refuses %s', (text, message) => expect(() => rollFormula(text, () => 6, stat)).toThrow(message));

  test('a fair die throws away the uneven top of its source', () => {
    expect(fairDie(faces(2 ** 32 - 1, 8))(6)).toBe(3);
  });
});

describe('odds', () => {
  /** Rolls every combination of faces, by counting through them like an odometer. */
  function countOut(formula, fixed = [], chance = 1, found = new Map()) {
    let [used, wanted] = [0, 0];
    const { total } = rollFormula(formula, (sides) => fixed[used++] ?? ((wanted ||= sides), 1));
    if (!wanted) found.set(total, (found.get(total) ?? 0) + chance);
    for (let face = 1; face <= wanted; face++) countOut(formula, [...fixed, face], chance / wanted, found);
    return found;
  }

  test.each(['2d6', '4d6dl1', '3d4kl2', 'd66', '2d4ro<=2', '(1d3)d4', 'max(1d4,1d6)*2-1d3', '1d8/3'])(
    '%s agrees with rolling every face',
    (formula) => {
      const counted = [...countOut(formula)].sort(([a], [b]) => a - b);
      expect(oddsOf(formula)).toEqual({
        totals: counted.map(([total]) => total),
        chances: counted.map(([, chance]) => expect.closeTo(chance, 10))
      });
    }
  );

  test('an exploding d6 averages 4.2', () => expect(averageOf(oddsOf('1d6!'))).toBeCloseTo(4.2, 4));

  test('costly odds are given up', () => expect(oddsOf('1000d1000')).toBeUndefined());

  test('rare is not 0%, and likely is not 100%', () => {
    expect([0, 1e-5, 1 / 6, 0.99999, 1].map(describeChance)).toEqual([
      '0%',
      '<0.1%',
      '16.7%',
      '>99.9%',
      '100%'
    ]);
  });
});

test('any text gives a clear error, or a roll that its description repeats', () => {
  const tokens = [
    '1',
    '2',
    '66',
    'd6',
    '3d4',
    'd',
    '%',
    '+',
    '+',
    '-',
    'x',
    '/',
    '(',
    ')',
    '!',
    'k',
    'dl',
    'ro<',
    ','
  ];
  const soup = fc.array(fc.constantFrom(...tokens, ' ', 'max(', 'level', 'é')).map((parts) => parts.join(''));
  let rolled = 0;
  fc.assert(
    fc.property(fc.oneof(soup, soup, fc.string({ unit: 'binary' })), (text) => {
      let roll;
      try {
        roll = rollFormula(text, seededDie(1), stat);
      } catch (error) {
        return void expect(error).toBeInstanceOf(FormulaError);
      }
      rolled++;
      expect(Number.isSafeInteger(roll.total)).toBe(true);
      for (const known of [undefined, stat]) {
        expect(rollFormula(describeFormula(parseFormula(text), known), seededDie(1), stat)).toEqual(roll);
      }
    }),
    { seed: 5, numRuns: 6000 }
  );
  expect(rolled).toBeGreaterThan(100);
});

test.each([
  [withDie('', 6), '1d6'],
  [withDie('d6 + 2', 6), '2d6+2'],
  [withDie('2d6-1', 8), '2d6+1d8-1'],
  [withDie('4d6kh3', 6), '4d6kh3+1d6'],
  [withDie('1d100', 10), '1d100+1d10'],
  [withDie(withBonus('', 1), 20), '1d20+1'],
  [withBonus('1d20+1', -1), '1d20'],
  [withBonus('3d6x10', -1), '3d6x10-1']
])('taps in the tray make %s', (made, expected) => expect(made).toBe(expected));
