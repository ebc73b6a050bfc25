import { expect, test, vi } from 'vitest';
import { deferred, fetchDeferred, fetchingAsNeeded, NotFetched, unfetchedIn } from './deferred';
import { assemble } from './rulebook';

const HEADING = { id: 'book', revision: 0, name: 'Book', settings: {} };

function rulebookWith(spells, tables) {
  return assemble(HEADING, { id: 'tiny', spells: deferred(spells), tables: deferred(tables) }, []);
}

test('deferred content is never read as empty, and is whole once fetched', async () => {
  const rulebook = rulebookWith(
    async () => [{ id: 'sleep' }],
    async () => []
  );
  expect(() => rulebook.spells).toThrow(NotFetched);
  await fetchDeferred(rulebook.parts);
  expect([...rulebook.spells.keys()]).toEqual(['sleep']);
  expect(unfetchedIn(rulebook.parts)).toEqual([]);
  // The Play screen looks for pinned moves before the deferred ones are fetched.
  const pinned = [...rulebook.moves].filter(([, move]) => move.pinned).map(([id]) => id);
  expect([...rulebook.pinnableMoves.keys()]).toEqual(pinned);
});

test('only what is met is fetched, and a failed fetch can be tried again', async () => {
  const spells = vi
    .fn()
    .mockRejectedValueOnce(new Error('Offline'))
    .mockResolvedValue([{ id: 'sleep' }]);
  const tables = vi.fn();
  const rulebook = rulebookWith(spells, tables);
  await expect(fetchingAsNeeded(() => rulebook.spells.size)).rejects.toThrow('Offline');
  expect(await fetchingAsNeeded(() => rulebook.spells.size)).toBe(1);
  expect(tables).not.toHaveBeenCalled();
});
