import { created, emptyStore, rulebook } from '../../../tests/support/store';
import { quickCharacter } from '../../../tests/support/playing';
import { beforeEach, expect, test } from 'vitest';
import { packPayload, unpackPayload } from './payload';
import { blankParty, parties } from '../store/kinds/party';
import { faultIn } from '../engine/validity';

const character = quickCharacter(rulebook);

beforeEach(emptyStore);

test.each([
  [{ coins: { gp: 2e9 } }, 'The number of coins of one kind can be 1,000,000,000 at most.'],
  [{ xp: 2e9 }, 'XP can be 1,000,000,000 at most.'],
  [
    { items: [{ id: 1, name: 'Nail', count: 2e9, place: 'pack' }] },
    'The number of one item can be 1,000,000,000 at most.'
  ],
  [{ overrides: { ac: -2e9 } }, 'A number set by hand cannot be less than −1,000,000,000.'],
  [{ pools: { hp: 1.5 } }, 'A counter must be a whole number.'],
  [{ name: 'n'.repeat(201) }, 'A name can hold 200 characters at most.']
])('a sheet names the limit that is passed: %#', (change, words) => {
  expect(faultIn(rulebook, { ...character, ...change })).toContain(words);
});

test('a record that cannot be stored names its limit, and is not called damaged', async () => {
  await expect(parties.save(blankParty('p', 'n'.repeat(201)))).rejects.toThrow(/^A name can hold 200/);
});

test('a code of 50 characters is read, and one of 51 is never made', async () => {
  const copy = await created('a');
  const codeOf = (count) => packPayload({ kind: 'characters', copies: Array(count).fill(copy) });
  expect((await unpackPayload(await codeOf(50))).copies).toHaveLength(50);
  await expect(codeOf(51)).rejects.toThrow('a code holds 50 characters at most');
  await expect(codeOf(0)).rejects.toThrow('Choose someone');
});

test('a hand-out that could not be read is never made', async () => {
  const handOut = { id: 'h', from: 'GM', portions: [{ coins: { gp: 2e9 } }] };
  await expect(packPayload({ kind: 'hand-out', handOut })).rejects.toThrow('coins of one kind can be');
});
