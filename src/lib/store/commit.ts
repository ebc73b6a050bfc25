import type { Character } from '../engine/character';
import type { Entry } from '../engine/move';
import type { Rulebook } from '../engine/rulebook';
import { sameJson } from '../engine/values';
import {
  characterRow,
  deletedCharacter,
  pastOf,
  storedFrom,
  type Past,
  type StoredCharacter
} from './characters';
import { database, noteEntry, write } from './database';
import { StoreError } from './errors';
import { findRow, nextRow } from './journal';
import { entryOf, moveOf } from './journal-entry';
import { kind } from './kinds/character';
import { changedRow, putRow } from './record-rows';
import { isSameCopy } from './revisions';
import { summaryRowOf } from './roster';
import type { RecordRow } from './rows';

const UNDO_DEPTH = 200;

export const ANSWERED_ELSEWHERE = 'That has been answered in another tab.';

export interface Result {
  character: Character;
  entry: Entry;
}

export interface Change extends Result {
  /** The rulebook that the character plays after the move. */
  rulebook: Rulebook;
  /** The copy that the move was played on. A brand-new character has none. */
  base?: Pick<StoredCharacter, 'revisions' | 'changedAt'>;
  /** Plays the move again if another tab has changed the character meanwhile. It must not await. */
  replay?(stored: StoredCharacter): Result | undefined;
}

/**
 * Saves moves of one or several characters with their journal entries: all or none, to be undone together.
 * Make `id` before the first attempt; a retry that finds it already saved changes nothing.
 */
export function commit(id: string, changes: Change[]): Promise<StoredCharacter[]> {
  const ids = changes.map(({ character }) => character.id);
  return write([kind.name], async () => {
    const stored: StoredCharacter[] = [];
    for (const change of changes) stored.push(await save(id, change, ids));
    return stored;
  });
}

/** All its reads go side by side, and then all its writes. What it gives is what was written. */
async function save(id: string, change: Change, party: string[]): Promise<StoredCharacter> {
  const characterId = change.character.id;
  const [isSaved, previous, past] = await Promise.all([
    findRow(characterId, id),
    characterRow(characterId),
    pastOf(characterId)
  ]);
  if (!previous && change.base) throw deletedCharacter();
  if (previous && isSaved) {
    const saved = moveOf(isSaved)?.answers ?? [];
    if (!change.entry.answers.every((answer, place) => sameJson(answer, saved[place])))
      throw new StoreError('stale', ANSWERED_ELSEWHERE);
    return await storedFrom(previous, past);
  }

  const { character, entry } = previous ? await resultOn(previous, past, change) : change;
  const { patches, inverse, replayed, ...told } = entry;
  // A making is never undone, and hundreds of imported characters need not each list the rest.
  const together = previous && party.length > 1 ? party.filter((other) => other !== characterId) : undefined;
  // Through JSON, because a move's arguments may be proxies, which cannot be stored.
  const reversal = JSON.parse(JSON.stringify({ patches, inverse, replayed }));

  const row = changedRow(kind, character, previous);
  const { revisions, changedAt } = row;
  const written = { ...told, kind: 'move' as const, at: changedAt, together };
  const newest = nextRow({ characterId, id, patches: reversal }, written, past.newest);
  const undo = [...past.history.undo, id].slice(-UNDO_DEPTH);
  await Promise.all([
    putRow(kind, row, previous),
    database.summaries.put(summaryRowOf(change.rulebook, character, changedAt)),
    database.journal.add(newest),
    // There is nothing before a character's making to go back to.
    previous && database.histories.put({ ...past.history, undo, redo: [] })
  ]);
  noteEntry(characterId, id);
  const move = previous && moveOf(newest);
  return { character: row.value, revisions, changedAt, last: move ?? entryOf(newest), undo: move };
}

async function resultOn(row: RecordRow, past: Past, change: Change): Promise<Result> {
  if (change.base && isSameCopy(row, change.base)) return change;
  const stored = await storedFrom(row, past);
  const { id, revision } = stored.character.rulebook;
  const hasSameRules = id === change.rulebook.id && revision === change.rulebook.revision;
  const result = hasSameRules && change.replay?.(stored);
  if (!result) throw new StoreError('stale', `${stored.character.name} has just changed in another tab.`);
  return result;
}
