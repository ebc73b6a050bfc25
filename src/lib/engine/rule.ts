import type * as v from 'valibot';
import type { Option } from '../dice/questions';
import type { Row, Table } from '../tables/table';
import type { Condition } from './condition';
import type {
  CarriedMonster,
  CharacterClass,
  Choice,
  Coin,
  Feature,
  ItemCounter,
  Race,
  Save,
  Score,
  Skill,
  Spell
} from './content';
import type { ItemType, MagicItem, Traits } from './wares';
import type { Editor } from './edits';
import type { Reactions } from './events';
import type { FoeRules } from './foes';
import type { Aid, Award } from './hand-out';
import type { Amendment, CreationStep, Move, Request } from './move';
import type { Play } from './play/play';
import type { Procedure } from './procedures';
import type { Setting, Settings } from './setting';
import type { Attack } from './sheet/attacks';
import type { Gear } from './sheet/gear';
import type { Caster, KnownSpell } from './sheet/magic';
import type { PoolDefinition } from './sheet/pools';
import type { Facts, Sheet } from './sheet/sheet';
import type { SheetModifier, StatDefinition } from './sheet/stat';

export type Tone = 'good' | 'bad' | 'neutral';

/** What a rule keeps in the character. Read it with `sheet.state`, and change it with `play.state`. */
export interface RuleState<T> {
  id: string;
  schema: v.GenericSchema<unknown, T>;
  initial: T;
}

export function ruleState<S extends v.GenericSchema>(
  id: string,
  schema: S,
  initial: v.InferOutput<S>
): RuleState<v.InferOutput<S>> {
  return { id, schema, initial };
}

/** A row of buttons on the Play screen. A tap plays `move` with `{ value }`. */
export interface Toggle {
  name: string;
  options: Option[];
  value: string;
  move: string;
}

/** A move with its arguments, ready for one tap. */
export interface Offer {
  name: string;
  request: Request;
}

/** Stands at the top of the Play screen. */
export interface Banner {
  title: string;
  text?: string;
  /** A big figure, such as the rounds left. */
  figure?: string;
  tone: Tone;
  offers?: Offer[];
}

/** A switch, or with `choices` a pick, that the player can set before a roll or a move. */
export interface MoveOption {
  id: string;
  name: string;
  /** "attack", "saves", "checks", "skills", one number's id, or a move's id, such as "damage", "cast" or "rest". */
  on: string;
  choices?: Option[];
  hint?: string;
}

export type Chosen = Record<string, string | boolean | undefined>;

/** What the rule that rolled a table knows, such as the weapon fumbled. Empty for a row applied by hand. */
export type Occasion = Record<string, string | number | undefined>;

export interface SpellPrice {
  text: string;
  ready: boolean;
  /** It waits in a slot of its own, and is listed before the rest. */
  prepared?: boolean;
}

/** What a rule says of the order of a fight, beyond each one's own initiative. */
export interface TurnOrder {
  by?: 'sides' | 'together';
  phases?: string[];
  /** Among those who act together, the higher goes first. */
  rank?(sheet: Sheet): number;
  /** 1 to act before everyone else, and −1 after. */
  lead(sheet: Sheet): number;
}

export type Content<T> = T[] | ((settings: Settings) => T[]);

export function listed<T>(content: Content<T> | undefined, settings: Settings): T[] {
  return typeof content === 'function' ? content(settings) : (content ?? []);
}

/**
 * A house rule, a base game and the engine's own core all have this shape. Where two give the same id, the
 * game wins over the core, and a house rule over the game.
 */
export interface Rule extends Editor {
  id: string;
  name: string;
  /** The rule in our own words. Blank lines part the paragraphs. A default without any is not listed. */
  text: string;
  /** What Tankard decided where the author was silent. */
  rulings?: string[];
  /** Whose work it is, and under what licence. */
  credit?: string;
  /** It was compiled from data. */
  isPack?: boolean;
  /** The procedures that it owns. */
  fills?: Procedure[];
  /** Nobody fights on with no health left, even one whose death the GM has waived. */
  fallsAtZero?: boolean;
  /** Capabilities, and the ids of the game and the rules that it builds on. */
  needs?: string[];
  /** The ids that it defines again on purpose. Any other id that two rules define is a fault. */
  replaces?: string[];
  /** Rules that come with this one: each is in force while none of its procedures is filled. */
  defaults?: Rule[];
  settings?: Setting[];
  state?: RuleState<unknown>;
  /** For a rule whose state is a count of the time passed: the seconds until it acts, or nothing while it stands still. */
  dueIn?(sheet: Sheet): number | undefined;
  /** Other names for numbers, whole ("save.poison") or as one part of an id ("con"). */
  aliases?: Record<string, string>;

  scores?: Content<Score>;
  saves?: Content<Save>;
  coins?: Content<Coin>;
  choices?: Content<Choice>;
  itemCounters?: Content<ItemCounter>;
  classes?: Content<CharacterClass>;
  races?: Content<Race>;
  skills?: Content<Skill>;
  wares?: Content<ItemType>;
  /** A long list that only some screens read, so it is loaded when they ask. */
  magicItems?(): Promise<{ default: MagicItem[] }>;
  /** For the GM alone: no player's screen shows them. */
  monsters?: CarriedMonster[];
  spells?: Content<Spell>;
  tables?: Content<Table>;
  conditions?: Content<Condition>;
  /** By table id: what a row does to the character that it is applied to. */
  rowEffects?: Record<string, (play: Play, row: Row, occasion: Occasion) => void>;

  // These five say which numbers exist, so they read facts; a figure that needs the sheet is a function.
  stats?(facts: Facts): StatDefinition[];
  pools?(facts: Facts): PoolDefinition[];
  modifiers?(facts: Facts): SheetModifier[];
  attacks?(attacks: Attack[], facts: Facts): Attack[];
  features?(facts: Facts): Feature[];

  /** Changes how a number that another part defines is shown or rolled. */
  restate?(stat: StatDefinition, facts: Facts): StatDefinition;
  /** The value of a name in a formula that is neither a number nor a pool, if this rule knows it. */
  names?(name: string, sheet: Sheet): number | undefined;
  /** The ids of the spells that can be cast from what is carried. */
  heldSpells?(sheet: Sheet): string[];
  casters?(casters: Caster[], sheet: Sheet): Caster[];
  spellPrice?(spell: KnownSpell, sheet: Sheet): SpellPrice | undefined;
  /** Rewrites the words under the name, such as "Fighter 3". */
  title?(title: string, sheet: Sheet): string;
  /** What the shop and the gear list should warn this character of: "not proficient". */
  cautions?(item: Gear, sheet: Sheet): string[];
  /** Why this character cannot wear or wield an item at all. */
  misfits?(item: Gear, sheet: Sheet): string[];
  /** Whether a class or a race may use a weapon or armour, whatever the book says. A no outweighs a yes. */
  armRulings?: ((
    limited: CharacterClass | Race,
    arm: Traits & { name: string; ware?: string },
    facts: Facts
  ) => boolean | undefined)[];
  toggles?(sheet: Sheet): Toggle[];
  banners?(sheet: Sheet): Banner[];
  options?(sheet: Sheet): MoveOption[];

  moves?: Record<string, Move>;
  amendments?: Record<string, Amendment>;
  /** By their kind: what to do with the awards in a GM's hand-out. */
  awards?: Record<string, (play: Play, award: Award) => void>;
  /** By id: what an ally's move does to this character. */
  aids?: Record<string, (play: Play, aid: Aid) => void>;
  turnOrder?: TurnOrder[];
  foes?: FoeRules[];
  on?: Reactions;
  creation?: CreationStep[];
  /** How many characters a player starts with, and plays together. */
  band?(setting: Settings): number;
  /** Asks what the rule needs to know of a character who was made without it. */
  switchedOn?(play: Play): void;
}

/** A rule, and the few constants that only a whole game has. */
export interface Game extends Rule {
  /** Left out by a game whose scores give no modifiers. */
  abilityModifier?(score: number): number;
  /** In seconds. */
  round: number;
  /** The id of the coin that prices are told in. */
  standardCoin: string;
  /** How many coins weigh one of its unit, in a game where they weigh anything. */
  coinsPerWeight?: number;
  /** How many coins fill a slot, in a game where they do. */
  coinsPerSlot?: number;
  /** The ids of tables. A suggested name is one row of each. */
  nameTables?: string[];
  /** A roll that only equals its target fails. */
  tiesFail?: boolean;
  /** The data that it was compiled from. */
  source?: object;
  /** Left out where load is not told by weight. */
  weightUnit?: string;
  /** The types of bonus that a player can give a modifier, in a game where one type does not stack. */
  bonusTypes?: string[];
  /** Which of those a magic weapon's bonus is. */
  magicBonusType?: string;
  /** The tags that its rules look for, as switches on an item of the player's own. */
  itemTags?: Option[];
  /** Each attack starts from a skill (see `Attack.from`), so there is no attack bonus. */
  attacksBySkill?: boolean;
  /** What a spell's level is called, in a game where it is only a price: "Power". */
  spellLevelName?: string;
  /** The damage of bare hands. */
  unarmed: string;
}
