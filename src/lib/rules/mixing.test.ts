import { expect, test } from 'vitest';
import { runsOn, switching, unmetNeed } from '../engine/mixing';
import { loadCatalogue } from './catalogue';
import { differences } from './differences';
import { newestOfEach, nextRevision, standingOf } from './lineage';
import { builtInRulebook } from './sources';

const catalogue = await loadCatalogue();
const ruleNamed = (id) => catalogue.rules.find((rule) => rule.id === id);
const gameNamed = (id) => catalogue.games.find((game) => game.id === id);

function flip(id, on) {
  const result = switching(ruleNamed(id), on.map(ruleNamed), catalogue.rules, gameNamed('bx'));
  return Object.fromEntries(
    Object.entries(result).map(([key, rules]) => [key, rules.map((rule) => rule.id)])
  );
}

test('a rule replaces its rival, and whatever built on that', () => {
  expect(flip('mana-die', ['drinking', 'spell-points', 'spellburn'])).toEqual({
    on: ['drinking', 'mana-die'],
    brings: [],
    drops: ['spell-points', 'spellburn']
  });
});

test('a rule brings what it builds on, and goes off with it', () => {
  expect(flip('spellburn', ['mana-die'])).toMatchObject({ brings: ['spell-points'], drops: ['mana-die'] });
  expect(flip('spell-points', ['spell-points', 'spellburn'])).toMatchObject({ on: [], drops: ['spellburn'] });
});

test.each(
  'grit bleeding-out weapon-properties crit-chart spell-points spellburn mana-die pips ability-rolls milestones attribute-drift drinking fumbles manoeuvres stances fatigue called-shots flaws rerolls second-chance'.split(
    ' '
  )
)('%s runs on all four d20 games', (id) => {
  expect(
    ['bx', 'lotfp', 'srd35', 'dcc'].filter((game) => !runsOn(ruleNamed(id), gameNamed(game), catalogue.rules))
  ).toEqual([]);
});

test('two rulebooks differ in words', () => {
  const before = {
    ...builtInRulebook('flesh-and-grit'),
    packs: [
      { id: 'a', name: 'Luck', parts: [] },
      { id: 'b', name: 'Doom', parts: [] }
    ]
  };
  const after = {
    ...before,
    rules: before.rules.filter((id) => id !== 'stances'),
    settings: { 'mana-die.levels': [2, 4] },
    packs: [{ id: 'a', name: 'Luck', text: 'More', parts: [] }]
  };
  expect(differences(before, before, catalogue)).toEqual([]);
  expect(differences(before, after, catalogue)).toEqual([
    'Stances is off',
    'Levels at which the die grows from a d6: 3, 6, 9 → 2, 4',
    'Luck is rewritten',
    'Doom is deleted'
  ]);
});

test('two phones that edit one revision make rivals, never twins', () => {
  const first = nextRevision('ours', [], 'a');
  const [mine, yours] = ['b', 'c'].map((stamp) => nextRevision(first.id, [first], stamp));
  expect([first, mine, yours, { id: 'eremus', revision: 0 }].map((each) => standingOf(each, mine))).toEqual([
    'older',
    'same',
    'rival',
    'unrelated'
  ]);
  const settled = nextRevision(first.id, [first, mine, yours], 'd');
  expect(newestOfEach([first, settled, yours])).toEqual([{ id: 'ours.d', revision: 3 }]);
});

const fitFor = (game) =>
  catalogue.rules.filter((rule) => runsOn(rule, game, catalogue.rules)).map(({ id }) => id);

test('the percentile game takes its own rules, and of the others only a table', () => {
  const own = catalogue.shelves.find(({ game }) => game === 'brp').rules.map(({ id }) => id);
  expect(fitFor(gameNamed('brp')).filter((id) => !own.includes(id))).toEqual(['robbers']);
});

const LIGHT = {
  id: 'light',
  name: 'Light',
  text: '',
  isPack: true,
  round: 10,
  unarmed: '1d4',
  standardCoin: 'gp'
};

test('a game with no attack roll, levels or dying takes only the rules that need none', () => {
  const game = { ...LIGHT, attacks: (all) => all.map((attack) => ({ ...attack, unrolled: true })) };
  expect(fitFor(game).sort()).toEqual(['robbers', 'sandbox']);
  expect(unmetNeed(ruleNamed('bleeding-out'), [], game)).toBe(
    'It needs a game in which 0 hit points is dying.'
  );
});

test('a game of levels and no classes takes no rule that reads a class or a modifier', () => {
  const game = { ...LIGHT, stats: () => [{ id: 'xp.next', name: 'Next', base: 1000 }] };
  expect(unmetNeed({ id: 'ours', needs: ['levels'] }, [], game)).toBeUndefined();
  expect(fitFor(game).sort()).toEqual(['rerolls', 'robbers', 'sandbox', 'stances']);
});

test('a rule that takes the attack roll away takes along those that need it, with the reason', () => {
  const sure = {
    id: 'sure',
    name: 'Sure hits',
    fills: ['attack'],
    attacks: (all) => all.map((attack) => ({ ...attack, unrolled: true }))
  };
  const { drops } = switching(sure, ['fumbles', 'pips'].map(ruleNamed), catalogue.rules, gameNamed('bx'));
  expect(drops.map(({ id }) => id)).toEqual(['fumbles']);
  expect(unmetNeed(drops[0], [sure], gameNamed('bx'))).toBe('It needs attacks that are rolled on a d20.');
  expect(unmetNeed(ruleNamed('stunts'), [], gameNamed('bx'), catalogue.games)).toBe(
    'It builds on “Three classes”.'
  );
});
