import { changeTo, created, dump, emptyStore, note, noted, notesOf } from '../../../tests/support/store';
import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { request } from '../engine';
import { packPayload, unpackPayload } from '../share/payload';
import { restoreCopy, standingHere } from '../share/restoring';
import { backUpEverything } from './backup';
import { readBackup } from './backup-file';
import { openCharacter } from './characters';
import { commit } from './commit';
import { database } from './database';
import { newId } from './ids';
import { wholeJournal } from './journal';
import { restore } from './restore';
import { reverse } from './undo';

/* The phones take turns at the one database. */
let phones, inHand;

async function pickUp(phone) {
  phones[inHand] = await dump();
  await emptyStore();
  for (const [name, rows] of Object.entries(phones[phone] ?? {})) await database.table(name).bulkPut(rows);
  inHand = phone;
}

async function start() {
  [phones, inHand] = [{}, 'first'];
  await emptyStore();
  await created('a');
}

async function code() {
  const parcel = await packPayload({ kind: 'characters', copies: [await openCharacter('a')] });
  return (await unpackPayload(parcel)).copies[0];
}

async function codeTo(phone) {
  const copy = await code();
  await pickUp(phone);
  return restoreCopy(copy);
}

async function backupTo(phone) {
  const backup = readBackup(await backUpEverything());
  await pickUp(phone);
  return (await restore(backup)).map(({ outcome }) => outcome);
}

const played = async (move) => commit(newId(), [changeTo(await openCharacter('a'), move)]);
const renamed = (name) => played(request('rename', { name }));
const notes = async (id = 'a') => notesOf(await openCharacter(id));
const entryIds = async () => (await wholeJournal('a')).map(({ id }) => id);

async function rewritten(old, text) {
  const { id } = (await openCharacter('a')).character.notes.find((each) => each.text === old);
  await played(request('write-note', { note: id, text }));
}

beforeEach(start);

test('a backup of a character that travelled by code leaves the notes and journal at home', async () => {
  await noted('a', 'secret');
  const atHome = await entryIds();
  await codeTo('second');
  await renamed('Away');
  await noted('a', 'written away');
  const away = await entryIds();

  expect(await backupTo('first')).toEqual(['update']);
  expect((await openCharacter('a')).character.name).toBe('Away');
  expect(await notes()).toEqual(['secret', 'written away']);
  expect(await entryIds()).toEqual([...atHome, ...away]);
});

test('an older backup gives back the notes and journal of a character that came by code', async () => {
  await noted('a', 'secret');
  await codeTo('second');
  await renamed('Away');
  await pickUp('first');
  expect(await backupTo('second')).toEqual(['fill in']);
  expect([(await openCharacter('a')).character.name, await notes()]).toEqual(['Away', ['secret']]);
  await pickUp('first');
  expect(await backupTo('second')).toEqual(['keep newer']);
});

test('a note that was rewritten or deleted does not come back from a copy that missed it', async () => {
  await noted('a', 'draft');
  await noted('a', 'doomed');
  await backupTo('second');
  await pickUp('first');
  await rewritten('draft', 'final');
  await rewritten('doomed', '');
  await codeTo('second');
  await renamed('Away');
  await backupTo('first');
  expect(await notes()).toEqual(['final']);
  await backupTo('second');
  expect(await notes()).toEqual(['final']);
});

test('a note rewritten on both phones is kept in both forms', async () => {
  await noted('a', 'draft');
  await backupTo('second');
  await rewritten('draft', 'theirs');
  await codeTo('first');
  await rewritten('draft', 'ours');
  await backupTo('second');
  const { character } = await openCharacter('a');
  expect(await notes()).toEqual(['ours', 'theirs']);
  expect(character.notes[1].id).toBe(character.nextId - 1);
});

test('an Undo that the newer copy missed still marks its move, and takes its note away', async () => {
  const { undo } = await noted('a', 'oops');
  await backupTo('second');
  await pickUp('first');
  await reverse(newId(), { direction: 'undo', characterId: 'a', moveId: undo.id });
  await codeTo('second');
  await renamed('Away');
  await backupTo('first');
  expect(await notes()).toEqual([]);
  expect((await wholeJournal('a')).find(({ id }) => id === undo.id).undone).toBe(true);
});

test('a twin that came by code gains its notes from the backup', async () => {
  await codeTo('second');
  await renamed('Away');
  await pickUp('first');
  await noted('a', 'secret');
  const twin = await codeTo('second');
  await pickUp('first');
  expect(await backupTo('second')).toEqual(['fill in']);
  expect([await notes(twin), await notes()]).toEqual([['secret'], []]);
});

test.each([codeTo, backupTo])('a damaged character keeps its notes when it is mended: %o', async (send) => {
  await codeTo('second');
  await noted('a', 'secret');
  await database.records.update(['character', 'a'], { 'value.xp': 'lots' });
  await pickUp('first');
  await send('second');
  expect(await notes()).toEqual(['secret']);
});

test('a move that was under way in another tab keeps the notes that a restore has just added', async () => {
  await noted('a', 'secret');
  await codeTo('second');
  const stale = await openCharacter('a');
  await pickUp('first');
  await backupTo('second');
  const replay = (stored) => changeTo(stored, note('meanwhile'));
  await commit(newId(), [{ ...replay(stale), replay }]);
  expect(await notes()).toEqual(['secret', 'meanwhile']);
});

test('no chain of codes and backups takes a note or an entry from a phone, or doubles one', async () => {
  const hop = fc.record({
    to: fc.constantFrom('first', 'second', 'third'),
    byCode: fc.boolean(),
    writes: fc.boolean()
  });
  const lossless = fc.asyncProperty(fc.array(hop, { minLength: 3, maxLength: 7 }), async (hops) => {
    await start();
    for (const [index, { to, byCode, writes }] of hops.entries()) {
      if (writes) await noted('a', `note ${index}`);
      const [copy, backup] = [await code(), readBackup(await backUpEverything())];
      const sent = byCode ? [] : [...(await notes()), ...(await entryIds())];
      await pickUp(to);
      const had = (await standingHere(copy)) === 'absent' ? [] : [...(await notes()), ...(await entryIds())];
      await (byCode ? restoreCopy(copy) : restore(backup));
      expect([...(await notes()), ...(await entryIds())].sort()).toEqual(
        [...new Set([...had, ...sent])].sort()
      );
    }
  });
  await fc.assert(lossless, { seed: 14, numRuns: 25 });
});
