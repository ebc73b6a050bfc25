import { core } from './core';
import type { Content, Game, Rule } from './rule';
import type { Rulebook, RulebookHeading } from './rulebook';
import { settingsFrom } from './setting';

function byId(first: Rule, second: Rule): number {
  return first.id < second.id ? -1 : 1;
}

/** An empty slot takes a house rule's default if there is one, and otherwise the game's own. */
function withDefaults(game: Game, rules: Rule[]): Rule[] {
  const inForce = [...rules];
  for (const standIn of [...rules, game].flatMap((rule) => rule.defaults ?? [])) {
    const filled = standIn.slot && inForce.some((rule) => rule.slot === standIn.slot);
    if (!filled) inForce.push(standIn);
  }
  return inForce.sort(byId);
}

export function assemble(heading: RulebookHeading, game: Game, houseRules: readonly Rule[]): Rulebook {
  const rules = [...houseRules].sort(byId);
  const inForce = [core, game, ...withDefaults(game, rules)];
  const setting = settingsFrom(heading.settings);
  // For a shared id a house rule must win over a default, whatever their order of reactions.
  const byRank = [...inForce.filter((part) => !rules.includes(part)), ...rules];

  const listed = <T>(content: Content<T> | undefined): T[] =>
    typeof content === 'function' ? content(setting) : (content ?? []);
  const gather = <T extends { id: string }>(of: (rule: Rule) => Content<T> | undefined): Map<string, T> =>
    new Map(byRank.flatMap((rule) => listed(of(rule))).map((each) => [each.id, each]));
  const merge = <T>(of: (rule: Rule) => Record<string, T> | undefined): Map<string, T> =>
    new Map(byRank.flatMap((rule) => Object.entries(of(rule) ?? {})));

  let spells: Rulebook['spells'] | undefined;
  let tables: Rulebook['tables'] | undefined;

  return {
    id: heading.id,
    revision: heading.revision,
    name: heading.name,
    settings: heading.settings,
    game,
    rules,
    inForce,
    setting,
    aliases: merge((rule) => rule.aliases),
    classes: gather((rule) => rule.classes),
    races: gather((rule) => rule.races),
    skills: gather((rule) => rule.skills),
    wares: gather((rule) => rule.wares),
    conditions: gather((rule) =>
      listed(rule.conditions).map((condition) => ({ ...condition, rule: rule.id }))
    ),
    amendments: merge((rule) => rule.amendments),
    moves: merge((rule) => rule.moves),
    get spells() {
      return (spells ??= gather((rule) => rule.spells));
    },
    get tables() {
      return (tables ??= gather((rule) => rule.tables));
    }
  };
}
