import type { Rule } from '../engine';

export function runsOn(rule: Rule, game: string): boolean {
  return rule.needs?.games?.includes(game) ?? true;
}

/** The rule that adding this one would replace. */
export function rivalOf(rule: Rule, rules: readonly Rule[]): Rule | undefined {
  return rules.find(({ id, slot }) => id !== rule.id && slot !== undefined && slot === rule.slot);
}

/** Those of the rules that can be played together. Of two in one slot, the later replaces the earlier. */
export function playable(rules: readonly Rule[], game: string): Rule[] {
  const running = [...new Set(rules)].filter((rule) => runsOn(rule, game));
  const slotted = running.filter((rule, index) => !rivalOf(rule, running.slice(index)));
  return slotted.filter(({ needs }) =>
    (needs?.rules ?? []).every((id) => slotted.some((rule) => rule.id === id))
  );
}
