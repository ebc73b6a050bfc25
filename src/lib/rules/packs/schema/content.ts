import * as v from 'valibot';
import { TraitsSchema } from '../../../engine/content';
import { ModifierSchema } from '../../../engine/modifier';
import { Amount, Count, Id, Line, listOf, Prose, recordOf, Whole } from '../../../engine/values';
import { MAX_ROWS, TABLE_ROLES } from '../../../tables/table';
import { DurationSchema, Formula, StepsSchema } from './steps';

/** Content in the engine's own shapes. A part that has the id of a built-in one replaces it. */

export const named = { id: Id, name: Line, text: v.optional(Prose) };
export const Modifiers = listOf(ModifierSchema);

const Figures = v.optional(recordOf(Amount));
const Tags = v.optional(listOf(Id));

const RowSchema = v.object({
  min: v.nullable(Whole),
  max: v.nullable(Whole),
  title: v.optional(Line),
  text: Prose,
  then: Tags,
  steps: v.optional(StepsSchema)
});

const table = v.object({
  kind: v.literal('table'),
  ...named,
  die: Formula,
  rows: v.pipe(v.array(RowSchema), v.maxLength(MAX_ROWS, 'A table can hold 10,000 rows at most.')),
  deck: v.optional(v.boolean()),
  role: v.optional(v.picklist(TABLE_ROLES)),
  gives: v.optional(v.picklist(['every-match', 'each-by-chance']))
});

const reference = v.object({
  kind: v.literal('reference'),
  ...named,
  columns: listOf(Prose),
  cells: listOf(listOf(Prose))
});

const item = v.object({
  kind: v.literal('item'),
  ...TraitsSchema.entries,
  ...named,
  category: Line,
  price: Count,
  bundle: v.optional(Count),
  /** What using it does. */
  steps: StepsSchema,
  usedUp: v.optional(v.boolean())
});

const SpellDice = v.optional(v.object({ formula: Formula, of: Line }));

const spell = v.object({
  kind: v.literal('spell'),
  ...named,
  levels: recordOf(Count),
  range: v.optional(Line),
  duration: v.optional(Line),
  lasts: v.optional(DurationSchema),
  dice: SpellDice,
  modifiers: v.optional(Modifiers),
  weapon: v.optional(v.object({ only: v.optional(listOf(Id)), dice: v.optional(Formula) })),
  ward: v.optional(
    v.object({
      stops: v.optional(Formula),
      perDie: v.optional(v.boolean()),
      wearsOut: v.optional(v.boolean()),
      only: v.optional(Line)
    })
  ),
  onCaster: v.optional(v.boolean()),
  oneRoll: v.optional(v.boolean()),
  sameAs: v.optional(Line),
  reverse: v.optional(v.object({ name: Line, text: v.optional(Prose), dice: SpellDice })),
  /** What casting it does to the caster. */
  steps: StepsSchema
});

const skill = v.object({
  kind: v.literal('skill'),
  ...named,
  ability: v.optional(Id),
  start: v.optional(Whole),
  tags: Tags
});

const FeatureSchema = v.object({
  name: Line,
  text: v.optional(Prose),
  level: v.optional(Count),
  modifiers: v.optional(Modifiers),
  uses: v.optional(Formula)
});

const people = {
  ...named,
  requires: v.optional(recordOf(Whole)),
  features: listOf(FeatureSchema),
  tags: Tags,
  figures: Figures
};

const race = v.object({ kind: v.literal('race'), ...people, scores: v.optional(recordOf(Whole)) });

const CastingSchema = v.object({
  kind: v.picklist(['arcane', 'divine']),
  list: Id,
  knows: v.picklist(['book', 'list', 'held']),
  slots: v.optional(listOf(listOf(v.nullable(Count)))),
  ability: v.optional(Id)
});

const characterClass = v.object({
  kind: v.literal('class'),
  ...people,
  hitDie: Count,
  xp: listOf(Count),
  attack: listOf(Whole),
  saves: recordOf(listOf(Whole)),
  prime: Tags,
  casting: v.optional(CastingSchema),
  skills: v.optional(recordOf(listOf(Amount))),
  skillPoints: v.optional(Count),
  classSkills: Tags,
  kit: Tags
});

export const contentSchemas = [table, reference, item, spell, skill, race, characterClass] as const;
