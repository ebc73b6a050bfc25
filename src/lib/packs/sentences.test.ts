import { expect, test } from 'vitest';
import { moveOf, plainRulebook, ruleOf } from '../../../tests/support/packs';
import { templatesFor } from '../rules/templates';
import { checkerFor } from '.';
import { SampleSheets } from './checks/sample-sheets';
import { Teller } from './sentences';

const plain = await plainRulebook('bx');
const tellerOf = (...packs) => new Teller(checkerFor(new SampleSheets(plain), packs));
const templates = templatesFor(plain);

test.each([
  ['break', 'When Stress becomes full: roll on Breaking point.'],
  ['on-edge', 'While Stress × 2 is at least maximum Stress: Saves −1.'],
  ['unwind', 'With each night’s rest, with “In town” on: take 1 from Stress.'],
  [
    'pangs',
    'With each night’s rest: ask “Did you eat today?”; on a yes, go one step down Hunger; on a no, go one step up Hunger.'
  ]
])('%s reads as a sentence', (id, words) => {
  const part = templates.flatMap(({ parts }) => parts).find((each) => each.id === id);
  expect(tellerOf(...templates).part(part)).toBe(words);
});

test('a natural roll names its kind, and a step that is not filled in shows its gap', () => {
  const move = moveOf('natural-1', [{ do: 'gain' }], { of: 'attack' });
  expect(tellerOf(ruleOf(move)).part(move)).toBe('On a natural 1 in attacks: gain …');
});

test('edits name each thing as the rulebook had it', () => {
  const pack = {
    ...ruleOf(),
    changes: [
      { kind: 'score', id: 'wis', name: 'Faith' },
      { kind: 'class', id: 'magic-user', hitDie: 6, xp: [0, 100] }
    ],
    remove: [{ kind: 'class', id: 'halfling' }],
    order: [{ kind: 'score', id: 'cha' }]
  };
  expect(tellerOf(pack).edits(pack)).toEqual([
    'The score “Wisdom” is called Faith.',
    'The class “Magic-user” changes. Hit die d6. Changed: XP.',
    'The class “Halfling” is left out.',
    'Listed first: the score “Charisma”.'
  ]);
});

test('nested branches are bracketed in a sentence, and indented in an outline', () => {
  const inner = { do: 'if', test: 'level = 1', yes: [{ do: 'die' }] };
  const move = moveOf('damaged', [
    { do: 'if', test: 'amount > 5', yes: [inner], no: [{ do: 'heal', amount: '1' }] }
  ]);
  const teller = tellerOf(ruleOf(move));
  expect(teller.steps(move.steps)).toBe(
    'if the amount is more than 5, (if level is 1, die); otherwise, heal 1'
  );
  const { sentence, lines } = teller.outline(move);
  expect([sentence, ...lines.map(({ depth, words }) => '>'.repeat(depth) + words)]).toEqual([
    'After taking damage:',
    'If the amount is more than 5:',
    '>If level is 1:',
    '>>Die.',
    'Otherwise:',
    '>Heal 1.'
  ]);
});
