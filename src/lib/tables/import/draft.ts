import type { Span } from '../span';

import type { RollTable } from '../table';
import { checkRowCount } from './limits';

export interface Line {
  /** Counted from 1, for messages. */
  number: number;
  text: string;
  indent?: number;
}

export interface DraftRow {
  /** Absent in a plain list. */
  spans?: Span[];
  /** A list's rows are equally likely unless they have weights. */
  weight?: number;
  title?: string;
  text: string;
  /** The anchors or names of the tables that the row calls. */
  calls?: string[];
}

/** A table as one of the readers found it, before its die and its links are settled. */
export interface TableDraft extends Pick<RollTable, 'deck' | 'gives'> {
  /** Given only where the format has a field for it. */
  name?: string;
  /** The lines above the table: its name, then its notes. */
  above: string[];
  /** Notes under the table. */
  below: string[];
  /** The header of the first column of text, which names a table that has no title. */
  subject?: string;
  /** The source gives every row that matches a roll. */
  overlapsAreMeant?: boolean;
  /** The header of the column of rolls, which may name the die. */
  header?: string;
  /** What other tables in the file call this one by. */
  anchor?: string;
  rows: DraftRow[];
  notices: string[];
}

export function newDraft(above: string[] = []): TableDraft {
  return { above, below: [], rows: [], notices: [] };
}

export function addRow(draft: TableDraft, row: DraftRow): void {
  checkRowCount(draft.rows.push(row));
}

/** Puts a line that has no roll of its own on the end of the last row, and says so. */
export function continueRow(draft: TableDraft, line: Line): void {
  const row = draft.rows.at(-1);
  if (!row) return void draft.above.push(line.text);
  if (row.text) draft.notices.push(`Line ${line.number}, ${quoted(line.text)}, was joined to the row above.`);
  row.text = row.text ? `${row.text} ${line.text}` : line.text;
}

export function quoted(text: string): string {
  return text.length > 30 ? `“${text.slice(0, 30).trim()}…”` : `“${text}”`;
}

/** Obsidian's "^id" line, which follows a table. */
export function anchorIn(text: string): string | undefined {
  return /^\^([^\s^]+)$/.exec(text)?.[1];
}
