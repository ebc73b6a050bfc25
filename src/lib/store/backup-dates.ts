import { sum } from '../engine/values';
import type { Backup } from './backup-file';
import { backedUpShape, checksumOfRecords, nextReminderShape, REMINDER_INTERVAL } from './backup-reminder';
import { write } from './database';
import { timeSchema } from './format';
import { setting } from './settings';

export const lastBackup = setting('last-backup', timeSchema, undefined);
const backedUp = setting(backedUpShape.name, backedUpShape.schema, undefined);
const nextReminder = setting(nextReminderShape.name, nextReminderShape.schema, undefined);

export function putOffReminder(): Promise<void> {
  return nextReminder.set(Date.now() + REMINDER_INTERVAL);
}

/** The first reminder is timed from the first record, when there is something to lose. */
export async function startReminders(): Promise<void> {
  if ((await nextReminder.get()) === undefined) await putOffReminder();
}

/** It notes what the file holds, so a change made while the file was being sent still counts. */
export function noteBackup({ madeAt, bundles }: Backup): Promise<void> {
  const records = bundles.map(({ record }) => record);
  const journalEntries = sum(bundles.map(({ journal }) => journal.length));
  return write([], async () => {
    await lastBackup.set(madeAt);
    await backedUp.set(checksumOfRecords(records, journalEntries));
    await putOffReminder();
  });
}
