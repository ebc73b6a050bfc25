import type { Character } from '../../engine/character';
import { request } from '../../engine/core';
import type { Request } from '../../engine/move';
import { play } from '../../engine/play/run';
import type { Rulebook } from '../../engine/rulebook';
import type { TableResult } from '../../tables/roll';
import { isRollTable, rowWords } from '../../tables/table';
import { localId } from './library';

/**
 * The move that applies what came up to a character who plays by this rulebook, if any of it has an effect
 * there. Rulebooks share tables but may change them, so a row counts only where it reads the same.
 */
export function requestToApply(results: TableResult[], rulebook: Rulebook): Request | undefined {
  const [first, ...also] = results.flatMap(({ table, row }) => {
    const id = localId(table.id);
    const theirs = rulebook.tables.get(id);
    if (!row || !theirs || !isRollTable(theirs) || !rulebook.inForce.some((rule) => rule.rowEffects?.[id]))
      return [];
    const place = theirs.rows.findIndex(
      (other) => other.min === row.min && rowWords(other) === rowWords(row)
    );
    return place < 0 ? [] : [{ table: id, row: place }];
  });
  const occasion = Object.fromEntries(results.map(({ table, total }) => [localId(table.id), total]));
  return first && request('apply-row', { ...first, also, occasion });
}

/** A table with effects may have rows that are only words. Trying the row is the one way to tell. */
export function hasEffect(rulebook: Rulebook, character: Character, applying: Request): boolean {
  const tried = play(rulebook, character, applying);
  return tried.status === 'done' ? tried.entry.patches.length > 0 : tried.status === 'asking';
}
