import { Dexie } from 'dexie';
import * as v from 'valibot';
import type { Reply } from '../dice/questions';
import type { Entry, Outcome } from '../engine/move';
import { database, read } from './database';
import { admit, storable, timeSchema, unlessDamaged, type Shape } from './format';
import { currentFormat } from './migrations';
import { journalRows } from './record-rows';
import type { JournalRow, Patches } from './rows';

const words = v.string();

function anObject<Value extends object>(): v.GenericSchema<unknown, Value> {
  return v.custom<Value>((value) => typeof value === 'object' && value !== null);
}

const requestSchema = v.object({ move: words, args: v.optional(anObject()) });

const lineSchema = v.object({
  text: words,
  detail: v.optional(words),
  badge: v.optional(words),
  tone: v.optional(v.picklist(['good', 'bad', 'neutral'])),
  aside: v.optional(v.boolean())
});

/** `at` is when it was saved, and `clock` the time in the game. */
const happening = { at: timeSchema, clock: v.number(), summary: words };

const told = {
  ...happening,
  request: requestSchema,
  answers: v.array(v.object({ to: words, value: v.custom<Reply>((reply) => reply !== null) })),
  bonus: v.optional(v.number()),
  lines: v.array(lineSchema),
  changes: v.array(words),
  outcome: anObject<Outcome>(),
  offers: v.array(v.object({ name: words, request: requestSchema }))
} satisfies Record<Exclude<keyof Entry, keyof Patches> | 'at', v.GenericSchema>;

const moveSchema = v.object({
  ...told,
  kind: v.literal('move'),
  undone: v.optional(v.boolean()),
  /** The other characters whose entries of the same id are undone with this one. */
  together: v.optional(v.array(words))
});

/** An Undo or a Redo. Its `summary` is that of the move, whose id is `of`. */
const reversalSchema = v.object({ ...happening, kind: v.picklist(['undo', 'redo']), of: words });

type Written = v.InferOutput<typeof moveSchema | typeof reversalSchema>;

const shape: Shape<Written> = {
  name: 'journal entry',
  schema: v.variant('kind', [moveSchema, reversalSchema])
};

export type JournalEntry = Written & Pick<JournalRow, 'id' | 'number'>;
export type MoveEntry = Extract<JournalEntry, { kind: 'move' }> & Entry;

function entryOf(row: JournalRow): JournalEntry | undefined {
  return unlessDamaged(() => ({ ...admit(shape, row.value, row.format), id: row.id, number: row.number }));
}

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

export async function newestEntry(characterId: string): Promise<JournalEntry | undefined> {
  const row = await journalRows(characterId).last();
  return row && entryOf(row);
}

/** A move with its patches, if it can still be undone or redone. */
export async function findMove(characterId: string, id: string | undefined): Promise<MoveEntry | undefined> {
  const row = id === undefined ? undefined : await findRow(characterId, id);
  const entry = row && entryOf(row);
  return entry?.kind === 'move' && row?.patches ? { ...entry, ...row.patches } : undefined;
}

export async function append(
  characterId: string,
  id: string,
  written: Written,
  patches?: Patches
): Promise<void> {
  const number = ((await journalRows(characterId).last())?.number ?? 0) + 1;
  const value = storable(shape, written);
  await database.journal.add({ characterId, number, id, format: currentFormat(), value, patches });
}

export async function markUndone(characterId: string, move: MoveEntry, undone: boolean): Promise<void> {
  await database.journal.update([characterId, move.number], { value: storable(shape, { ...move, undone }) });
}
