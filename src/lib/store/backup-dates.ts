import { lastBackupShape, nextReminderShape } from './backup-reminder';
import { write } from './database';
import { setting } from './settings';

const DAY = 24 * 60 * 60 * 1000;
/** Just short of a week, so that a weekly game is reminded each time. */
const REMINDER_INTERVAL = 6 * DAY;

export const lastBackup = setting(lastBackupShape.name, lastBackupShape.schema, undefined);
const nextReminder = setting(nextReminderShape.name, nextReminderShape.schema, undefined);

export function putOffReminder(): Promise<void> {
  return nextReminder.set(Date.now() + REMINDER_INTERVAL);
}

/** The first reminder is timed from the first record, when there is something to lose. */
export async function startReminders(): Promise<void> {
  if ((await nextReminder.get()) === undefined) await putOffReminder();
}

/** `madeAt` is when the records were read, so a change made while the file was being sent still counts. */
export function noteBackup(madeAt: number): Promise<void> {
  return write([], async () => {
    await lastBackup.set(madeAt);
    await putOffReminder();
  });
}
