import type { Page } from '@playwright/test';
import { loadRulebook } from '../../src/lib/rules/load';
import { builtInRulebooks } from '../../src/lib/rules/sources';
import { quickCharacter } from '../support/playing';
import { expect, expectUsable, test } from './support';
import { backupOf, offerBackup, restoreBackup, savedFile } from './support/backups';
import { Player } from './support/player';
import { dumpDatabase, loadDump } from './support/storage';

const WEEK = 7 * 24 * 60 * 60 * 1000;

async function oneOfEachRulebook() {
  const rulebooks = await Promise.all(builtInRulebooks.map(loadRulebook));
  return rulebooks.map((rulebook) => ({
    ...quickCharacter(rulebook),
    id: rulebook.id,
    name: `Ælf 孫悟空 ${rulebook.name}`
  }));
}

async function backUpEverything(page: Page): Promise<string> {
  await page.goto('data/');
  await new Player(page).tap('Back up everything');
  return savedFile(page);
}

test('a backup carries a character to another phone, and a broken one changes nothing', async ({
  page,
  newPhone
}) => {
  const player = new Player(page);
  await player.makeQuickly();
  await player.tap('Damage', '1');
  await expect(player.lastAction).toContainText('Took 1 damage');
  const [name, grit] = [await player.name.innerText(), await player.valueOf('Grit')];
  const backup = await backUpEverything(page);
  await player.tap('Close');
  await expect(page.getByText('Nothing has changed since.')).toBeVisible();
  await expectUsable(page);

  const other = new Player((await newPhone({ colorScheme: 'light' })).page);
  const broken = { 'cut short': backup.slice(0, -50), edited: backup.replace(name, 'Forged') };
  for (const [cause, text] of Object.entries(broken)) {
    await offerBackup(other.page, text);
    await expect(other.page.getByRole('alert')).toContainText(cause);
  }
  await other.page.getByText('Paste it instead').click();
  await other.page.getByLabel('The backup’s text').fill(backup);
  await other.tap('Read the text');
  await expect(other.page.getByRole('region', { name: 'New to this phone' })).toContainText(name);
  await expectUsable(other.page);
  expect((await dumpDatabase(other.page)).records).toEqual([]);

  await other.tap('Restore', 'See your characters');
  await other.page.getByRole('link', { name }).click();
  await other.expectMeter('Grit', grit);
  await expect(other.lastAction).toContainText('Took 1 damage');
});

test('a restore among hundreds changes only what is newer, and the bin gives the old copy back', async ({
  page
}) => {
  const [character] = await oneOfEachRulebook();
  const crowd = Array.from({ length: 200 }, (_, index) => ({ ...character, id: `extra-${index}` }));
  await restoreBackup(page, backupOf([...crowd, character]));
  const renamed = { ...character, name: 'Renamed' };
  await restoreBackup(
    page,
    backupOf([...crowd, renamed], ({ id }) => ({ made: id === character.id ? 2 : 1 }))
  );
  await expect(page.getByRole('region', { name: 'Newer in the backup' }).getByRole('listitem')).toHaveCount(
    1
  );

  await new Player(page).tap('Close', character.name, 'Put back');
  await expect(page.getByRole('region', { name: 'The bin' })).toContainText('Renamed');
  await page.goto(`play/?id=${character.id}`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(character.name);
});

test('a damaged character is set aside, can be exported, and hides nobody', async ({ page }) => {
  const [sound, spoiled] = await oneOfEachRulebook();
  await restoreBackup(page, backupOf([sound, spoiled]));
  const record = (await dumpDatabase(page)).records.find(({ id }) => id === spoiled.id);
  await loadDump(page, { records: [{ ...record, value: { ...spoiled, items: 'garbled' } }] });

  await page.goto(`play/?id=${spoiled.id}`);
  await expect(page.getByRole('alert')).toContainText('This character is damaged');
  const player = new Player(page);
  await player.tap('Backups and data', 'Export');
  expect(await savedFile(page)).toContain('"items":"garbled"');
  await page.goto('characters/');
  await expect(page.getByRole('link', { name: sound.name })).toBeVisible();
});

test('an overdue backup is brought up, but never in a fight', async ({ page }) => {
  const player = new Player(page);
  const reminder = page.getByText('Time for a backup');
  await player.makeQuickly();
  await expect
    .poll(async () => (await dumpDatabase(page)).settings)
    .toContainEqual(expect.objectContaining({ name: 'next-backup-reminder' }));
  await expect(reminder).toBeHidden();
  await page.clock.setSystemTime(Date.now() + WEEK);
  await page.reload();
  await expect(reminder).toBeVisible();

  await player.tap('Time', /^Start a fight/);
  await expect(page.getByRole('button', { name: 'Round 1' })).toBeVisible();
  await expect(reminder).toBeHidden();
});

test('every rulebook prints on A4 and on Letter, and the journal leaves as text', async ({ page }) => {
  const characters = await oneOfEachRulebook();
  await restoreBackup(page, backupOf(characters));
  for (const { id, name, items } of characters) {
    await page.goto(`print/?id=${id}`);
    await expect(page.getByRole('article')).toContainText(name);
    for (const item of items) await expect(page.getByRole('article')).toContainText(item.name);
    for (const format of ['A4', 'Letter']) {
      const pages = (await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g);
      expect(pages.length, `${id} on ${format}`).toBeLessThanOrEqual(2);
    }
  }
  await expectUsable(page);

  const player = new Player(page);
  await page.goto(`play/?id=${characters[0].id}`);
  await player.tap('Damage', '1', 'Undo');
  await expect(player.lastAction).toContainText('Undid');
  await page.goto(`print/?id=${characters[0].id}`);
  await player.tap('Journal as text');
  expect(await savedFile(page)).toMatch(/孫悟空[^]*Took 1 damage.*\(undone\)\n.*Undid: Took 1 damage/);
});
