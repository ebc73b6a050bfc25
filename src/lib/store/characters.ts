import type { Character } from '../engine/character';
import { database, read, write } from './database';
import { StoreError } from './errors';
import { newId } from './ids';
import { findMove, newestEntry, type JournalEntry, type MoveEntry } from './journal';
import { soundValueOf, valueOf } from './kind';
import { copyOf, kind } from './kinds/character';
import { currentFormat } from './migrations';
import { bundleOf, putBundle, putChange } from './record-rows';
import { recordsOf } from './records';
import type { Revisions } from './revisions';
import type { HistoryRow, RecordRow } from './rows';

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

/** Gives nothing if there is no such character. A damaged one, like any failed read, is a `StoreError`. */
export function openCharacter(id: string): Promise<StoredCharacter | undefined> {
  return read(async () => {
    const row = await characterRow(id);
    return row && (await storedFrom(row));
  });
}

/** Moves the character and its journal to the bin. */
export function removeCharacter(id: string): Promise<void> {
  return recordsOf(kind).remove(id);
}

/** Stores a different character with the same sheet and an empty journal, and gives its id. */
export async function saveAsCopy(character: Character): Promise<string> {
  const id = newId();
  await write([kind.name], () => putChange(kind, copyOf(character, id), undefined));
  return id;
}

/**
 * Stores a character that came by code, over this phone's copy if there is one: ask first unless it is newer.
 * The old copy goes to the bin. A code holds no journal and no private notes, so this phone's are kept.
 */
export function receiveCharacter({ character, revisions }: CharacterCopy): Promise<void> {
  const { id } = character;
  return write([kind.name, 'bin'], async () => {
    const ours = await characterRow(id);
    const journal = ours ? (await bundleOf(kind, ours)).journal : [];
    const { notes, nextId } = (ours && soundValueOf(kind, ours)) ?? character;
    const value = { ...character, notes, nextId: Math.max(nextId, character.nextId) };
    const record = { kind: kind.name, id, format: currentFormat(), revisions, changedAt: Date.now(), value };
    await putBundle(kind, { record: JSON.parse(JSON.stringify(record)), journal });
  });
}

/* The rest runs inside its caller's transaction. */

export function characterRow(id: string): Promise<RecordRow | undefined> {
  return database.records.get([kind.name, id]);
}

export async function existingRow(id: string): Promise<RecordRow> {
  const row = await characterRow(id);
  if (!row) throw new StoreError('missing', 'This character has been deleted. Look in the bin.');
  return row;
}

/** Patches made in an older format do not fit the migrated character, so a migration ends the history. */
export async function historyOf(id: string): Promise<HistoryRow> {
  const history = await database.histories.get(id);
  return history?.format === currentFormat() ? history : { id, format: currentFormat(), undo: [], redo: [] };
}

export async function storedFrom(row: RecordRow): Promise<StoredCharacter> {
  const character = valueOf(kind, row);
  const history = await historyOf(row.id);
  const [last, undo, redo] = await Promise.all([
    newestEntry(row.id),
    findMove(row.id, history.undo.at(-1)),
    findMove(row.id, history.redo.at(-1))
  ]);
  return { character, revisions: row.revisions, changedAt: row.changedAt, last, undo, redo };
}
