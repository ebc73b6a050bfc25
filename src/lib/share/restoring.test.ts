import { created, emptyStore, noted, notesOf } from '../../../tests/support/store';
import { beforeEach, expect, test } from 'vitest';
import { builtInRulebooks } from '../rules/sources';
import { openCharacter } from '../store/characters';
import { wholeJournal } from '../store/journal';
import { listCharacters } from '../store/roster';
import { claimsOn } from './claims';
import { restoreCopy, standingHere } from './restoring';

/** The character as another phone would send it after some play of its own. */
function playedElsewhere({ character, revisions }, changes = { xp: 500 }) {
  return { character: { ...character, notes: [], ...changes }, revisions: { ...revisions, other: 3 } };
}

beforeEach(emptyStore);

test('a newer copy updates the character, and keeps this phone’s notes and journal', async () => {
  await created('hild');
  const copy = playedElsewhere(await noted('hild', 'I stole the idol'));
  const journal = await wholeJournal('hild');

  expect(await restoreCopy(copy)).toBe('hild');
  const stored = await openCharacter('hild');
  expect(stored.character.xp).toBe(500);
  expect(notesOf(stored)).toEqual(['I stole the idol']);
  expect(await wholeJournal('hild')).toEqual(journal);
});

test.each([
  ['diverged', playedElsewhere],
  ['older', (stored) => stored]
])('a copy that is %s is kept beside this phone’s, once', async (standing, send) => {
  const copy = send(await created('hild'));
  const ours = await noted('hild', 'Played on here');
  expect(await standingHere(copy)).toBe(standing);

  const twin = await restoreCopy(copy);
  expect(await restoreCopy(copy)).toBe(twin);
  expect(await listCharacters()).toHaveLength(2);
  expect((await openCharacter('hild')).character).toEqual(ours.character);
  expect((await openCharacter(twin)).character.xp).toBe(copy.character.xp);
});

test('a character of a group’s own rulebook is restored only with that rulebook', async () => {
  const own = { ...builtInRulebooks[0], id: 'ours.abc', revision: 2, name: 'Ours' };
  const copy = playedElsewhere(await created('hild'), { id: 'osric', rulebook: { id: own.id, revision: 2 } });
  await expect(restoreCopy(copy)).rejects.toThrow('Add the rulebook');
  expect(await openCharacter('osric')).toBeUndefined();

  await restoreCopy(copy, own);
  expect((await listCharacters()).find(({ id }) => id === 'osric').rulebookName).toBe('Ours');
});

test('a claim holds only its own portion, and a gift is spent once anyone here has it', async () => {
  const [hild] = [await created('hild'), await created('osric'), await created('pell')];
  const handOut = {
    id: 'h',
    from: 'GM',
    portions: [
      { to: 'hild', xp: 5 },
      { to: 'stranger', xp: 9 }
    ]
  };
  const { open } = await claimsOn(handOut);
  expect(open.map((claim) => claim.handOut.portions)).toEqual([[{ to: 'hild', xp: 5 }]]);

  const gift = { id: 'g', from: 'Pell', giver: 'pell', portions: [{ coins: { sp: 1 } }] };
  expect((await claimsOn(gift)).open.map(({ character }) => character.id)).toEqual(['hild', 'osric']);
  await restoreCopy(playedElsewhere(hild, { received: ['g'] }));
  expect((await claimsOn(gift)).open).toEqual([]);
});
