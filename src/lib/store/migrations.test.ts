import { created, dump, emptyStore, noted } from '../../../tests/support/store';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { backUpEverything } from './backup';
import { readBackup } from './backup-file';
import { exportFromBin, listBin } from './bin';
import { removeCharacter } from './character-writes';
import { openCharacter } from './characters';
import { migrations } from './migrations';
import { restore } from './restore';
import { listCharacters } from './roster';

const released = migrations.length;
const updateTheApp = () =>
  migrations.push((kind, value) => (kind === 'character' ? { ...value, xp: value.xp + 1 } : value));
const goBackToTheOldBuild = () => void (migrations.length = released);

beforeEach(emptyStore);
afterEach(goBackToTheOldBuild);

test('an old record is migrated once, with a copy kept and its undo history ended', async () => {
  await created('a');
  await noted('a', 'before');
  updateTheApp();
  expect(await openCharacter('a')).toMatchObject({ character: { xp: 1 }, undo: undefined });
  await noted('a', 'after');
  expect((await noted('a', 'again')).character.xp).toBe(1);

  const [copy, ...others] = await listBin();
  expect([copy.reason, others]).toEqual(['migrated', []]);
  expect(await exportFromBin(copy.id)).toContain('"xp":0');
});

test('an old backup takes the same path', async () => {
  await created('a');
  const text = await backUpEverything();
  await emptyStore();
  updateTheApp();
  await restore(readBackup(text));
  expect((await openCharacter('a')).character.xp).toBe(1);
});

test('an old build never writes to newer data, nor shows it as an empty roster', async () => {
  await created('a');
  updateTheApp();
  await created('b');
  goBackToTheOldBuild();
  const before = await dump();
  for (const attempt of [() => noted('a', 'old'), () => removeCharacter('a'), created, listCharacters]) {
    await expect(attempt()).rejects.toMatchObject({ fault: 'newer' });
  }
  expect(await dump()).toEqual(before);
});
