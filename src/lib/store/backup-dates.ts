import { database, read, write } from './database';
import { timeSchema } from './format';
import { setting } from './settings';

const DAY = 24 * 60 * 60 * 1000;
/** Just short of a week, so that a weekly game is reminded each time. */
const REMINDER_INTERVAL = 6 * DAY;

export const lastBackup = setting('last-backup', timeSchema, undefined);
export const nextReminder = setting('next-backup-reminder', timeSchema, undefined);

export function putOffReminder(): Promise<void> {
  return nextReminder.set(Date.now() + REMINDER_INTERVAL);
}

/** `madeAt` is when the records were read, so a change made while the file was being sent still counts. */
export function noteBackup(madeAt: number): Promise<void> {
  return write([], async () => {
    await lastBackup.set(madeAt);
    await putOffReminder();
  });
}

export async function hasChangesSinceBackup(): Promise<boolean> {
  const since = (await lastBackup.get()) ?? 0;
  return (await read(() => database.records.filter((row) => row.changedAt > since).first())) !== undefined;
}

/** The first reminder is timed from the first look that finds something to lose. */
export async function isBackupOverdue(): Promise<boolean> {
  const due = await nextReminder.get();
  if (due !== undefined) return Date.now() >= due && hasChangesSinceBackup();
  if (await hasChangesSinceBackup()) await putOffReminder();
  return false;
}
