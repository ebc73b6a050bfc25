import * as v from 'valibot';
import type { Removable } from './edits';
import { ModifierSchema } from './modifier';
import { Amount, Count, Id, Line, listOf, Prose, recordOf, Whole } from './values';

/** What a thing is, whether it is in a shop, in a catalogue of treasure, or owned. */

const WeaponSchema = v.object({
  damage: Line,
  /** "slashing", "piercing" or "bludgeoning"; more than one where the wielder chooses. */
  types: listOf(Id),
  melee: v.optional(v.boolean()),
  /** Range bands in feet. A weapon that has any can shoot or be thrown. */
  range: v.optional(listOf(Whole)),
  /** The tag of the ware that each shot spends. */
  ammo: v.optional(Id),
  twoHanded: v.optional(v.boolean()),
  length: v.optional(v.picklist(['short', 'medium', 'long'])),
  threat: v.optional(Whole),
  multiplier: v.optional(Whole)
});

const ArmourSchema = v.object({
  /** Added to the unarmoured AC, or, in a game without AC, the damage that it stops. */
  bonus: Whole,
  /** An "extra", such as a helmet, is worn beside a suit and adds to it. */
  kind: v.picklist(['light', 'medium', 'heavy', 'shield', 'extra'])
});

const LastsSchema = v.object({
  amount: Line,
  unit: v.picklist(['rounds', 'minutes', 'turns', 'hours', 'days'])
});

const LightSchema = v.object({
  seconds: Whole,
  /** A time that is rolled at each lighting, in place of those seconds. */
  rolled: v.optional(LastsSchema),
  /** The ware that one lighting uses up. Without it, the light is its own fuel. */
  fuel: v.optional(Id)
});

/** One thing that using an item does. Its dice, time and modifiers take the place of its spell's. */
const PowerSchema = v.object({
  /** Tells it from the item's other powers. */
  name: v.optional(Line),
  /** The charges that it spends, of an item that has any: 1 unless given. */
  cost: v.optional(Count),
  /** It works once, and the item goes with its last power. */
  once: v.optional(v.boolean()),
  /** It acts on whoever uses it: "healing" dice heal them, and "damage" dice hurt them. */
  self: v.optional(v.boolean()),
  /** The only classes that it does anything for. */
  classes: v.optional(listOf(Id)),
  spell: v.optional(Id),
  /** The caster level: 1 unless given. */
  level: v.optional(Count),
  dice: v.optional(v.object({ formula: Line, of: Line })),
  lasts: v.optional(LastsSchema),
  modifiers: v.optional(listOf(ModifierSchema)),
  /** What its user gains, for as long as it lasts. */
  condition: v.optional(Id),
  /** Its user makes this save, such as "poison", or dies. */
  saveOrDie: v.optional(Id)
});

/** What is not known of a thing until it is identified. Its own name, text and ware are what it passes for. */
const SecretSchema = v.object({
  /** Left out where only the GM knows. */
  name: v.optional(Line),
  text: v.optional(Prose),
  ware: v.optional(Id),
  tags: v.optional(listOf(Id)),
  /** By which the GM can tell its name later. */
  mark: v.optional(Id),
  /** It has been worn or wielded, so its numbers count. */
  tried: v.optional(v.boolean())
});

/** Whatever a catalogue ware can say about itself, and so whatever a player can change on one item. */
export const TraitsSchema = v.object({
  /** Of one piece, in the game's unit. */
  weight: v.optional(Amount),
  /** What it, or a bundle of it, fills in a game of slots. */
  slots: v.optional(Count),
  /** How many pieces make a bundle, which is what one purchase gives. */
  bundle: v.optional(v.pipe(Count, v.minValue(1))),
  text: v.optional(Prose),
  /** Words that rules look for: "wooden", "metal", "oversized", "treasure", "arrows", "crossbow". */
  tags: v.optional(listOf(Id)),
  weapon: v.optional(WeaponSchema),
  /** Of ammunition: its damage, in place of the weapon's. */
  shot: v.optional(Line),
  armour: v.optional(ArmourSchema),
  light: v.optional(LightSchema),
  /** Makes it a container. In the game's unit of weight, or in slots if it has none; 0 for no stated limit. */
  capacity: v.optional(Amount),
  /** Makes it a place: a container whose load its owner does not carry. */
  placeKind: v.optional(v.picklist(['mount', 'vehicle', 'bank', 'stash', 'fund'])),
  /** Of one piece of treasure, in the game's smallest coin. */
  worth: v.optional(Count),
  /** Apply while it is worn or in hand. On a weapon, those to attack and damage touch only that weapon. */
  modifiers: v.optional(listOf(ModifierSchema)),
  /** Magic: to a weapon's or a shot's attack and damage, to armour's value, or else to defence and saves. */
  bonus: v.optional(Whole),
  powers: v.optional(listOf(PowerSchema)),
  /** When its charges or its usage die come back. */
  refill: v.optional(v.picklist(['night', 'fight', 'game-night'])),
  /** A curse is hidden until the thing is worn or wielded. From then it clings, until it is lifted. */
  curse: v.optional(v.picklist(['hidden', 'known', 'lifted'])),
  secret: v.optional(SecretSchema),
  /** Figures that only one game reads, such as "max-dex", and the item's counters. */
  figures: v.optional(recordOf(Amount))
});

export type Traits = v.InferOutput<typeof TraitsSchema>;
export type Power = v.InferOutput<typeof PowerSchema>;
export type Weapon = v.InferOutput<typeof WeaponSchema>;

export interface ItemType extends Traits, Removable {
  id: string;
  name: string;
  category: string;
  /** Of one bundle, in the game's smallest coin. */
  price: number;
  /** It is found, and never bought. */
  unsold?: boolean;
  /** What it passes for until it is identified. */
  looks?: string;
}

/** The spells on a scroll, which are drawn as it is found. */
export interface ScrollSpells {
  count: number;
  /** One is drawn for the whole scroll. A list that is named twice is twice as likely. */
  lists: string[];
  /** For each spell level from 1, the highest face that gives it. The last is the size of the die. */
  levels: number[];
}

/** An entry in a catalogue of things that are found. What is made from it needs the catalogue no more. */
export interface MagicItem extends Traits {
  id: string;
  name: string;
  category: string;
  /** What it passes for until it is identified: its ware's name unless given. */
  looks?: string;
  /** The ware that it is a kind of. Of several, a die picks one, whose name replaces the `*` in `named`. */
  wares?: string[];
  named?: string;
  /** Dice for how many pieces, and for its charges. */
  count?: string;
  charges?: string;
  spells?: ScrollSpells;
}
