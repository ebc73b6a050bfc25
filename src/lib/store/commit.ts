import type { Character } from '../engine/character';
import type { Entry } from '../engine/move';
import type { Rulebook } from '../engine/rulebook';
import { characterRow, existingRow, historyOf, storedFrom } from './character-writes';
import type { StoredCharacter } from './characters';
import { database, write } from './database';
import { StoreError } from './errors';
import { append, findRow } from './journal';
import { kind } from './kinds/character';
import { putChange } from './record-rows';
import { compareRevisions, type Revisions } from './revisions';
import { summaryRowOf } from './roster';
import type { RecordRow } from './rows';

const UNDO_DEPTH = 200;

export interface Result {
  character: Character;
  entry: Entry;
}

export interface Change extends Result {
  /** The rulebook that the character plays after the move. */
  rulebook: Rulebook;
  /** The revisions of the copy that the move was played on. A brand-new character has none. */
  base?: Revisions;
  /** When that copy was stored, since a restore can add notes to it and leave its revisions alone. */
  baseTime?: number;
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
    for (const change of changes) {
      const others = ids.filter((other) => other !== change.character.id);
      const [isSaved, previous] = await Promise.all([
        findRow(change.character.id, id),
        change.base ? existingRow(change.character.id) : characterRow(change.character.id)
      ]);
      const row = isSaved ? await existingRow(change.character.id) : await save(id, change, previous, others);
      stored.push(await storedFrom(row));
    }
    return stored;
  });
}

async function save(
  id: string,
  change: Change,
  previous: RecordRow | undefined,
  others: string[]
): Promise<RecordRow> {
  const characterId = change.character.id;
  const { character, entry } = previous ? await resultOn(previous, change) : change;

  const row = await putChange(kind, character, previous);
  const summary = summaryRowOf(change.rulebook, character, row.changedAt);

  const { patches, inverse, replayed, ...told } = entry;
  // A making is never undone, and hundreds of imported characters need not each list the rest.
  const together = previous && others.length > 0 ? others : undefined;
  // Through JSON, because a move's arguments may be proxies, which cannot be stored.
  const reversal = JSON.parse(JSON.stringify({ patches, inverse, replayed }));
  await Promise.all([
    database.summaries.put(summary),
    append(characterId, id, { ...told, kind: 'move', at: row.changedAt, together }, reversal),
    // There is nothing before a character's making to go back to.
    previous && addToHistory(characterId, id)
  ]);
  return row;
}

async function addToHistory(characterId: string, id: string): Promise<void> {
  const history = await historyOf(characterId);
  await database.histories.put({ ...history, undo: [...history.undo, id].slice(-UNDO_DEPTH), redo: [] });
}

async function resultOn(row: RecordRow, change: Change): Promise<Result> {
  const { base = {}, baseTime = row.changedAt } = change;
  if (compareRevisions(row.revisions, base) === 'same' && baseTime === row.changedAt) return change;
  const stored = await storedFrom(row);
  const { id, revision } = stored.character.rulebook;
  const hasSameRules = id === change.rulebook.id && revision === change.rulebook.revision;
  const result = hasSameRules && change.replay?.(stored);
  if (!result) throw new StoreError('stale', `${stored.character.name} has just changed in another tab.`);
  return result;
}
