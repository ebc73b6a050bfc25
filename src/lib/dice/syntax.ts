export const MAX_DICE = 1000;
export const MAX_BRACKETS = 20;
export const MAX_SIDES = 1_000_000;

/** A formula that cannot be read or rolled. Its message is written for the player. */
export class FormulaError extends Error {
  override name = 'FormulaError';
}

export type Operator = '+' | '-' | '*' | '/' | 'min' | 'max';
export type Comparison = '<=' | '>=' | '<' | '>' | '=';
export type Selection = 'kh' | 'kl' | 'dh' | 'dl';

export interface Dice {
  kind: 'dice';
  count: Formula;
  sides: Formula;
  /** Read from six-sided dice, one for each digit. So is d66, while d(66) has 66 sides. */
  digits?: boolean;
  /** Faces that match are rolled again, once. */
  reroll?: { when: Comparison; face: number };
  /** The top face adds another die. */
  explodes?: boolean;
  select?: { mode: Selection; count: number };
}

export interface Term {
  operator: Operator;
  operand: Formula;
}

/** Operations of one precedence, from left to right. It is flat, so a long sum is not deep. */
export interface Chain {
  kind: 'sum' | 'product' | 'min' | 'max';
  first: Formula;
  terms: Term[];
}

export type Formula =
  | { kind: 'number'; value: number }
  | { kind: 'stat'; name: string }
  | { kind: 'negative'; operand: Formula }
  | Dice
  | Chain;

export type StatLookup = (name: string) => number | undefined;

/** A formula and everything inside it. */
export function partsOf(formula: Formula): Formula[] {
  switch (formula.kind) {
    case 'number':
    case 'stat':
      return [formula];
    case 'negative':
      return [formula, ...partsOf(formula.operand)];
    case 'dice':
      return [formula, ...partsOf(formula.count), ...partsOf(formula.sides)];
    default:
      return [formula, ...operandsOf(formula).flatMap(partsOf)];
  }
}

export function operandsOf(chain: Chain): Formula[] {
  return [chain.first, ...chain.terms.map((term) => term.operand)];
}
