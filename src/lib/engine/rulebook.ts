import { plainText } from '../tables/roll';
import { isRollTable, type Table } from '../tables/table';
import type { RulebookRef } from './character';
import type { Condition } from './condition';
import type { CharacterClass, Choice, Coin, ItemCounter, Race, Save, Score, Skill, Spell } from './content';
import type { ItemType } from './wares';
import type { Edits } from './edits';
import type { Amendment, Move } from './move';
import type { Game, Rule } from './rule';
import type { Settings, SettingValue } from './setting';

/** What a house rule may take for granted in a game. */
export type Capability = 'd20-attack' | 'levels' | 'classes' | 'modifiers' | 'saves' | 'spells' | 'dying';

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
  edits: Edits;
  /** Words that name a score, with the name that this rulebook gives it. */
  reworded(text: string): string;
  names: NonNullable<Rule['names']>[];
  aliases: Map<string, string>;
  scores: Score[];
  saves: Save[];
  /** Largest first. */
  coins: Coin[];
  choices: Map<string, Choice>;
  itemCounters: Map<string, ItemCounter>;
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
  readonly capabilities: Set<Capability>;
}

export function bandSize({ inForce, setting }: Rulebook): number {
  return Math.max(1, ...inForce.map((rule) => rule.band?.(setting) ?? 1));
}

/** What can be picked: the choice's own list, or the rows of its table. */
export function optionsOf({ from, table: id = '' }: Choice, { tables }: Rulebook): string[] {
  if (from?.length) return from;
  const table = tables.get(id);
  return table && isRollTable(table)
    ? table.rows.map(({ title, text }) => title ?? plainText(text)).filter(Boolean)
    : [];
}
