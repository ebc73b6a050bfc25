import { created, emptyStore, noted } from '../../../tests/support/store';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { backUpEverything } from './backup';
import { noteBackup, hasChangesSinceBackup, isBackupOverdue } from './backup-dates';
import { readBackup } from './backup-file';
import { listBin, putBack } from './bin';
import { removeCharacter } from './character-writes';
import { restore } from './restore';

const YEAR = 365 * 86_400_000;

beforeEach(emptyStore);
afterEach(() => vi.useRealTimers());

async function backedUp() {
  const backup = readBackup(await backUpEverything());
  await noteBackup(backup);
  return backup;
}

test('an empty phone has nothing to back up, and one with a character has', async () => {
  expect(await hasChangesSinceBackup()).toBe(false);
  await created('a');
  expect(await hasChangesSinceBackup()).toBe(true);
});

test('play after a backup made by a fast clock is a change, and is reminded of', async () => {
  await created('a');
  vi.setSystemTime(Date.now() + YEAR);
  await backedUp();
  vi.useRealTimers();
  expect([await hasChangesSinceBackup(), await isBackupOverdue()]).toEqual([false, false]);
  await noted('a', 'played');
  expect([await hasChangesSinceBackup(), await isBackupOverdue()]).toEqual([true, true]);
});

test('a backup holds play that was done by a fast clock', async () => {
  vi.setSystemTime(Date.now() + YEAR);
  await created('a');
  vi.useRealTimers();
  await backedUp();
  expect(await hasChangesSinceBackup()).toBe(false);
});

test('restoring what the last backup lacks is a change, and restoring that backup is none', async () => {
  await Promise.all([created('a'), created('b')]);
  const first = await backedUp();
  await removeCharacter('a');
  await restore(await backedUp());
  expect(await hasChangesSinceBackup()).toBe(false);
  await restore(first);
  expect(await hasChangesSinceBackup()).toBe(true);
});

test('deleting is a change, which putting back takes back unless a backup came between', async () => {
  await created('a');
  await backedUp();
  await removeCharacter('a');
  expect(await hasChangesSinceBackup()).toBe(true);
  await putBack((await listBin())[0].id);
  expect(await hasChangesSinceBackup()).toBe(false);

  await removeCharacter('a');
  await backedUp();
  await putBack((await listBin())[0].id);
  expect(await hasChangesSinceBackup()).toBe(true);
});

test('a move made while the file is being sent is a change', async () => {
  await created('a');
  const backup = readBackup(await backUpEverything());
  await noted('a', 'meanwhile');
  await noteBackup(backup);
  expect(await hasChangesSinceBackup()).toBe(true);
});
