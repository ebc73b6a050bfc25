import { formulaFault, parseFormula, statsIn } from '../dice/formula';
import { rollFormula } from '../dice/roll';
import { rowAt, TableError } from './table';
import type { RollTable, Row } from './table';

export const MAX_DEPTH = 20;
/** Rows that each call several tables multiply, so depth alone does not bound a roll. */
const MAX_RESULTS = 1000;
export const INLINE_DICE = /\[\[([^[\]]+)\]\]/g;

export type LabelledDie = (sides: number, label: string) => number;
export type FindTable = (id: string) => RollTable | undefined;

export interface TableResult {
  table: RollTable;
  total: number;
  /** Undefined when the total falls in a gap. */
  row: Row | undefined;
  /** The row's text, with its dice rolled. */
  text: string;
}

/** Whether text can be rolled with no character at hand. A wiki link, [[Goblins]], cannot. */
export function isRollable(text: string): boolean {
  return formulaFault(text) === undefined && statsIn(parseFormula(text)).length === 0;
}

/** A row's text for reading: "[[2d6]] wolves" is "2d6 wolves". */
export function plainText(text: string): string {
  return text.replace(INLINE_DICE, '$1');
}

export function rollInlineDice(text: string, die: LabelledDie, label: string): string {
  return text.replace(INLINE_DICE, (_, formula: string) => {
    if (!isRollable(formula)) return formula;
    return String(rollFormula(formula, (sides) => die(sides, `${label}: ${formula}`)).total);
  });
}

/** Rolls a table. Its own result comes first, then those of the tables that its row calls. */
export function rollTable(table: RollTable, die: LabelledDie, find: FindTable): TableResult[] {
  return readTable(table, rollTotal(table, die), die, find);
}

/** Like rollTable, for a total that is already known. */
export function readTable(table: RollTable, total: number, die: LabelledDie, find: FindTable): TableResult[] {
  const results: TableResult[] = [];

  function visit(table: RollTable, total: number, callers: RollTable[]): void {
    const row = rowAt(table, total);
    const text = row ? rollInlineDice(row.text, die, table.name) : `No row covers ${total}.`;
    if (results.push({ table, total, row, text }) > MAX_RESULTS) {
      throw new TableError(`One roll can give at most ${MAX_RESULTS.toLocaleString('en')} results.`);
    }
    const path = [...callers, table];
    for (const id of row?.then ?? []) {
      const next = find(id);
      if (!next) throw new TableError(`“${table.name}” calls a table that is not here: “${id}”.`);
      checkPath(path, next);
      visit(next, rollTotal(next, die), path);
    }
  }

  visit(table, total, []);
  return results;
}

function rollTotal(table: RollTable, die: LabelledDie): number {
  return rollFormula(table.die, (sides) => die(sides, table.name)).total;
}

/**
 * A row may say "roll again" on its own table, as long as some other row ends the rolling.
 * Any other return to a table is a circle.
 */
export function checkPath(path: RollTable[], next: RollTable): void {
  const rollsAgain = path.at(-1)?.id === next.id && next.rows.some((row) => !row.then?.includes(next.id));
  const start = path.findIndex((table) => table.id === next.id);
  if (start >= 0 && !rollsAgain) {
    const circle = [...path.slice(start), next].map((table) => `“${table.name}”`).join(' → ');
    throw new TableError(`These tables call each other in a circle: ${circle}.`);
  }
  if (path.length >= MAX_DEPTH) {
    throw new TableError(`One roll can go at most ${MAX_DEPTH} tables deep.`);
  }
}
