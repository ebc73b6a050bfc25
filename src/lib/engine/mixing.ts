import { assemble, inForceWith } from './assemble';
import { CAPABILITIES, isCapability } from './capabilities';
import { areRivals } from './procedures';
import type { Game, Rule } from './rule';
import type { Capability } from './rulebook';

const HEADING = { id: 'mix', revision: 0, name: 'Mix', settings: {} };

const NOT = /^not-/;

/** A need that is no capability names a game or a rule, any of several ("this-or-that"), or none ("not-this"). */
function idsIn(need: string): string[] {
  return need.replace(NOT, '').split('-or-');
}

function isAmongIds(need: string, ids: readonly string[]): boolean {
  return ids.includes(need) || idsIn(need).some((id) => ids.includes(id)) !== NOT.test(need);
}

/** For each rule, the first of its needs that these rules and this game leave unmet. */
function lacksAmong(
  rules: readonly Rule[],
  game: Game,
  capabilities?: Set<Capability>
): (rule: Rule) => string | undefined {
  const ids = inForceWith(game, rules).map(({ id }) => id);
  const absent = ({ needs = [] }: Rule): string | undefined =>
    needs.find((need) => !isCapability(need) && !isAmongIds(need, ids));
  // A rule that belongs to another game is never run, not even to see what it offers.
  const present = rules.filter((rule) => !absent(rule));
  const lacks = (need: string): boolean =>
    isCapability(need) && !(capabilities ??= assemble(HEADING, game, present).capabilities).has(need);
  return (rule) => absent(rule) ?? rule.needs?.find(lacks);
}

/** Leaves out each rule whose needs are not met, and then each that leant on one of those. */
function supported(rules: readonly Rule[], game: Game): Rule[] {
  const lacks = lacksAmong(rules, game);
  const standing = rules.filter((rule) => !lacks(rule));
  return standing.length === rules.length ? standing : supported(standing, game);
}

/** Those of the rules that can be played together. Of two that fill one procedure, the later replaces the earlier. */
export function playable(rules: readonly Rule[], game: Game): Rule[] {
  const fit = supported([...new Set(rules)], game);
  const unrivalled = fit.reduceRight<Rule[]>(
    (later, rule) => (later.some((other) => areRivals(rule, other)) ? later : [rule, ...later]),
    []
  );
  return unrivalled.length === fit.length ? fit : supported(unrivalled, game);
}

/**
 * Why the rule cannot join these, in a GM's words. `known` gives the names of rules and games that are absent.
 * With `capabilities`, no rulebook is assembled to find them.
 */
export function unmetNeed(
  rule: Rule,
  rulesOn: readonly Rule[],
  game: Game,
  known: readonly Rule[] = [],
  capabilities?: Set<Capability>
): string | undefined {
  const others = rulesOn.filter((each) => each.id !== rule.id && !areRivals(each, rule));
  const need = lacksAmong([...others, rule], game, capabilities)(rule);
  if (need === undefined) return undefined;
  if (isCapability(need)) return `It needs ${CAPABILITIES[need].words}.`;
  const nameOf = (id: string): string =>
    [...known, ...rulesOn, game].find((each) => each.id === id)?.name ?? id;
  const names = idsIn(need).map((id) => `“${nameOf(id)}”`);
  return `It ${NOT.test(need) ? 'does not go with' : 'builds on'} ${names.join(' or ')}.`;
}

/** The rule, after those of `all` that it builds on. */
export function withFoundations(rule: Rule, all: readonly Rule[]): Rule[] {
  const needed = all.filter(({ id }) => rule.needs?.includes(id));
  return [...needed.flatMap((each) => withFoundations(each, all)), rule];
}

/** Whether the rule can be switched on in this game, with what it builds on. */
export function runsOn(rule: Rule, game: Game, all: readonly Rule[]): boolean {
  return playable(withFoundations(rule, all), game).includes(rule);
}

/** What switching one rule does: the rules that are then on, and the others that come or go with it. */
export interface Switching {
  on: Rule[];
  brings: Rule[];
  drops: Rule[];
}

export function switching(rule: Rule, on: readonly Rule[], all: readonly Rule[], game: Game): Switching {
  const isAmong = (rules: readonly Rule[], { id }: Rule): boolean => rules.some((each) => each.id === id);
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
