import { Dexie } from 'dexie';
import { database, read } from './database';
import { storable } from './format';
import { entryOf, entryShape, type JournalEntry, type Written } from './journal-entry';
import { currentFormat } from './migrations';
import { journalRows } from './record-rows';
import type { JournalRow } from './rows';

export type { JournalEntry };

function entriesOf(rows: JournalRow[]): JournalEntry[] {
  return rows.map(entryOf).filter((entry) => entry !== undefined);
}

/** A page of the journal, newest first. Pass the last entry's `number` as `before` for the next page. */
export async function readJournal(
  characterId: string,
  { before = Infinity, limit = 50 } = {}
): Promise<JournalEntry[]> {
  const rows = await read(() =>
    database.journal
      .where('[characterId+number]')
      .between([characterId, Dexie.minKey], [characterId, before])
      .reverse()
      .limit(limit)
      .toArray()
  );
  return entriesOf(rows);
}

/** Oldest first. */
export async function wholeJournal(characterId: string): Promise<JournalEntry[]> {
  return entriesOf(await read(() => journalRows(characterId).toArray()));
}

/* The rest runs inside its caller's transaction. */

export function findRow(characterId: string, id: string): Promise<JournalRow | undefined> {
  return database.journal.get({ characterId, id });
}

export function newestRow(characterId: string): Promise<JournalRow | undefined> {
  return journalRows(characterId).last();
}

/** The row that follows `newest` in its character's journal. */
export function nextRow(
  { characterId, id, patches }: Pick<JournalRow, 'characterId' | 'id' | 'patches'>,
  written: Written,
  newest: JournalRow | undefined
): JournalRow {
  const number = (newest?.number ?? 0) + 1;
  return { characterId, number, id, format: currentFormat(), value: storable(entryShape, written), patches };
}
