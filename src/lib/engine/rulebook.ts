import type { Table } from '../tables/table';
import type { RulebookRef } from './character';
import type { Condition } from './condition';
import type { CharacterClass, Race, Skill, Spell, ItemType } from './content';
import type { Amendment, Move } from './move';
import type { Game, Rule } from './rule';
import type { Settings, SettingValue } from './setting';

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
  inForce: Rule[];
  setting: Settings;
  aliases: Map<string, string>;
  classes: Map<string, CharacterClass>;
  races: Map<string, Race>;
  skills: Map<string, Skill>;
  wares: Map<string, ItemType>;
  conditions: Map<string, OwnedCondition>;
  amendments: Map<string, Amendment>;
  moves: Map<string, Move>;
  // These two are long lists that most sheets never read, so they are gathered on first use.
  readonly spells: Map<string, Spell>;
  readonly tables: Map<string, Table>;
}

export function bandSize({ inForce, setting }: Rulebook): number {
  return Math.max(1, ...inForce.map((rule) => rule.band?.(setting) ?? 1));
}
