import type { Removable } from './edits';
import type { Modifier } from './modifier';

/** What games, house rules and users define in the same shape: scores, spells, classes and races. */

/** A rulebook's monster, as its stat line. Only the GM's screens read that. */
export interface CarriedMonster {
  id: string;
  name: string;
  line: string;
  text?: string;
}

export interface Score extends Removable {
  id: string;
  name: string;
  short: string;
  /** Its lowest, where scores do not run from 0 round an average of 10. A character who lacks it then reads 0. */
  min?: number;
}

export interface Save extends Removable {
  id: string;
  name: string;
  short?: string;
  hint?: string;
  /** Hold on every roll of it. */
  tags?: string[];
}

export interface Coin extends Removable {
  id: string;
  name: string;
  /** In the smallest coin. */
  value: number;
  /** Never given as change. */
  rare?: boolean;
  /** Prices and starting money are told in it, in place of the game's own. */
  standard?: boolean;
}

/** Something picked once, such as a trade: from a list, or from the rows of a table. */
export interface Choice {
  id: string;
  name: string;
  from?: string[];
  table?: string;
  /** By class or race: the only options open to it. */
  only?: Record<string, string[]>;
  /** How many are picked, as a formula: 1 unless given. */
  count?: string;
}

/** A number that each item keeps for itself, such as charges. The ware's figure of that id is its maximum. */
export interface ItemCounter extends Removable {
  id: string;
  name: string;
  refill?: 'night' | 'fight' | 'game-night';
  /** It starts at 0, as notches do. */
  countsUp?: boolean;
}

export type TimeUnit = 'rounds' | 'minutes' | 'turns' | 'hours' | 'days';

/** How a spell keeps damage off whoever it is on. */
export interface Ward {
  /** A formula: the most that it takes off one blow or, with `perDie`, off each die of it. */
  stops?: string;
  perDie?: boolean;
  /** It ends once it has stopped as much as the spell's dice came to. */
  wearsOut?: boolean;
  /** Words for a switch on Damage: the only harm that it stops. */
  only?: string;
}

/** Formulas here may name stats, and `caster.level`. */
export interface Spell extends Removable {
  id: string;
  name: string;
  /** Its level on each list that has it. The list `any` is every caster's. */
  levels: Record<string, number>;
  text?: string;
  range?: string;
  duration?: string;
  /** The timer that casting it starts. */
  lasts?: { amount: string; unit: TimeUnit };
  dice?: { formula: string; of: string };
  /** What it gives the caster while it lasts, when cast on oneself. */
  modifiers?: Modifier[];
  /**
   * It is laid on one weapon, which alone has its modifiers. `only` lists the wares, tags or damage types that it
   * suits, and `dice` are added to a hit.
   */
  weapon?: { only?: string[]; dice?: string };
  ward?: Ward;
  /** Its numbers are the caster's, whoever it is aimed at. A range of "self" says the same. */
  onCaster?: boolean;
  /** It ends with the first roll that it counts on. */
  oneRoll?: boolean;
  /** The name of the spell that it is a form of. The two count once on one target. */
  sameAs?: string;
  reverse?: Pick<Spell, 'name' | 'text' | 'dice' | 'duration' | 'lasts'>;
}

export interface Casting {
  kind: 'arcane' | 'divine';
  list: string;
  /** Whether the class casts only what it has learned, anything on its list, or only from what it carries. */
  knows: 'book' | 'list' | 'held';
  /** slots[class level − 1][spell level]; null where that spell level is out of reach. */
  slots?: (number | null)[][];
  ability?: string;
}

export interface Feature {
  /** What its uses are kept under, if not its name. */
  id?: string;
  name: string;
  text?: string;
  /** The class level that brings it. */
  level?: number;
  modifiers?: Modifier[];
  /** A formula: how often it can be used between two nights' rest. */
  uses?: string;
}

/** What a class or a race may not be or use. The lists hold kinds of gear, as `isOfKind` knows them. */
export interface Limits {
  /** The highest scores that it takes. */
  atMost?: Record<string, number>;
  /** The only weapons that it may use. */
  weapons?: string[];
  barred?: string[];
}

/** Each array holds one figure per class level, starting at 1. The last figure stands for any level beyond. */
export interface CharacterClass extends Removable, Limits {
  id: string;
  name: string;
  text?: string;
  hitDie: number;
  /** Its length is the top level. A profession, which has no levels, has none. */
  xp: number[];
  attack: number[];
  /** By the save's id: a target or a bonus, as the game rolls its saves. */
  saves: Record<string, number[]>;
  /** The lowest scores that it takes. */
  requires?: Record<string, number>;
  prime?: string[];
  casting?: Casting;
  features?: Feature[];
  /** By the skill's id, in games where skills come with the level. */
  skills?: Record<string, number[]>;
  /** In games where skills are bought: the points per level, and the skills that come cheap. */
  skillPoints?: number;
  classSkills?: string[];
  /** Ids of the wares that it starts with, in games where a profession gives them. */
  kit?: string[];
  tags?: string[];
  /** Figures that only one game reads. */
  figures?: Record<string, number>;
}

export interface Race extends Removable, Limits {
  id: string;
  name: string;
  text?: string;
  /** Added to the scores once, at creation. */
  scores?: Record<string, number>;
  requires?: Record<string, number>;
  /** The only classes open to it. */
  classes?: string[];
  /** The kinds of weapon that take it both hands. */
  bothHands?: string[];
  /** By kind of gear: what it weighs in this race's size, as a multiple. */
  weighs?: Record<string, number>;
  features?: Feature[];
  tags?: string[];
  figures?: Record<string, number>;
}

/** A skill that a rule adds. The game decides how it is rolled. */
export interface Skill extends Removable {
  id: string;
  name: string;
  text?: string;
  ability?: string;
  /** The untrained rating, where the game has one. */
  start?: number;
  tags?: string[];
}

export function atLevel<T>(figures: readonly T[] | undefined, level: number): T | undefined {
  return figures?.[Math.min(Math.max(level, 1), figures.length) - 1];
}
