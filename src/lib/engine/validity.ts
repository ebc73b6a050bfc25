import * as v from 'valibot';
import { CharacterSchema, type Character } from './character';
import { limitInWords } from './limits';
import type { Rulebook } from './rulebook';

function inWords(issue: v.BaseIssue<unknown>): string {
  const limit = limitInWords(issue);
  if (limit && issue.type.startsWith('max_')) return limit;
  return ['That is not a value that the sheet can hold.', limit].join(' ').trim();
}

/** Why this character could not be stored or played under this rulebook, if there is a reason. */
export function faultIn(rulebook: Rulebook, character: Character): string | undefined {
  const states = rulebook.inForce.flatMap(({ state }) =>
    state && state.id in character.rules ? [state] : []
  );
  const issue = [
    v.safeParse(CharacterSchema, character),
    ...states.map(({ id, schema }) => v.safeParse(schema, character.rules[id]))
  ].find((result) => !result.success)?.issues?.[0];
  return issue && inWords(issue);
}
