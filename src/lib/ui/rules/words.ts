import type { Rule, Procedure } from '$lib/engine';
import { D20_GAMES } from '$lib/games';
import { runsOn, type Mixable } from '$lib/rules/mixing';
import type { RulebookDraft } from './draft.svelte';

export const SLOTS: Record<Procedure, string> = {
  health: 'Health',
  dying: 'Dying',
  criticals: 'Critical hits',
  casting: 'The price of spells',
  growth: 'Raising scores'
};

const LIST = new Intl.ListFormat('en-GB');
const OPENING = /^.{35,}?[.!?](?=\s|$)/;
const LONGEST_GIST = 110;

function names(things: { name: string }[]): string {
  return LIST.format(things.map(({ name }) => name));
}

/** A rule's first sentence, or the first few if they are short. */
export function gistOf(text: string): string {
  const [paragraph = ''] = text.split('\n');
  const first = OPENING.exec(paragraph)?.[0] ?? paragraph;
  return first.length > LONGEST_GIST ? `${first.slice(0, LONGEST_GIST).replace(/\W*\s\S*$/, '')}…` : first;
}

export function whyItCannotRun(rule: Rule, { game, catalogue }: RulebookDraft): string | undefined {
  if (runsOn(rule, game.id)) return undefined;
  if (D20_GAMES.every((id) => runsOn(rule, id)))
    return 'Cannot run here: it needs a game of levels and d20 rolls.';
  const homes = names(
    catalogue.games.filter(({ id }) => runsOn(rule, id)).map(({ name }) => ({ name: `“${name}”` }))
  );
  return `Cannot run here: it builds on the classes and numbers of ${homes}.`;
}

/** What else a flip of this rule's switch would change. */
export function consequenceOf(rule: Mixable, draft: RulebookDraft): string | undefined {
  const { brings, drops } = draft.switching(rule);
  if (draft.isOn(rule)) return drops.length > 0 ? `Without it, ${names(drops)} goes off too.` : undefined;
  const said = [
    drops.length > 0 && `Replaces ${names(drops)}.`,
    brings.length > 0 && `Brings ${names(brings)} with it.`
  ];
  return said.filter(Boolean).join(' ') || undefined;
}
