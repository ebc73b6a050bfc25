import { redo, undo } from '../engine/play/run';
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
import { storable } from './format';
import { findRow, nextRow } from './journal';
import { entryOf, entryShape, moveOf } from './journal-entry';
import { kind } from './kinds/character';
import { changedRow, moveToBin, putRow } from './record-rows';

/** Undone for one side alone, these would leave a thing with both or with neither. */
const HANDINGS = ['hand-over', 'take-over', 'carry-on'];

export type Direction = 'undo' | 'redo';

export interface Reversal {
  direction: Direction;
  characterId: string;
  /** The move that the player was shown. If another has come since, nothing is done. */
  moveId: string;
  /** The move by which another character took what this one gave in a code. It is undone first, for good. */
  taking?: { characterId: string; moveId: string };
}

/**
 * Undoes or redoes a move, for every character that took part in it, as a new journal entry. As with
 * `commit`, a retry with the same `id` changes nothing.
 */
export function reverse(id: string, reversal: Reversal): Promise<StoredCharacter> {
  async function work(): Promise<StoredCharacter> {
    const { taking } = reversal;
    if (taking) {
      await reverseFor(taking.characterId, id, { direction: 'undo', ...taking });
      await database.histories.update(taking.characterId, { redo: [] });
    }
    const stored = await reverseFor(reversal.characterId, id, reversal);
    if (!stored) throw deletedCharacter();
    return stored;
  }
  return write([kind.name, 'bin'], work);
}

/** Whether that move made the character, and all that they have done since is undone. */
async function standsAsMade(whose: string, moveId: string, { history, newest }: Past): Promise<boolean> {
  // A character who came by a code has no journal, so a first entry is a making only if it cannot be undone.
  if (history.undo.length > 0) return false;
  return (newest?.id === moveId || history.redo.length > 0) && (await findRow(whose, moveId))?.number === 1;
}

/** Gives nothing if that character is not here, or goes to the bin because the move was its making. */
async function reverseFor(
  whose: string,
  id: string,
  reversal: Reversal
): Promise<StoredCharacter | undefined> {
  const { direction, characterId, moveId } = reversal;
  const [isDone, row, past] = await Promise.all([findRow(whose, id), characterRow(whose), pastOf(whose)]);
  if (!row) return undefined;
  const stored = await storedFrom(row, past);
  if (isDone) return stored;
  noteEntry(whose, id);
  if (whose !== characterId && direction === 'undo' && (await standsAsMade(whose, moveId, past)))
    return void (await moveToBin(kind, row, 'deleted'));

  const move = stored[direction];
  if (move?.id !== moveId) {
    throw whose === characterId
      ? new StoreError('stale', 'That is no longer the last thing done.')
      : new StoreError(
          'refused',
          `${stored.character.name} shared in that, and has done something since. Undo that first, on their sheet.`
        );
  }

  const { history } = past;
  const opposite = direction === 'undo' ? 'redo' : 'undo';
  history[direction].pop();
  history[opposite].push(moveId);
  for (const other of whose === characterId ? (move.together ?? []) : []) {
    const wasHere = await characterRow(other);
    if (!wasHere && HANDINGS.includes(move.request.move))
      throw new StoreError('refused', 'That passed between two characters, and the other has been deleted.');
    // Undoing a hiring sends the retainer to the bin, where Redo cannot follow.
    if (wasHere && !(await reverseFor(other, id, reversal))) history.redo = [];
  }

  const changed = changedRow(kind, (direction === 'undo' ? undo : redo)(stored.character, move), row);
  const { value: character, revisions, changedAt } = changed;
  const written = {
    kind: direction,
    of: moveId,
    summary: move.summary,
    at: changedAt,
    clock: character.clock
  };
  const newest = nextRow({ characterId: whose, id }, written, past.newest);
  const marked = { ...move, undone: direction === 'undo' };
  const nextId = history[direction].at(-1);
  const [next] = await Promise.all([
    nextId === undefined ? undefined : findRow(whose, nextId),
    putRow(kind, changed, row),
    database.summaries.delete(whose),
    database.journal.update([whose, move.number], { value: storable(entryShape, marked) }),
    database.journal.add(newest),
    database.histories.put(history)
  ]);
  const reach = {
    [direction]: next && moveOf(next),
    [opposite]: history[opposite].length > 0 ? marked : undefined
  };
  return { character, revisions, changedAt, last: entryOf(newest), ...reach };
}
