import * as v from 'valibot';
import { Count, Id, Line, listOf, Prose } from '../../../engine/values';
import { contentSchemas, Modifiers, named } from './content';
import { DurationSchema, FactSchema, Formula, StepsSchema } from './steps';

export type { Action, Branch, Duration, Fact, Step, Test } from './steps';

/** A house rule as a group writes it: a name and some parts. It is data, and is never run as code. */

const Refill = v.optional(v.picklist(['night', 'fight', 'game-night']));

const counter = v.object({
  kind: v.literal('counter'),
  ...named,
  /** Blank for no limit. */
  max: Formula,
  starts: v.picklist(['full', 'empty']),
  /** When it goes back to where it starts. */
  refill: Refill,
  meter: v.optional(v.boolean())
});

const die = v.object({
  kind: v.literal('die'),
  ...named,
  size: Count,
  /** It steps down on this face or a lower one. */
  stepsOn: Count,
  refill: Refill
});

const ladder = v.object({
  kind: v.literal('ladder'),
  ...named,
  stages: listOf(v.object({ ...named, modifiers: Modifiers }))
});

const number = v.object({
  kind: v.literal('number'),
  ...named,
  value: Formula,
  rolled: v.optional(v.picklist(['d20-under', 'd20-over', 'd20-bonus', 'd6-under', 'd100-under']))
});

const condition = v.object({
  kind: v.literal('condition'),
  ...named,
  modifiers: Modifiers,
  lasts: v.optional(DurationSchema),
  good: v.optional(v.boolean()),
  helpless: v.optional(v.boolean()),
  stacks: v.optional(v.boolean()),
  /** Steps that come each time that a unit of time passes, and when its time runs out. */
  every: v.optional(DurationSchema.entries.unit),
  steps: StepsSchema,
  ending: StepsSchema
});

/** Modifiers that hold always, or while something is so. */
const bonus = v.object({
  kind: v.literal('bonus'),
  ...named,
  modifiers: Modifiers,
  only: v.optional(FactSchema)
});

const TriggerSchema = v.picklist([
  'button',
  'cancel-damage',
  'reroll',
  'boost',
  'before-damage',
  'damaged',
  'down',
  'healed',
  'natural-20',
  'natural-1',
  'hit',
  'failed-save',
  'casting',
  'cast',
  'night',
  'short-rest',
  'turn',
  'hour',
  'day',
  'fight-start',
  'fight-end',
  'game-night',
  'level',
  'start',
  'full',
  'empty'
]);

const move = v.object({
  kind: v.literal('move'),
  ...named,
  when: TriggerSchema,
  /** The tracker that fills or empties, or the rolls whose natural 1 or 20 counts. */
  of: v.optional(Line),
  only: v.optional(FactSchema),
  /** The words of a switch on the rest, damage, attack or spell, which the player has to set. */
  ticked: v.optional(Line),
  pinned: v.optional(v.boolean()),
  steps: StepsSchema
});

export const PartSchema = v.variant('kind', [
  counter,
  die,
  ladder,
  number,
  condition,
  bonus,
  move,
  ...contentSchemas
]);

export const PackSchema = v.object({
  id: Id,
  name: Line,
  text: Prose,
  off: v.optional(v.boolean()),
  /** The rule that it takes the place of. */
  slot: v.optional(v.picklist(['dying', 'criticals', 'casting', 'growth'])),
  parts: listOf(PartSchema)
});

export type Pack = v.InferOutput<typeof PackSchema>;
export type Part = v.InferOutput<typeof PartSchema>;
export type PartKind = Part['kind'];
export type PartOf<Kind extends PartKind> = Extract<Part, { kind: Kind }>;
export type Trigger = v.InferOutput<typeof TriggerSchema>;
