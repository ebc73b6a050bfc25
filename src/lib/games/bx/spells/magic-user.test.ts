import { expect, test } from 'vitest';
import { describeFormula, parseFormula } from '../../../dice/formula';
import { magicUserSpells } from './magic-user';

test.each([
  [1, '1d6+1'],
  [5, '1d6+1'],
  [6, '3d6+3'],
  [10, '3d6+3'],
  [11, '5d6+5'],
  [20, '5d6+5']
])('Magic Missile at level %i deals %s', (level, damage) => {
  const { dice } = magicUserSpells.find(({ id }) => id === 'magic-missile')!;
  expect(describeFormula(parseFormula(dice!.formula), () => level)).toBe(damage);
});
