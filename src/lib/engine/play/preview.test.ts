import { expect, test } from 'vitest';
import { plainRulebook, Seat, written } from '../../../../tests/support/packs';
import { request } from '../core';
import { preview } from './preview';

const bx = await plainRulebook('bx');

function nightWith(steps) {
  const seat = new Seat(bx, [written(`move toll: { when: night, steps: ${steps} }`)]);
  const character = { ...seat.character, coins: { gp: 10 }, xp: 0, items: [] };
  return preview(seat.rulebook, character, request('rest', { nights: 1 }));
}

test.each([
  ['[pay money: 3]', 'Money 10 gp → 7 gp'],
  ['[add xp: 1d6]', 'XP 0 → 1 to 6'],
  ['[subtract str: 1]', 'Strength 10 → 9'],
  ['[give dagger]', 'Dagger 0 → 1']
])('a preview tells what %s changes', (steps, change) => {
  expect(nightWith(steps).changes).toEqual([change]);
});

test('a preview answers a question both ways, and says that it will be asked', () => {
  const { changes, asks } = nightWith('[confirm: Fed?, if not passed: [gain prone]]');
  expect([changes, asks]).toEqual([['Gains Prone, perhaps'], ['Fed?']]);
});
