import { redo, undo } from '../engine/play/run';
import { characterRow, existingRow, historyOf, storedFrom } from './character-writes';
import type { StoredCharacter } from './characters';
import { database, write } from './database';
import { StoreError } from './errors';
import { append, findMove, findRow, markUndone } from './journal';
import { kind } from './kinds/character';
import { moveToBin, putChange } from './record-rows';
import type { RecordRow } from './rows';

export type Direction = 'undo' | 'redo';

export interface Reversal {
  direction: Direction;
  characterId: string;
  /** The move that the player was shown. If another has come since, nothing is done. */
  moveId: string;
}

/**
 * Undoes or redoes a move, for every character that took part in it, as a new journal entry. As with
 * `commit`, a retry with the same `id` changes nothing.
 */
export function reverse(id: string, reversal: Reversal): Promise<StoredCharacter> {
  const { characterId, moveId } = reversal;
  return write([kind.name, 'bin'], async () => {
    if (!(await findRow(characterId, id))) {
      await reverseOne(id, await existingRow(characterId), reversal);
      for (const otherId of (await findMove(characterId, moveId))?.together ?? []) {
        await reverseCompanion(id, otherId, reversal);
      }
    }
    return await storedFrom(await existingRow(characterId));
  });
}

async function reverseCompanion(id: string, companionId: string, reversal: Reversal): Promise<void> {
  const row = await characterRow(companionId);
  if (!row) return;
  const { last } = await storedFrom(row);
  const wasMadeByIt = last?.id === reversal.moveId && last.number === 1;
  if (!wasMadeByIt) return await reverseOne(id, row, reversal);
  // Undoing a hiring sends the retainer to the bin, where Redo cannot follow.
  await moveToBin(kind, row, 'deleted');
  await database.histories.update(reversal.characterId, { redo: [] });
}

async function reverseOne(
  id: string,
  row: RecordRow,
  { direction, characterId, moveId }: Reversal
): Promise<void> {
  const stored = await storedFrom(row);
  const move = stored[direction];
  if (move?.id !== moveId) {
    throw row.id === characterId
      ? new StoreError('stale', 'That is no longer the last thing done.')
      : new StoreError('refused', `${stored.character.name} shared in that, and has done something since.`);
  }

  const character = (direction === 'undo' ? undo : redo)(stored.character, move);
  const { changedAt } = await putChange(kind, character, row);
  await database.summaries.delete(row.id);
  await markUndone(row.id, move, direction === 'undo');
  const { summary } = move;
  await append(row.id, id, { kind: direction, of: moveId, summary, at: changedAt, clock: character.clock });

  const history = await historyOf(row.id);
  history[direction].pop();
  history[direction === 'undo' ? 'redo' : 'undo'].push(moveId);
  await database.histories.put(history);
}
