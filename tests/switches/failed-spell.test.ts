import { expect, test } from 'vitest';
import { request } from '../../src/lib/engine';
import { optionsOn } from '../../src/lib/engine/sheet/layout';
import { plainRulebook, Seat, written } from '../support/packs';

const plain = await plainRulebook('bx');
const CORRUPTION = `
name: Corruption
counter corruption: { for: casters, max: 6, starts: empty }
ladder taint: { for: casters, stages: [{ name: Marked, modifiers: [reaction -1] }] }
table mutations: [Scales, A third eye]
move corrupt:
  when: failed-spell
  steps:
    - test save.spells
    - if not passed: [add corruption: 1, climb taint, table mutations]
move touch-the-idol: [add corruption: 1, climb taint]
`;
const cast = (options) => request('cast', { spell: 'cure-light-wounds', options });

function seated(classId, more = '') {
  const seat = new Seat(plain, [written(CORRUPTION + more)], classId);
  expect(seat.setAside).toEqual([]);
  return seat;
}

test('a spell that is spoiled is spent, and sets off what follows a failed spell', () => {
  const seat = seated('cleric');
  const [spoiled] = optionsOn(seat.sheet, 'cast');
  seat.play(cast({}), 3);
  expect(seat.sheet.value('corruption')).toBe(0);
  seat.play(cast({ [spoiled.id]: true }), 6, 2);
  expect(['corruption', 'taint', 'slots.1'].map((id) => seat.sheet.value(id))).toEqual([1, 1, 0]);
  expect(JSON.stringify(seat.last.lines)).toContain('A third eye');
});

test('a step can fail the spell', () => {
  const seat = seated('cleric', 'move risk: { when: casting, steps: [if 1d6 = 1: [fail spell]] }');
  seat.play(cast({}), 2, 3);
  expect(seat.last.outcome.result).toBe('success');
  seat.play(cast({}), 1, 20);
  expect(seat.last.outcome.result).toBe('failure');
});

test('what is for casters passes a fighter by', () => {
  const seat = seated('fighter');
  seat.play({ move: '~touch-the-idol' });
  expect([seat.sheet.pool('corruption'), seat.sheet.has('marked')]).toEqual([undefined, false]);
});
