import type { Character } from '../engine/character';
import { entryOf, moveOf, type JournalEntry, type MoveEntry } from './journal-entry';
import { soundValueOf, valueOf } from './kind';
import { kind } from './kinds/character';
import { BY_BAND, BY_ENTRY_ID, BY_MASTER } from './layout';
import { currentFormat } from './migrations';
import { peek, resultOf } from './peek';
import type { Revisions } from './revisions';
import type { HistoryRow, JournalRow, RecordRow } from './rows';

/** What to `watch`, for characters, their journals and the roster. */
export const characters = { name: kind.name };

/** A character, and how far it has come. */
export interface CharacterCopy {
  character: Character;
  revisions: Revisions;
}

export interface StoredCharacter extends CharacterCopy {
  changedAt: number;
  /** The newest entry, which may itself be an Undo. */
  last?: JournalEntry;
  /** The move that Undo would take back. It is what made `character`, so it is also the one to amend. */
  undo?: MoveEntry;
  redo?: MoveEntry;
}

/** How to find the rows that go with a character, in the caller's transaction. */
export interface Lookups {
  history(characterId: string): Promise<HistoryRow | undefined>;
  newestEntry(characterId: string): Promise<JournalRow | undefined>;
  entry(characterId: string, id: string): Promise<JournalRow | undefined>;
}

/** Gives nothing if there is no such character. A damaged one, like any failed read, is a `StoreError`. */
export function openCharacter(id: string): Promise<StoredCharacter | undefined> {
  return peek(async (transaction) => {
    const row = await resultOf<RecordRow | undefined>(
      transaction.objectStore('records').get([kind.name, id])
    );
    return row && (await storedWith(lookupsIn(transaction), row));
  });
}

/** Those of them that exist and can be read. */
export function openEach(ids: string[]): Promise<StoredCharacter[]> {
  return openSound((records) => Promise.all(ids.map((id) => resultOf(records.get([kind.name, id])))));
}

/** Those who serve this character, living or dead. */
export function openRetainers(masterId: string): Promise<StoredCharacter[]> {
  return openSound((records) => resultOf(records.index(BY_MASTER).getAll(masterId)));
}

export function openBand(band: string): Promise<StoredCharacter[]> {
  return openSound((records) => resultOf(records.index(BY_BAND).getAll(band)));
}

/** Damaged characters are left to the data page. */
function openSound(
  find: (records: IDBObjectStore) => Promise<(RecordRow | undefined)[]>
): Promise<StoredCharacter[]> {
  return peek(async (transaction) => {
    const rows = (await find(transaction.objectStore('records'))).filter((row) => row !== undefined);
    const sound = rows.filter((row) => row.kind === kind.name && soundValueOf(kind, row));
    return await Promise.all(sound.map((row) => storedWith(lookupsIn(transaction), row)));
  });
}

function lookupsIn(transaction: IDBTransaction): Lookups {
  const journal = transaction.objectStore('journal');
  return {
    history: (id) => resultOf(transaction.objectStore('histories').get(id)),
    async newestEntry(id) {
      const cursor = await resultOf(journal.openCursor(IDBKeyRange.bound([id], [id, Infinity]), 'prev'));
      return cursor?.value;
    },
    entry: (characterId, id) => resultOf(journal.index(BY_ENTRY_ID).get([characterId, id]))
  };
}

/** Patches made in an older format do not fit the migrated character, so a migration ends the history. */
export function historyIn(row: HistoryRow | undefined, id: string): HistoryRow {
  return row?.format === currentFormat() ? row : { id, format: currentFormat(), undo: [], redo: [] };
}

export async function storedWith(lookups: Lookups, row: RecordRow): Promise<StoredCharacter> {
  const { id, revisions, changedAt } = row;
  const character = valueOf(kind, row);
  const [historyRow, last] = await Promise.all([lookups.history(id), lookups.newestEntry(id)]);
  const history = historyIn(historyRow, id);

  async function nearest(ids: string[]): Promise<MoveEntry | undefined> {
    const wanted = ids.at(-1);
    if (wanted === undefined) return undefined;
    const found = wanted === last?.id ? last : await lookups.entry(id, wanted);
    return found && moveOf(found);
  }
  const [undo, redo] = await Promise.all([nearest(history.undo), nearest(history.redo)]);
  return { character, revisions, changedAt, last: last && entryOf(last), undo, redo };
}
