import type { Rule, Slot } from '$lib/engine';
import { D20_GAMES } from '$lib/games';
import type { Mixable } from '$lib/rules/mixing';
import { runsOn } from '$lib/rules/mixing';
import type { Draft } from './draft.svelte';

export const SLOTS: Record<Slot, string> = {
  health: 'Health',
  dying: 'Dying',
  criticals: 'Critical hits',
  casting: 'The price of spells',
  growth: 'Raising scores'
};

const LIST = new Intl.ListFormat('en-GB');
const LONGEST_GIST = 110;

function names(things: { name: string }[]): string {
  return LIST.format(things.map(({ name }) => name));
}

/** A rule's first sentence. */
export function gistOf(text: string): string {
  const [first = ''] = text.split(/(?<=[.!?])\s|\n/);
  return first.length > LONGEST_GIST ? `${first.slice(0, LONGEST_GIST).replace(/\W*\s\S*$/, '')}…` : first;
}

export function whyItCannotRun(rule: Rule, { game, catalogue }: Draft): string | undefined {
  if (runsOn(rule, game.id)) return undefined;
  if (D20_GAMES.every((id) => runsOn(rule, id)))
    return `Needs a game of levels and d20 rolls, which ${game.name} is not.`;
  return `Needs the workings of ${names(catalogue.games.filter(({ id }) => runsOn(rule, id)))}, which ${game.name} lacks.`;
}

/** What else a flip of this rule's switch would change. */
export function consequenceOf(rule: Mixable, draft: Draft): string | undefined {
  const { brings, drops } = draft.switching(rule);
  if (draft.isOn(rule)) return drops.length > 0 ? `Without it, ${names(drops)} goes off too.` : undefined;
  const said = [
    drops.length > 0 && `Replaces ${names(drops)}.`,
    brings.length > 0 && `Brings ${names(brings)} with it.`
  ];
  return said.filter(Boolean).join(' ') || undefined;
}
