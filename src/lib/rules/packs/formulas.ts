import { FormulaError } from '../../dice/formula';
import { rollFormula, type Die } from '../../dice/roll';
import { clamp, type Sheet } from '../../engine';

/** The names that only one move knows, such as `amount` and `roll`. */
export type Values = Map<string, number>;

const LARGEST_RESULT = 100_000_000;

/** In a formula a hyphen subtracts, so an id's hyphens are typed as underscores. */
export function typedName(id: string): string {
  return id.replaceAll('-', '_');
}

export function isBlank(formula: string | undefined): boolean {
  return !formula?.trim();
}

/** A blank formula is 0, and so is a number that this character lacks, such as a fighter's spell points. */
export function workOut(formula: string, sheet: Sheet, die: Die, values?: Values): number {
  if (isBlank(formula)) return 0;
  const { total } = rollFormula(formula, die, (id) => values?.get(id) ?? sheet.value(id));
  return clamp(total, -LARGEST_RESULT, LARGEST_RESULT);
}

/** For the sheet, where nothing may fail: a die counts as 1, and a division by 0 gives 0. */
export function figureOf(formula: number | string, sheet: Sheet, values?: Values): number {
  try {
    return typeof formula === 'number' ? formula : workOut(formula, sheet, () => 1, values);
  } catch (error) {
    if (error instanceof FormulaError) return 0;
    throw error;
  }
}
