import { created, emptyStore } from '../../../tests/support/store';
import { beforeEach, expect, test } from 'vitest';
import { builtInRulebooks } from '../rules/sources';
import { readBackup } from './backup-file';
import { deleteForGood, exportFromBin, listBin, putBack } from './bin';
import { removeCharacter } from './character-writes';
import { database } from './database';
import { drafts } from './kinds/rulebook-draft';
import { removeRulebook, rulebookRevisions, saveRulebook } from './own-rulebooks';
import { rulebookFor } from './rulebooks';

const revisions = [1, 2, 3].map((revision) => ({
  ...builtInRulebooks[0],
  id: `ours.r${revision}`,
  revision,
  name: 'Ours'
}));
const titles = async () => (await listBin()).map(({ title }) => title).sort();
const putBackTitled = async (wanted) => putBack((await listBin()).find(({ title }) => title === wanted).id);

beforeEach(async () => {
  await emptyStore();
  for (const revision of revisions) await saveRulebook(revision);
});

test('a rulebook goes to the bin, is exported and returns as one thing, unsaved changes and all', async () => {
  await drafts.save({ ...revisions[2], rules: [] });
  await removeRulebook('ours.r1');
  expect([await titles(), await drafts.all()]).toEqual([['Ours'], []]);
  expect(readBackup(await exportFromBin((await listBin())[0].id)).bundles).toHaveLength(4);

  await putBackTitled('Ours');
  expect(await rulebookRevisions()).toEqual(revisions);
  expect([await titles(), await drafts.all()]).toMatchObject([[], [{ rules: [] }]]);
});

test('the revisions that format 1 binned one by one return together', async () => {
  for (const record of await database.records.toArray()) {
    const title = `Ours, revision ${record.value.revision}`;
    const bundle = { record: { ...record, format: 1 }, journal: [] };
    await database.bin.add({
      id: `row${record.value.revision}`,
      binnedAt: 5,
      reason: 'deleted',
      title,
      bundle
    });
  }
  await database.records.clear();
  expect(await titles()).toEqual(['Ours']);
  await putBackTitled('Ours');
  expect(await rulebookRevisions()).toEqual(revisions);
});

test('deleting a rulebook for good takes every revision, and no other rulebook or earlier draft', async () => {
  await drafts.save(revisions[0]);
  await drafts.remove(revisions[0].id);
  await database.bin.toCollection().modify({ binnedAt: 1 });
  await saveRulebook({ ...revisions[0], id: 'theirs.r1', name: 'Theirs' });
  await removeRulebook('ours');
  await removeRulebook('theirs');
  await deleteForGood([(await listBin()).find(({ title }) => title === 'Ours').id]);
  expect(await titles()).toEqual(['Changes to Ours', 'Theirs']);
});

test('a rulebook that has come again by code returns without leaving a copy in the bin', async () => {
  await removeRulebook('ours');
  await saveRulebook(revisions[2]);
  await putBackTitled('Ours');
  expect([await rulebookRevisions(), await titles()]).toEqual([revisions, []]);
});

test('a character brings its rulebook back with it', async () => {
  const { character } = await created('a', await rulebookFor(revisions[1]));
  await removeCharacter('a');
  await removeRulebook('ours');
  await putBackTitled(character.name);
  expect([await rulebookRevisions(), await titles()]).toEqual([revisions, []]);
});
