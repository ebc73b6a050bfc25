import { timeSchema } from './format';
import { peek, peekAtSetting, resultOf } from './peek';

export const lastBackupShape = { name: 'last-backup', schema: timeSchema };
export const nextReminderShape = { name: 'next-backup-reminder', schema: timeSchema };

export async function hasChangesSinceBackup(): Promise<boolean> {
  const since = IDBKeyRange.lowerBound((await peekAtSetting(lastBackupShape)) ?? 0, true);
  const changed = await peek((transaction) =>
    resultOf(transaction.objectStore('records').index('changedAt').getKey(since))
  );
  return changed !== undefined;
}

export async function putOffReminder(): Promise<void> {
  const { remindLater } = await import('./backup-dates');
  await remindLater();
}

/** The first reminder is timed from the first look that finds something to lose. */
export async function isBackupOverdue(): Promise<boolean> {
  const due = await peekAtSetting(nextReminderShape);
  if (due !== undefined) return Date.now() >= due && hasChangesSinceBackup();
  if (await hasChangesSinceBackup()) await putOffReminder();
  return false;
}
