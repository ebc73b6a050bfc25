import { created, dump, emptyStore, failWrite, noted, notesOf } from '../../../tests/support/store';
import fc from 'fast-check';
import { beforeEach, expect, test, vi } from 'vitest';
import { builtInRulebooks } from '../rules/sources';
import { backUpCharacter, backUpEverything, backUpUnsaved } from './backup';
import { noteBackup, isBackupOverdue } from './backup-dates';
import { readBackup, readBackupFile } from './backup-file';
import { binDamaged, exportFromBin, listBin, listDamaged, putBack } from './bin';
import { removeCharacter } from './character-writes';
import { openCharacter } from './characters';
import { checksumOf } from './checksum';
import { database } from './database';
import { StoreError } from './errors';
import { readJournal } from './journal';
import { ownTables } from './kinds/table';
import { removeRulebook, saveRulebook } from './own-rulebooks';
import { previewRestore, restore } from './restore';
import { listCharacters } from './roster';
import { rulebookFor } from './rulebooks';

beforeEach(emptyStore);

const ownRules = { ...builtInRulebooks[0], id: 'ours', revision: 1, name: 'Ours' };
const outcomes = async (text) => (await restore(readBackup(text))).map(({ outcome }) => outcome);

/** Edits a backup and makes its checksum right again. */
function resealed(text, edit) {
  const { tankard, checksum: _old, ...contents } = JSON.parse(text);
  edit(contents);
  return JSON.stringify({ tankard, checksum: checksumOf(contents), ...contents });
}

test('a character’s backup carries its journal, retainers and rulebook, and nobody else', async () => {
  await saveRulebook(ownRules);
  const book = await rulebookFor(ownRules);
  const { character } = await created('a', book);
  await created('retainer', book, { master: 'a', loyalty: 7 });
  await created('stranger');
  const journal = await readJournal('a');
  const text = await backUpCharacter('a');
  await emptyStore();

  expect(await outcomes(text)).toEqual(['add', 'add', 'add']);
  expect((await openCharacter('a')).character).toEqual(character);
  expect(await readJournal('a')).toEqual(journal);
  expect((await listCharacters()).map(({ rulebookName }) => rulebookName)).toEqual(['Ours', 'Ours']);
  expect(await outcomes(text)).toEqual(['same', 'same', 'same']);
});

test('a restore keeps newer work, and bins what it replaces', async () => {
  await created('a');
  const older = await backUpEverything();
  await noted('a', 'later');
  const newer = await backUpEverything();
  expect(await outcomes(older)).toEqual(['keep newer']);
  expect(notesOf(await openCharacter('a'))).toEqual(['later']);

  await emptyStore();
  await outcomes(older);
  const before = await dump();
  expect((await previewRestore(readBackup(newer)))[0].outcome).toBe('update');
  expect(await dump()).toEqual(before);
  await outcomes(newer);
  expect(await openCharacter('a')).toMatchObject({
    character: { notes: [{ text: 'later' }] },
    undo: undefined
  });
  await putBack((await listBin())[0].id);
  expect(notesOf(await openCharacter('a'))).toEqual([]);
  expect(await listBin()).toMatchObject([{ reason: 'replaced', replaces: true }]);
});

test('playing on from an old backup is a fork, and a later backup keeps both, once', async () => {
  await created('a');
  const older = await backUpEverything();
  await noted('a', 'one');
  await noted('a', 'two');
  const newer = await backUpEverything();
  await removeCharacter('a');
  await outcomes(older);
  await noted('a', 'fork');

  expect(await outcomes(newer)).toEqual(['keep both']);
  expect(await outcomes(newer)).toEqual(['same']);
  const both = await Promise.all((await listCharacters()).map(({ id }) => openCharacter(id)));
  expect(both.map(notesOf).sort()).toEqual([['fork'], ['one', 'two']]);
});

test('an exported unsaved change restores beside the original', async () => {
  const { character } = await created('a');
  expect(await outcomes(await backUpUnsaved([{ ...character, xp: 5 }]))).toEqual(['keep both']);
});

test('a rulebook’s revision never changes, nor leaves while it is played', async () => {
  await saveRulebook({ ...ownRules, name: 'Theirs' });
  const theirs = await backUpEverything();
  await emptyStore();
  await saveRulebook(ownRules);
  await saveRulebook(ownRules);
  await expect(saveRulebook({ ...ownRules, rules: [] })).rejects.toMatchObject({ fault: 'refused' });
  expect(await outcomes(theirs)).toEqual(['pass over']);

  await created('a', await rulebookFor(ownRules));
  await expect(removeRulebook('ours')).rejects.toMatchObject({ fault: 'refused' });
  await removeCharacter('a');
  await removeRulebook('ours');
  await expect(rulebookFor(ownRules)).rejects.toMatchObject({ fault: 'missing' });
});

test('a damaged record is listed, exported and backed up, and never replaces a sound one', async () => {
  const { character } = await created('a');
  const sound = await backUpEverything();
  await database.records.update(['character', 'a'], { 'value.xp': 'lots' });
  expect(await listDamaged()).toEqual([{ kind: 'character', id: 'a', name: character.name }]);
  const damaged = await backUpEverything();
  await binDamaged({ kind: 'character', id: 'a' });
  expect(await exportFromBin((await listBin())[0].id)).toContain('"xp":"lots"');

  expect(await outcomes(sound)).toEqual(['add']);
  expect(await outcomes(damaged)).toEqual(['set aside']);
  expect((await openCharacter('a')).character).toEqual(character);
});

test('a failure at any write of a restore leaves the old state', async () => {
  await created('a');
  const older = await backUpEverything();
  await Promise.all([noted('a', 'later'), created('b'), saveRulebook(ownRules)]);
  const backup = readBackup(await backUpEverything());
  await emptyStore();
  await outcomes(older);
  const before = await dump();
  for (let nth = 1; ; nth++) {
    const fault = failWrite(nth);
    const error = await restore(backup).then(
      () => undefined,
      (failure) => failure
    );
    fault.lift();
    if (!fault.failed) return expect(nth).toBeGreaterThan(8);
    expect(error).toMatchObject({ fault: 'full' });
    expect(await dump()).toEqual(before);
  }
});

test('a backup survives a mark of byte order, new line ends and indenting', async () => {
  await created('a');
  const text = await backUpEverything();
  const resaved = `\uFEFF${JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n')}\r\n`;
  expect(await readBackupFile(new Blob([resaved]))).toEqual(readBackup(text));
});

test.each([
  ['a signature', (text) => `${text}\n\n-- \nSent from my phone {really} :-}`],
  ['a greeting', (text) => `Hello {you}, here is the "backup":\n${text}`],
  ['wrapped and quoted lines', (text) => `Ann wrote:\n> ${text.match(/.{1,72}/g).join('\r\n> ')}\n\nThanks`]
])('a backup is read from a mail with %s', async (_, mailed) => {
  await created('a');
  await noted('a', 'A "}" and a \\ and\n> a quotation');
  const text = await backUpEverything();
  expect(readBackup(mailed(text))).toEqual(readBackup(text));
  expect(() => readBackup(mailed(text.slice(0, -20)))).toThrow('cut short');
});

test('a table changed in both places stays as it is here, whatever the clocks say', async () => {
  const table = { id: 't', name: 'Theirs', die: '1d4', rows: [] };
  await ownTables.save(table);
  const theirs = resealed(await backUpEverything(), ({ records }) => (records[0].changedAt += 1e10));
  await emptyStore();
  await ownTables.save({ ...table, name: 'Ours' });
  expect(await outcomes(theirs)).toEqual(['pass over']);
  expect((await ownTables.get('t')).name).toBe('Ours');
});

test('what is not a whole backup is refused with its cause', async () => {
  await created('a');
  const text = await backUpEverything();
  expect(() => readBackup('')).toThrow('empty');
  expect(() => readBackup('1 Goblins\n2 Orcs')).toThrow('not a Tankard backup');
  expect(() => readBackup(text.slice(0, -20))).toThrow('cut short');
  expect(() => readBackup(text.replace('"xp":0', '"xp":9'))).toThrow('edited');
  expect(() => readBackup(resealed(text, (backup) => backup.format++))).toThrow('newer Tankard');
  await expect(readBackupFile({ size: 100_000_001 })).rejects.toThrow('100 MB');
});

test('every cut and every changed character is refused', async () => {
  await created('a');
  const text = await backUpEverything();
  const place = fc.nat(text.length - 1);
  const cut = place.map((at) => text.slice(0, at));
  const changed = fc
    .tuple(place, fc.constantFrom(...'7z"{],'))
    .map(([at, letter]) => text.slice(0, at) + letter + text.slice(at + 1));
  const broken = fc.oneof(cut, changed).filter((each) => each !== text);
  fc.assert(
    fc.property(broken, (each) => void expect(() => readBackup(each)).toThrow(StoreError)),
    { seed: 9, numRuns: 1000 }
  );
});

test('nonsense under a valid checksum never harms what is stored', async () => {
  const { character } = await created('a');
  const text = await backUpEverything();
  const record = JSON.parse(text).records[0];
  const targets = [
    ...Object.keys(record).map((key) => (backup, junk) => (backup.records[0][key] = junk)),
    ...Object.keys(record.value).map((key) => (backup, junk) => (backup.records[0].value[key] = junk)),
    ...Object.keys(record.journal[0]).map(
      (key) => (backup, junk) => (backup.records[0].journal[0][key] = junk)
    )
  ];
  const harmless = fc.asyncProperty(
    fc.constantFrom(...targets),
    fc.jsonValue({ maxDepth: 2 }),
    async (spoil, junk) => {
      const spoiled = resealed(text, (backup) => spoil(backup, junk));
      await outcomes(spoiled).catch((error) =>
        expect(error).toMatchObject({ name: 'StoreError', retryable: false })
      );
      expect((await openCharacter('a')).character).toEqual(character);
      expect(await listDamaged()).toEqual([]);
    }
  );
  await fc.assert(harmless, { seed: 9, numRuns: 200 });
});

test('a backup is overdue after six days, and only if something has changed', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const daysPass = (days) => vi.setSystemTime(Date.now() + days * 86_400_000);
  try {
    await created('a');
    expect(await isBackupOverdue()).toBe(false);
    daysPass(6);
    expect(await isBackupOverdue()).toBe(true);
    await noteBackup(readBackup(await backUpEverything()));
    daysPass(7);
    expect(await isBackupOverdue()).toBe(false);
    await noted('a', 'played');
    expect(await isBackupOverdue()).toBe(true);
  } finally {
    vi.useRealTimers();
  }
});
