import { readsAsDigits } from './arithmetic';
import { simplify, write } from './describe';
import { readFormula } from './parser';
import { FormulaError, partsOf } from './syntax';
import type { Formula, StatLookup } from './syntax';

export { FormulaError };
export type { Formula, StatLookup };

const CACHE_SIZE = 500;
const cache = new Map<string, Formula>();

/** Reads dice notation, or throws a FormulaError. Results are shared: do not change them. */
export function parseFormula(text: string): Formula {
  const known = cache.get(text);
  if (known) return known;
  const formula = readFormula(text);
  if (cache.size >= CACHE_SIZE) cache.clear();
  cache.set(text, formula);
  return formula;
}

/** Why the text is not a formula, or undefined if it is one. */
export function formulaFault(text: string): string | undefined {
  try {
    parseFormula(text);
    return undefined;
  } catch (error) {
    if (error instanceof FormulaError) return error.message;
    throw error;
  }
}

export function statsIn(formula: Formula): string[] {
  const names = partsOf(formula).flatMap((part) => (part.kind === 'stat' ? [part.name] : []));
  return [...new Set(names)];
}

export function lookupsIn(formula: Formula): string[] {
  return partsOf(formula).flatMap((part) => (part.kind === 'lookup' ? [part.name] : []));
}

export function hasDice(formula: Formula): boolean {
  return partsOf(formula).some((part) => part.kind === 'dice');
}

/** How a formula was read. Given stats, "(level)d6 + 1" becomes "3d6+1". */
export function describeFormula(formula: Formula, stat?: StatLookup): string {
  return write(stat ? simplify(formula, stat) : formula);
}

/** The formula for one die on which 1 to `sides` are equally likely. */
export function evenDie(sides: number): string {
  return readsAsDigits(sides) ? `1d(${sides})` : `1d${sides}`;
}
