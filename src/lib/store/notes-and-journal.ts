import * as v from 'valibot';
import { CharacterSchema, type Character } from '../engine/character';
import { entryOf, type JournalEntry } from './journal-entry';
import type { Bundle, JournalRow } from './rows';

/*
 * A code carries neither notes nor journal, so the newest copy of a character need not have them all.
 * When two copies meet, these two parts are joined.
 */

type Note = Character['notes'][number];

interface Writings {
  notes: Note[];
  nextId: number;
  journal: JournalRow[];
  /** The entries that can be read, by id. */
  entries: Map<string, JournalEntry>;
}

const notedSchema = v.pick(CharacterSchema, ['notes', 'nextId']);

/** Notes can often be read from a character that is otherwise damaged. */
function writingsIn({ record: { value }, journal }: Bundle): Writings {
  const noted = v.safeParse(notedSchema, value);
  const { notes, nextId } = noted.success ? noted.output : { notes: [], nextId: 0 };
  const entries = journal.flatMap((row) => entryOf(row) ?? []);
  return { notes, nextId, journal, entries: new Map(entries.map((entry) => [entry.id, entry])) };
}

/** The ids of the entries that wrote, changed or deleted a note, or undid or redid that. */
function historyOf({ id, text }: Note, { entries }: Writings): string[] {
  const history = new Set<string>();
  for (const entry of entries.values()) {
    const args: Record<string, unknown> = entry.kind === 'move' ? { ...entry.request.args } : {};
    const isAboutIt =
      entry.kind === 'move'
        ? entry.request.move === 'write-note' && (args.note === id || args.text === text)
        : history.has(entry.of);
    if (isAboutIt) history.add(entry.id);
  }
  return [...history];
}

function holds({ notes }: Pick<Writings, 'notes'>, { text }: Note): boolean {
  return notes.some((note) => note.text === text);
}

/** A note goes only if the other copy knew all about it, and then changed or deleted it. */
function standingNotes(own: Writings, other: Writings): Note[] {
  return own.notes.filter(
    (note) =>
      holds(other, note) ||
      historyOf(note, own).some((id) => !other.entries.has(id)) ||
      historyOf(note, other).every((id) => own.entries.has(id))
  );
}

function joinNotes(own: Writings, other: Writings): Pick<Character, 'notes' | 'nextId'> {
  const notes = standingNotes(own, other);
  let nextId = Math.max(own.nextId, other.nextId);
  for (const note of standingNotes(other, own).filter((each) => !holds(own, each))) {
    // A note that was rewritten in both places is kept in both forms.
    notes.push(notes.some(({ id }) => id === note.id) ? { ...note, id: nextId++ } : note);
  }
  return { notes: notes.sort((first, second) => first.id - second.id), nextId };
}

/** Each journal keeps its own order, and the times of the entries say how the two interleave. */
function joinJournals(own: Writings, other: Writings): JournalRow[] {
  const known = new Set(own.journal.map(({ id }) => id));
  const lacking = other.journal.filter(({ id }) => !known.has(id));
  const timeOf = ({ id }: JournalRow): number => (own.entries.get(id) ?? other.entries.get(id))?.at ?? 0;
  // Whether a move stands undone is known to the copy that undid or redid it last.
  const reversed = new Set(
    lacking.map(({ id }) => other.entries.get(id)).map((entry) => entry?.kind !== 'move' && entry?.of)
  );

  const joined: JournalRow[] = [];
  for (const row of own.journal) {
    while (lacking[0] && timeOf(lacking[0]) <= timeOf(row)) joined.push(...lacking.splice(0, 1));
    joined.push((reversed.has(row.id) && other.journal.find(({ id }) => id === row.id)) || row);
  }
  return [...joined, ...lacking].map((row, index) => ({ ...row, number: index + 1 }));
}

/** A sound copy of a character, with what another copy adds to its notes and journal. Nothing, if it adds none. */
export function withWritingsOf(copy: Bundle, otherCopy: Bundle): Bundle | undefined {
  const [own, other] = [writingsIn(copy), writingsIn(otherCopy)];
  const noted = joinNotes(own, other);
  const journal = joinJournals(own, other);
  if (journal.length === own.journal.length && noted.notes.length === own.notes.length) return undefined;
  return { record: { ...copy.record, value: Object.assign({}, copy.record.value, noted) }, journal };
}
