import { FormulaError, formulaFault, parseFormula } from '../dice/formula';
import { rollFormula, type Die } from '../dice/roll';
import { clamp, type Sheet } from '../engine';
import { skillOrSave } from '../engine/sheet/numbers';

/** The names that only one run of steps knows, such as `amount` and `roll`. */
export type Values = (name: string) => number | undefined;

const LARGEST_RESULT = 100_000_000;

/** In a formula a hyphen subtracts, so an id's hyphens are typed as underscores. */
export function typedName(id: string): string {
  return id.replaceAll('-', '_');
}

/** "2nd-wind" and "d6-pool" would be read as arithmetic. */
export function readsAsName(id: string): boolean {
  return formulaFault(typedName(id)) === undefined && parseFormula(typedName(id)).kind === 'stat';
}

/** A skill or a save may go by its bare id, where that means nothing else. */
export function fullId(id: string, sheet: Sheet): string {
  return sheet.find(id) === undefined ? (skillOrSave(id, (each) => sheet.defines(each)) ?? id) : id;
}

export function isBlank(formula: string | undefined): boolean {
  return !formula?.trim();
}

/** A blank formula is 0, and so is a number that this character lacks, such as a fighter's spell points. */
export function workOut(formula: string | undefined, sheet: Sheet, die: Die, values?: Values): number {
  if (!formula?.trim()) return 0;
  const { total } = rollFormula(
    formula,
    die,
    (id) => values?.(id) ?? sheet.find(id) ?? sheet.value(fullId(id, sheet))
  );
  return clamp(total, -LARGEST_RESULT, LARGEST_RESULT);
}

/** For the sheet, where nothing may fail: a die counts as 1, and a division by 0 gives 0. */
export function figureOf(formula: number | string | undefined, sheet: Sheet, values?: Values): number {
  try {
    return typeof formula === 'number' ? formula : workOut(formula, sheet, () => 1, values);
  } catch (error) {
    if (error instanceof FormulaError) return 0;
    throw error;
  }
}

/** No test at all always holds. */
export function holds(test: string | undefined, sheet: Sheet, values?: Values): boolean {
  return isBlank(test) || figureOf(test, sheet, values) !== 0;
}
