import * as v from 'valibot';
import { sum } from '../engine/values';
import type { Backup } from './backup-file';
import { checksumOf } from './checksum';
import { database, read, write } from './database';
import { timeSchema } from './format';
import type { RecordRow } from './rows';
import { setting } from './settings';

const DAY = 24 * 60 * 60 * 1000;
/** Just short of a week, so that a weekly game is reminded each time. */
const REMINDER_INTERVAL = 6 * DAY;

export const lastBackup = setting('last-backup', timeSchema, undefined);
export const nextReminder = setting('next-backup-reminder', timeSchema, undefined);
/** A restore can add journal entries alone, so they count too. */
const backedUp = setting('backed-up', v.object({ records: v.string(), journalEntries: v.number() }), {
  records: checksumOfRecords([]),
  journalEntries: 0
});

/** Stands for a set of records at their revisions. */
function checksumOfRecords(records: RecordRow[]): string {
  return checksumOf(records.map(({ kind, id, revisions }) => JSON.stringify([kind, id, revisions])).sort());
}

export function hasChangesSinceBackup(): Promise<boolean> {
  return read(async () => {
    const [{ records, journalEntries }, rows] = await Promise.all([
      backedUp.get(),
      database.records.toArray()
    ]);
    return checksumOfRecords(rows) !== records || (await database.journal.count()) !== journalEntries;
  });
}

export async function isBackupOverdue(): Promise<boolean> {
  const wait = ((await nextReminder.get()) ?? 0) - Date.now();
  // A longer wait than any that is set comes from a clock that was fast.
  return (wait <= 0 || wait > REMINDER_INTERVAL) && hasChangesSinceBackup();
}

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
    await backedUp.set({ records: checksumOfRecords(records), journalEntries });
    await putOffReminder();
  });
}
