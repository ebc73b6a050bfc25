import * as v from 'valibot';
import { CharacterSchema, type Character } from './character';
import type { Rulebook } from './rulebook';

function inWords(issue: v.BaseIssue<unknown>): string {
  if (issue.type === 'max_length') return issue.message;
  return `That is not a value that the sheet can hold (${v.getDotPath(issue) ?? issue.received}).`;
}

/** Why this character could not be stored or played under this rulebook, if there is a reason. */
export function faultIn(rulebook: Rulebook, character: Character): string | undefined {
  const states = rulebook.parts.flatMap(({ state }) => (state && state.id in character.rules ? [state] : []));
  const issue = [
    v.safeParse(CharacterSchema, character),
    ...states.map(({ id, schema }) => v.safeParse(schema, character.rules[id]))
  ].find((result) => !result.success)?.issues?.[0];
  return issue && inWords(issue);
}
