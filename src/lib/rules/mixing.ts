import type { Rule } from '../engine';

/** All that mixing needs to know of a rule. */
export type Mixable = Pick<Rule, 'id' | 'name' | 'slot' | 'needs'>;

export function runsOn(rule: Mixable, game: string): boolean {
  return rule.needs?.games?.includes(game) ?? true;
}

function rivalOf(rule: Mixable, rules: readonly Mixable[]): Mixable | undefined {
  return rules.find(({ id, slot }) => id !== rule.id && slot !== undefined && slot === rule.slot);
}

/** Leaves out each rule that builds on one that is not there. */
function supported<T extends Mixable>(rules: readonly T[]): T[] {
  const standing = rules.filter(({ needs }) =>
    (needs?.rules ?? []).every((id) => rules.some((rule) => rule.id === id))
  );
  return standing.length === rules.length ? standing : supported(standing);
}

/** Those of the rules that can be played together. Of two in one slot, the later replaces the earlier. */
export function playable<T extends Mixable>(rules: readonly T[], game: string): T[] {
  const running = [...new Set(rules)].filter((rule) => runsOn(rule, game));
  return supported(running.filter((rule, index) => !rivalOf(rule, running.slice(index))));
}

function withFoundations(rule: Mixable, all: readonly Mixable[]): Mixable[] {
  const needed = all.filter(({ id }) => rule.needs?.rules?.includes(id));
  return [...needed.flatMap((each) => withFoundations(each, all)), rule];
}

/** What switching one rule does: the rules that are then on, and the others that come or go with it. */
export interface Switching {
  on: Mixable[];
  brings: Mixable[];
  drops: Mixable[];
}

export function switching(
  rule: Mixable,
  on: readonly Mixable[],
  all: readonly Mixable[],
  game: string
): Switching {
  const isAmong = (rules: readonly Mixable[], { id }: Mixable): boolean =>
    rules.some((each) => each.id === id);
  const wanted = isAmong(on, rule)
    ? on.filter(({ id }) => id !== rule.id)
    : [...on, ...withFoundations(rule, all).filter((each) => !isAmong(on, each))];
  const after = playable(wanted, game);
  return {
    on: after,
    brings: after.filter((each) => each.id !== rule.id && !isAmong(on, each)),
    drops: on.filter((each) => each.id !== rule.id && !isAmong(after, each))
  };
}
