import * as v from 'valibot';
import { TraitsSchema } from './wares';
import { ModifierSchema } from './modifier';
import { HOUR } from './time';
import { Amount, Count, Id, Line, listOf, Prose, recordOf, Whole } from './values';

/** A character is facts alone: choices and current values. Every other number is derived by the sheet. */

const Seconds = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const Choices = recordOf(listOf(Line));

/** A level keeps all that it gave, so that losing it takes back exactly that. */
const LevelSchema = v.object({
  class: v.optional(Id),
  /** The hit die's size, and what it gave. */
  die: v.optional(Count),
  roll: v.optional(Count),
  /** A class level that does not count towards `level`. */
  free: v.optional(v.boolean()),
  /** It came from a paper sheet, whose scores hold what it added to them. */
  copied: v.optional(v.boolean()),
  /** Inputs as they stood on its day: `con.mod`, `int`. */
  at: recordOf(Amount),
  /** What it added to the lasting numbers. */
  gains: recordOf(Amount),
  choices: Choices
});

/** An item names its ware, and stores only the traits in which it differs from it. */
export const ItemSchema = v.object({
  id: Count,
  name: Line,
  ware: v.optional(Id),
  count: Count,
  /** "slung" is put aside for a two-handed weapon, and comes back to hand after it. "away" is not carried. */
  place: v.picklist(['pack', 'hand', 'worn', 'slung', 'away']),
  inside: v.optional(Count),
  /** What a container holds, beside the items inside it. */
  coins: v.optional(recordOf(Count)),
  /** Treasure that has given its XP. */
  counted: v.optional(v.boolean()),
  ...TraitsSchema.entries
});

/** One case of a condition. It freezes while its rule is off. */
export const EffectSchema = v.object({
  id: Count,
  rule: Id,
  condition: Id,
  name: v.optional(Line),
  /** Seconds until it ends, and until it next acts. */
  left: v.optional(Seconds),
  tick: v.optional(Seconds),
  /** Only time spent resting counts. */
  rest: v.optional(v.boolean()),
  modifiers: v.optional(listOf(ModifierSchema)),
  data: v.optional(recordOf(v.union([Amount, Line, v.boolean()])))
});

const OwnSpellSchema = v.object({
  id: Id,
  name: Line,
  level: Count,
  text: v.optional(Prose),
  dice: v.optional(Line)
});

const DeathSchema = v.object({ cause: Line, epitaph: v.optional(Line), clock: Seconds, level: Count });

export const RulebookRefSchema = v.object({ id: Id, revision: Count });

export const LONGEST_DESCRIPTION = 2000;

export const CharacterSchema = v.object({
  id: Id,
  name: Line,
  rulebook: RulebookRefSchema,
  /** Lasting numbers that no level gave: `str`, `hp.max`, `points.climb`. */
  base: recordOf(Amount),
  /** Race, trade and the like: ids, or any words where the choice is only text. */
  choices: Choices,
  levels: listOf(LevelSchema),
  xp: Count,
  pools: recordOf(Whole),
  /** What a paper sheet had beyond the derived number. Later levels and conditions still add to it. */
  adjustments: recordOf(Amount),
  overrides: recordOf(Amount),
  effects: listOf(EffectSchema),
  items: listOf(ItemSchema),
  /** The purse. */
  coins: recordOf(Count),
  /** In the smallest coin: what was found as coin and has yet to give XP, and what of the coin owned never will again. */
  treasure: v.optional(v.object({ found: Count, counted: Count })),
  spells: listOf(Id),
  ownSpells: listOf(OwnSpellSchema),
  /** Each rule's own state, kept while the rule is off. */
  rules: recordOf(v.unknown()),
  pinned: listOf(Id),
  notes: listOf(v.object({ id: Count, text: Prose })),
  /** Seconds since the midnight that began day 1. */
  clock: Seconds,
  /** How far the clock has been set by hand, in all. That is not time passed. */
  clockSetBy: v.optional(v.pipe(v.number(), v.safeInteger())),
  fight: v.optional(v.object({ since: Seconds, initiative: v.optional(Whole) })),
  deaths: listOf(DeathSchema),
  retainer: v.optional(v.object({ master: Id, share: Amount, loyalty: Whole })),
  /** Shared by characters who were made, and are played, together. */
  band: v.optional(Id),
  /** The retainer who carried on after this character's death, and the other way about. */
  heir: v.optional(Id),
  heirOf: v.optional(Id),
  /** The ids of the hand-outs accepted, so that none pays twice. */
  received: listOf(Id),
  /** Items, effects and notes are numbered from here, so that a replayed move makes the same ids. */
  nextId: Count,
  description: v.optional(v.pipe(v.string(), v.maxLength(LONGEST_DESCRIPTION)))
});

export type Character = v.InferOutput<typeof CharacterSchema>;
export type Level = v.InferOutput<typeof LevelSchema>;
export type Item = v.InferOutput<typeof ItemSchema>;
export type Effect = v.InferOutput<typeof EffectSchema>;
export type OwnSpell = v.InferOutput<typeof OwnSpellSchema>;
export type Death = v.InferOutput<typeof DeathSchema>;
export type RulebookRef = v.InferOutput<typeof RulebookRefSchema>;

export function blankCharacter(id: string, rulebook: RulebookRef): Character {
  return {
    id,
    name: '',
    rulebook: { id: rulebook.id, revision: rulebook.revision },
    base: {},
    choices: {},
    levels: [],
    xp: 0,
    pools: {},
    adjustments: {},
    overrides: {},
    effects: [],
    items: [],
    coins: {},
    spells: [],
    ownSpells: [],
    rules: {},
    pinned: [],
    notes: [],
    clock: 8 * HOUR,
    deaths: [],
    received: [],
    nextId: 1
  };
}

export function isDead(character: Character): boolean {
  return character.effects.some((effect) => effect.condition === 'dead');
}

export function raceOf(character: Character): string | undefined {
  return character.choices.race?.[0];
}

export function levelOf(character: Character): number {
  return character.levels.filter((level) => !level.free).length;
}
