import type { Rule } from '../../engine/rule';
import type { Rulebook } from '../../engine/rulebook';
import { plainText, type FindTable } from '../../tables/roll';
import { searchIn, type Hit } from '../../tables/search';
import { isRollTable, rowWords, type RollTable, type Table } from '../../tables/table';
import { referenceTables } from './reference';

export type RuleText = Pick<Rule, 'name' | 'text' | 'rulings'>;

/** One thing to look up: a table or the text of a rule. */
export type LibraryEntry = {
  /** "eremus/fumbles" in a rulebook; the group's own tables go by their bare ids. */
  id: string;
  name: string;
  /** The rulebook's name. */
  shelf: string;
  /** Set on the group's own tables, which can be edited. */
  own?: boolean;
} & ({ table: Table; rule?: undefined } | { rule: RuleText; table?: undefined });

const OWN_SHELF = 'Your tables';

/** The id that a table has inside its rulebook. */
export function localId(id: string): string {
  return id.slice(id.indexOf('/') + 1);
}

/** Two rulebooks may use one id for different tables, so the library's ids name the rulebook too. */
function shelved(table: Table, { id: book }: Rulebook): Table {
  const id = `${book}/${table.id}`;
  if (!isRollTable(table)) return { ...table, id };
  const rows = table.rows.map((row) =>
    row.then ? { ...row, then: row.then.map((next) => `${book}/${next}`) } : row
  );
  return { ...table, id, rows };
}

export function entriesOf(rulebook: Rulebook): LibraryEntry[] {
  const shelf = rulebook.name;
  const given = [...rulebook.tables.values()];
  const derived = referenceTables(rulebook).filter(({ name }) => !given.some((table) => table.name === name));
  const tables = [...given, ...derived].map((table) => shelved(table, rulebook));
  return [
    ...tables.map((table) => ({ id: table.id, name: table.name, shelf, table })),
    ...rulebook.parts
      .filter(({ text }) => text !== '')
      .map(({ id, name, text, rulings }) => ({
        id: `${rulebook.id}/rule-${id}`,
        name,
        shelf,
        rule: { name, text, rulings }
      }))
  ];
}

export function ownEntry(table: RollTable): LibraryEntry {
  return { id: table.id, name: table.name, shelf: OWN_SHELF, own: true, table };
}

function linesOf({ table, rule }: LibraryEntry): string[] {
  if (rule) return [...rule.text.split(/\n+/), ...(rule.rulings ?? [])];
  const lines = isRollTable(table)
    ? table.rows.map((row) => plainText(rowWords(row)))
    : [...table.cells, table.columns].map((cells) => cells.filter(Boolean).join(' · '));
  return table.note ? [...lines, table.note] : lines;
}

/** Rulebooks on one game share much. What reads the same is listed once, under the first to have it. */
function withoutRepeats(entries: LibraryEntry[]): LibraryEntry[] {
  const seen = new Set<string>();
  return entries.filter((entry) => {
    if (entry.own) return true;
    const spans =
      entry.table && isRollTable(entry.table) ? entry.table.rows.map(({ min, max }) => [min, max]) : [];
    const reading = JSON.stringify([entry.name, spans, linesOf(entry)]);
    return !seen.has(reading) && seen.add(reading);
  });
}

export class Library {
  readonly listed: LibraryEntry[];
  private readonly byId: Map<string, LibraryEntry>;
  private searcher: ((query: string) => Hit<LibraryEntry>[]) | undefined;

  constructor(entries: LibraryEntry[]) {
    this.listed = withoutRepeats(entries);
    this.byId = new Map(entries.map((entry) => [entry.id, entry]));
  }

  get(id: string): LibraryEntry | undefined {
    return this.byId.get(id);
  }

  readonly findTable: FindTable = (id) => {
    const table = this.byId.get(id)?.table;
    return table && isRollTable(table) ? table : undefined;
  };

  get rollTables(): RollTable[] {
    return this.listed.flatMap(({ id }) => this.findTable(id) ?? []);
  }

  search(query: string): Hit<LibraryEntry>[] {
    this.searcher ??= searchIn(this.listed, (entry) => ({
      name: entry.name,
      context: entry.shelf,
      lines: linesOf(entry)
    }));
    return this.searcher(query);
  }
}
