import { Refusal } from '../dice/asking';

export interface Row {
  /** The lowest and highest total that give this row. An open end ("12+") is null. */
  min: number | null;
  max: number | null;
  title?: string;
  /** May hold dice in double brackets, "[[2d6]] wolves", which are rolled with the row. */
  text: string;
  /** Ids of the tables to roll next. */
  then?: string[];
}

interface Heading {
  id: string;
  name: string;
  note?: string;
}

export const TABLE_ROLES = [
  'reaction',
  'morale',
  'encounter',
  'critical',
  'fumble',
  'travel',
  'find'
] as const;
export type TableRole = (typeof TABLE_ROLES)[number];

export interface RollTable extends Heading {
  /** A dice formula, such as "1d100" or "2d6". */
  die: string;
  rows: Row[];
  /** What the GM's screen offers it for. */
  role?: TableRole;
  /** Drawn without replacement: a row does not come up again until the table is shuffled. */
  deck?: boolean;
  /** A roll gives one row, unless it gives all that match, or each row has a roll of its own. */
  gives?: 'every-match' | 'each-by-chance';
}

/** A table that is read and never rolled: saves by level, prices, spells. */
export interface ReferenceTable extends Heading {
  columns: string[];
  cells: string[][];
}

export type Table = RollTable | ReferenceTable;

export function covers(row: Row, total: number): boolean {
  return (row.min ?? -Infinity) <= total && total <= (row.max ?? Infinity);
}

export function rowAt(table: RollTable, total: number): Row | undefined {
  return table.rows.find((row) => covers(row, total));
}

/** A row's title and text as one line. */
export function rowWords({ title, text }: Pick<Row, 'title' | 'text'>): string {
  return title && text ? `${title}: ${text}` : title || text;
}

export function isRollTable(table: Table): table is RollTable {
  return 'rows' in table;
}

export const MAX_ROWS = 10_000;

/** A table that cannot be read or rolled. Its message is written for the player. */
export class TableError extends Refusal {
  override name = 'TableError';
}

/** The reason that a check refuses a table, or undefined if it passes. */
export function refusalOf(check: () => void): string | undefined {
  try {
    check();
    return undefined;
  } catch (error) {
    if (error instanceof TableError) return error.message;
    throw error;
  }
}
