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

export async function isBackupOverdue(): Promise<boolean> {
  const due = (await peekAtSetting(nextReminderShape)) ?? 0;
  return Date.now() >= due && hasChangesSinceBackup();
}
