import { formulaFault, parseFormula, statsIn } from '../dice/formula';
import { rollFormula } from '../dice/roll';
import { covers, rowAt, rowWords, TableError, type RollTable, type Row } from './table';

const MAX_DEPTH = 20;
/** Rows that each call several tables multiply, so depth alone does not bound a roll. */
const MAX_RESULTS = 1000;
export const INLINE_DICE = /\[\[([^[\]]+)\]\]/g;

type LabelledDie = (sides: number, label: string) => number;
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

/** Dice written bare, "2d6 wolves", and not yet in the double brackets that roll them. */
const BARE_DICE =
  /\[\[[^[\]]*\]\]|(?<![\p{L}\d])\d{0,3}[dD]\d{1,4}(?: ?[+−×x*] ?\d{1,3}(?:,?\d{3})*|-\d{1,3})?(?![\p{L}\d])/gu;

/** Marks the dice in a row's text, so that they are rolled with it. */
export function markDice(text: string): string {
  return text.replace(BARE_DICE, (dice) => (isRollable(dice) ? `[[${dice}]]` : dice));
}

function rollInlineDice(text: string, die: LabelledDie, label: string): string {
  return text.replace(INLINE_DICE, (_, formula: string) => {
    if (!isRollable(formula)) return formula;
    return String(rollFormula(formula, (sides) => die(sides, `${label}: ${formula}`)).total);
  });
}

/** Settles the total for one table of a roll. `roll` rolls that table's die. */
export type TotalFor = (table: RollTable, roll: (label?: string) => number, depth: number) => number;

/** Rolls a table. Its own result comes first, then those of the tables that its row calls. */
export function rollTable(
  table: RollTable,
  die: LabelledDie,
  find: FindTable,
  totalFor: TotalFor = (_, roll) => roll()
): TableResult[] {
  const results: TableResult[] = [];

  function visit(table: RollTable, callers: RollTable[]): void {
    const roll = (label = table.name): number => rollFormula(table.die, (sides) => die(sides, label)).total;
    const path = [...callers, table];
    for (const { total, row } of landings(table, () => totalFor(table, roll, callers.length), roll)) {
      const text = row ? rollInlineDice(row.text, die, table.name) : missText(table, total);
      if (results.push({ table, total, row, text }) > MAX_RESULTS) {
        throw new TableError(`One roll can give at most ${MAX_RESULTS.toLocaleString('en')} results.`);
      }
      for (const id of row?.then ?? []) {
        const next = find(id);
        if (!next) throw new TableError(`“${table.name}” calls a table that is not here: “${id}”.`);
        checkPath(path, next);
        visit(next, path);
      }
    }
  }

  visit(table, []);
  return results;
}

/** Like rollTable, for a total that is already known. */
export function readTable(table: RollTable, total: number, die: LabelledDie, find: FindTable): TableResult[] {
  return rollTable(table, die, find, (_, roll, depth) => (depth === 0 ? total : roll()));
}

type Landing = Pick<TableResult, 'total' | 'row'>;

/** The rows that come up on one table. If none does, the total stands alone. */
function landings(table: RollTable, settle: () => number, roll: (label: string) => number): Landing[] {
  const total = table.gives === 'each-by-chance' ? undefined : settle();
  if (total !== undefined && !table.gives) return [{ total, row: rowAt(table, total) }];
  const tries = table.rows.map((row) => ({ row, total: total ?? roll(plainText(rowWords(row))) }));
  const matches = tries.filter((attempt) => covers(attempt.row, attempt.total));
  return matches.length > 0 ? matches : [{ total: tries.at(-1)?.total ?? 0, row: undefined }];
}

function missText(table: RollTable, total: number): string {
  return table.gives === 'each-by-chance' ? 'Nothing came up.' : `No row covers ${total}.`;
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
