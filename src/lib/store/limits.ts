import * as v from 'valibot';
import { Line, Prose } from '../engine/values';
import { figure } from '../engine/words';

/** The `maxlength` of a field is that of the schema which its text is stored under. */
export const LONGEST_LINE = Line.pipe[1].requirement;
export const LONGEST_PROSE = Prose.pipe[1].requirement;
/** Ids and other names are made from a name, and must fit in a line too. */
export const LONGEST_NAME = LONGEST_LINE - 80;

/** The limit that a value passes, in words for the player, or undefined if it can be stored. */
export function faultIn(schema: v.GenericSchema, value: unknown): string | undefined {
  const [issue] = v.safeParse(schema, value, { abortEarly: true }).issues ?? [];
  if (issue?.type === 'max_value') return `A number can be ${figure(Number(issue.requirement))} at most.`;
  if (issue?.type === 'min_value') return `A number must be ${figure(Number(issue.requirement))} at least.`;
  return issue?.message;
}
