import * as v from 'valibot';
import { checksumOf } from './checksum';
import { timeSchema } from './format';
import { peek, peekAtSetting, resultOf } from './peek';
import type { RecordRow } from './rows';

const DAY = 24 * 60 * 60 * 1000;
/** Just short of a week, so that a weekly game is reminded each time. */
export const REMINDER_INTERVAL = 6 * DAY;

export const backedUpShape = { name: 'backed-up', schema: v.string() };
export const nextReminderShape = { name: 'next-backup-reminder', schema: timeSchema };

/** Stands for a set of records at their revisions. A restore can add journal entries alone, so they count too. */
export function checksumOfRecords(records: RecordRow[], journalEntries: number): string {
  const each = records.map(({ kind, id, revisions }) => JSON.stringify([kind, id, revisions]));
  return checksumOf([each.sort(), journalEntries]);
}

export async function hasChangesSinceBackup(): Promise<boolean> {
  const backedUp = (await peekAtSetting(backedUpShape)) ?? checksumOfRecords([], 0);
  const [records, journalEntries] = await peek((transaction) =>
    Promise.all([
      resultOf<RecordRow[]>(transaction.objectStore('records').getAll()),
      resultOf(transaction.objectStore('journal').count())
    ])
  );
  return checksumOfRecords(records, journalEntries) !== backedUp;
}

export async function isBackupOverdue(): Promise<boolean> {
  const wait = ((await peekAtSetting(nextReminderShape)) ?? 0) - Date.now();
  // A longer wait than any that is set comes from a clock that was fast.
  return (wait <= 0 || wait > REMINDER_INTERVAL) && hasChangesSinceBackup();
}
