import { readFile } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';
import { writeBackup } from '../../../src/lib/store/backup-file';
import { keyOf } from '../../../src/lib/store/kinds/rulebook';
import { currentFormat } from '../../../src/lib/store/migrations';
import { Player } from './player';

export function backupOfRecords(valuesByKind, revisionsOf = (_value) => ({ made: 1 })): string {
  const format = currentFormat();
  const records = Object.entries(valuesByKind).flatMap(([kind, values]) =>
    values.map((value) => {
      const id = kind === 'rulebook' ? keyOf(value) : value.id;
      return { kind, id, format, revisions: revisionsOf(value), changedAt: 1, value };
    })
  );
  return writeBackup(records.map((record) => ({ record, journal: [] })));
}

export function backupOf(characters, revisionsOf = undefined): string {
  return backupOfRecords({ character: characters }, revisionsOf);
}

/** Opens the restore dialog on this text, which shows its preview or its fault. */
export async function offerBackup(page: Page, text: string): Promise<void> {
  await page.goto('data/');
  await new Player(page).tap('Restore');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'backup.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });
}

export function restoreButton(page: Page) {
  return page.getByRole('dialog').getByRole('button', { name: 'Restore' });
}

export async function restoreBackup(page: Page, text: string): Promise<void> {
  await offerBackup(page, text);
  await restoreButton(page).click();
  await expect(page.getByRole('status')).toHaveText('Restored');
}

/** Taps "Save file" on the open dialog, and reads what arrives. */
export async function savedFile(page: Page): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent('download'), new Player(page).tap('Save file')]);
  return readFile(await download.path(), 'utf8');
}
