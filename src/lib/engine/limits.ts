import type * as v from 'valibot';
import { figure } from './words';

/** What a number is, by the field that it is kept in. The innermost field that is named here counts. */
const NUMBERS = new Map([
  ['coins', 'The number of coins of one kind'],
  ['xp', 'XP'],
  ['base', 'A score or skill'],
  ['gains', 'A score or skill'],
  ['pools', 'A counter'],
  ['adjustments', 'A number copied from paper'],
  ['overrides', 'A number set by hand'],
  ['modifiers', 'A modifier'],
  ['count', 'The number of one item'],
  ['weight', 'A weight'],
  ['price', 'A price'],
  ['damage', 'Damage'],
  ['healing', 'Healing'],
  ['left', 'The time left'],
  ['clock', 'The clock']
]);

/** The limit that a value has passed, for the player. Nothing, where the value is of the wrong sort altogether. */
export function limitInWords({
  kind,
  type,
  path,
  requirement,
  message
}: v.BaseIssue<unknown>): string | undefined {
  if (kind !== 'validation') return undefined;
  const subject = path?.flatMap(({ key }) => NUMBERS.get(String(key)) ?? []).at(-1) ?? 'A number';
  switch (type) {
    case 'max_value':
      return `${subject} can be ${figure(Number(requirement))} at most.`;
    case 'min_value':
      return `${subject} cannot be less than ${figure(Number(requirement))}.`;
    case 'integer':
      return `${subject} must be a whole number.`;
    case 'safe_integer':
      return `${subject} must be a whole number of 15 digits at most.`;
    case 'non_empty':
      return 'A name cannot be empty.';
    default:
      return message;
  }
}
