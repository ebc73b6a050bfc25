import { Dexie, type Table, type Transaction } from 'dexie';
import { announce, type News } from './changes';
import { noteConnection } from './connection';
import { asStoreError, namesOf, newerData } from './errors';
import { currentFormat } from './migrations';
import type { BinRow, HistoryRow, JournalRow, RecordRow, SettingRow, SummaryRow } from './rows';

interface Tables {
  records: Table<RecordRow, [kind: string, id: string]>;
  journal: Table<JournalRow, [characterId: string, number: number]>;
  histories: Table<HistoryRow, string>;
  summaries: Table<SummaryRow, string>;
  bin: Table<BinRow, string>;
  settings: Table<SettingRow, string>;
}

// On localhost Dexie would otherwise keep a stack trace for every step.
Dexie.debug = false;

// With strict durability, a write is on the disk before it is reported as done.
export const database = new Dexie('tankard', {
  chromeTransactionDurability: 'strict',
  cache: 'disabled'
}) as Dexie & Tables;

export const BY_MASTER = 'value.retainer.master';
export const BY_BAND = 'value.band';

database.version(1).stores({
  records: `[kind+id], kind, changedAt, ${BY_MASTER}, ${BY_BAND}`,
  journal: '[characterId+number], [characterId+id]',
  histories: 'id',
  summaries: 'id',
  bin: 'id',
  settings: 'name'
});

const FORMAT_SETTING = 'database-format';
const LOST_CONNECTION = ['UnknownError', 'InvalidStateError', 'DatabaseClosedError'];

/** Several reads that see one state. Await only the store inside. */
export function read<Result>(work: () => Promise<Result>): Promise<Result> {
  return database.transaction('r', database.tables, work).then(succeed, fail);
}

/**
 * Saves all of `work` or none of it, then tells the watchers of these kinds. Await only the store inside:
 * anything else ends the transaction early. A write inside another joins it.
 */
export function write<Result>(kinds: string[], work: () => Promise<Result>): Promise<Result> {
  return database
    .transaction('rw', database.tables, async (transaction) => {
      announceAfter(transaction, kinds);
      // Side by side, to save a trip to the database. If the claim fails, the work is rolled back.
      const [, result] = await Promise.all([transaction.parent ? undefined : claimFormat(), work()]);
      return result;
    })
    .then(succeed, fail);
}

const newsOf = new WeakMap<Transaction, News>();

/** Watchers are told once, when the outermost transaction is complete. */
function announceAfter(transaction: Transaction, kinds: string[]): void {
  const news = (transaction.parent && newsOf.get(transaction.parent)) ?? { kinds: [], entries: {} };
  news.kinds.push(...kinds);
  newsOf.set(transaction, news);
  if (!transaction.parent) transaction.on('complete', () => announce(news));
}

/** Inside a write: has its watchers told that the character had a part in the move or Undo of this entry. */
export function noteEntry(characterId: string, entryId: string): void {
  const news = newsOf.get(Dexie.currentTransaction);
  if (news) news.entries[characterId] = entryId;
}

/** Dexie lets old code open a newer database, so each write checks for itself. */
async function claimFormat(): Promise<void> {
  const stored = (await database.settings.get(FORMAT_SETTING))?.format ?? 0;
  if (stored > currentFormat()) throw newerData();
  if (stored < currentFormat())
    await database.settings.put({ name: FORMAT_SETTING, format: currentFormat() });
}

function succeed<Result>(result: Result): Result {
  noteConnection('worked');
  return result;
}

function fail(error: unknown): never {
  // iOS drops the connection in the background. Closing ours makes the next attempt open a new one.
  if (namesOf(error).some((name) => LOST_CONNECTION.includes(name))) {
    database.close({ disableAutoOpen: false });
    noteConnection('lost');
  }
  throw asStoreError(error);
}
