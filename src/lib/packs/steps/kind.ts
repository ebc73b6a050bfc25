import type { Fields, ValuesOf } from '../fields';
import type { StepContext } from './context';

/** One verb. In text it is `verb target: main`, or with more fields `verb target: { field: value }`. */
export interface StepKind<F extends Fields = Fields> {
  about: string;
  fields: F;
  /** The field that follows the verb. */
  target?: keyof F & string;
  /** The field that a lone value after the colon fills. */
  main?: keyof F & string;
  /** Its sentence, in clauses. A clause is left out if a `{field}` in it is empty. */
  sentence: string[];
  /** The names that it gives a value, for the steps after it. */
  sets?: string[];
  example: string;
  run(context: StepContext, step: ValuesOf<F>): unknown;
}

export function stepKind<F extends Fields>(kind: StepKind<F>): StepKind {
  return kind as unknown as StepKind;
}
