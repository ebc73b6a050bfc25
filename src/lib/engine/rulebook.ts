import type { Table } from '../tables/table';
import type { RulebookRef } from './character';
import type { Condition } from './condition';
import type { CharacterClass, Race, Skill, Spell, Ware } from './content';
import { core } from './core';
import type { Amendment, Move } from './move';
import type { Content, Game, Rule } from './rule';
import { settingsFrom, type Settings, type SettingValue } from './setting';

export interface RulebookHeading extends RulebookRef {
  name: string;
  settings: Record<string, SettingValue>;
}

export interface OwnedCondition extends Condition {
  rule: string;
}

/** A base game and its house rules, put together. */
export interface Rulebook extends RulebookHeading {
  game: Game;
  /** The house rules that are on. */
  rules: Rule[];
  /** All that is in force, in the order of reactions: the core, the game, then defaults and rules by id. */
  parts: Rule[];
  setting: Settings;
  aliases: Map<string, string>;
  classes: Map<string, CharacterClass>;
  races: Map<string, Race>;
  skills: Map<string, Skill>;
  wares: Map<string, Ware>;
  conditions: Map<string, OwnedCondition>;
  amendments: Map<string, Amendment>;
  moves: Map<string, Move>;
  // These two are long lists that most sheets never read, so they are gathered on first use.
  readonly spells: Map<string, Spell>;
  readonly tables: Map<string, Table>;
}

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
  const parts = [core, game, ...withDefaults(game, rules)];
  const setting = settingsFrom(heading.settings);
  // For a shared id a house rule must win over a default, whatever their order of reactions.
  const byRank = [...parts.filter((part) => !rules.includes(part)), ...rules];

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
    parts,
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

export function bandSize({ parts, setting }: Rulebook): number {
  return Math.max(1, ...parts.map((rule) => rule.band?.(setting) ?? 1));
}
