import { expect, test } from 'vitest';
import { addPacks } from '../../src/lib/packs';
import { plainRulebook, written } from '../support/packs';

const plain = await plainRulebook('bx');

test.each([
  ['lotfp or bx', undefined],
  ['not lotfp', undefined],
  ['lotfp or dcc', 'It builds on “lotfp” or “dcc”.'],
  ['not lotfp or bx', 'It does not go with “lotfp” or “B/X”.']
])('a pack that needs %s is judged in B/X', (need, reason) => {
  const pack = written(`name: Rule\nneeds: [${need}]\nbonus keen: [attack +1]`);
  expect(addPacks(plain, [pack]).setAside[0]?.reason).toBe(reason);
});
