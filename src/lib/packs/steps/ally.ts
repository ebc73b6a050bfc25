import type { Rule } from '../../engine';
import { needed, steps, yesOrNo, type Step } from '../fields';
import { typedName } from '../formulas';
import type { StepContext } from './context';
import { stepKind, type StepKind } from './kind';

/* Steps that befall someone else. Only their key travels: the ally's own rulebook has the steps. */

/** The same for the same steps, on every phone. */
function keyOf(list: readonly Step[]): string {
  const words = JSON.stringify(list, (_, value: unknown) =>
    value instanceof Object && !Array.isArray(value) ? Object.entries(value).sort() : value
  );
  return [...words].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 2 ** 31, 7).toString(36);
}

/** Some values take a question to know, so only those that the steps name are sent. */
function valuesFor(list: readonly Step[], context: StepContext): Record<string, number> {
  const words = JSON.stringify(list.map(Object.values));
  const named = [...context.values.keys()].filter((name) => words.includes(typedName(name)));
  return Object.fromEntries(named.map((name) => [name, context.valueOf(name) ?? 0]));
}

/** What lets a character be the ally of any of these steps. */
export function aidsIn(
  all: readonly Step[],
  run: (list: Step[]) => NonNullable<Rule['aids']>[string]
): Rule['aids'] {
  const lists = all.filter((step) => step.do === 'ally').map((step) => (step.steps ?? []) as Step[]);
  return Object.fromEntries(lists.map((list) => [keyOf(list), run(list)]));
}

export const allySteps: Record<string, StepKind> = {
  ally: stepKind({
    about:
      'Plays steps on an ally, whose numbers they read; `amount`, `roll` and the like go with them. One on this phone is changed at once, and one elsewhere scans a code.',
    fields: { steps: needed(steps('What happens to the ally')), self: yesOrNo('It can be oneself instead') },
    main: 'steps',
    sentence: ['for an ally', 'or yourself{self}', ': {steps}'],
    example: 'ally: [heal: 1d6]',
    run(context, { steps: list = [], self }) {
      const { play, name } = context;
      if (self && !play.confirm('for-ally', `${name}: who is it for?`, { yes: 'An ally', no: 'Myself' }))
        return context.run(list);
      (play.outcome.aid ??= []).push({ id: keyOf(list), name, values: valuesFor(list, context) });
    }
  })
};
