import { Dexie } from 'dexie';
import { database, read } from './database';
import { storable } from './format';
import {
  entryOf,
  entryShape,
  moveOf,
  type JournalEntry,
  type MoveEntry,
  type Written
} from './journal-entry';
import { currentFormat } from './migrations';
import { journalRows } from './record-rows';
import type { JournalRow, Patches } from './rows';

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

export async function findMove(characterId: string, id: string): Promise<MoveEntry | undefined> {
  const row = await findRow(characterId, id);
  return row && moveOf(row);
}

export async function append(
  characterId: string,
  id: string,
  written: Written,
  patches?: Patches
): Promise<void> {
  const number = ((await journalRows(characterId).last())?.number ?? 0) + 1;
  const value = storable(entryShape, written);
  await database.journal.add({ characterId, number, id, format: currentFormat(), value, patches });
}

export async function markUndone(characterId: string, move: MoveEntry, undone: boolean): Promise<void> {
  await database.journal.update([characterId, move.number], {
    value: storable(entryShape, { ...move, undone })
  });
}
