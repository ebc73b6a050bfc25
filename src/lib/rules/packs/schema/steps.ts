import * as v from 'valibot';
import { Count, Line, listOf, Prose } from '../../../engine/values';

/** What a move does, as data. A reference or a formula may be blank, so that unfinished work can be kept. */

export const Formula = Line;
const Reference = Line;

export const DurationSchema = v.object({
  amount: Formula,
  unit: v.picklist(['rounds', 'minutes', 'turns', 'hours', 'days'])
});

const compare = v.object({
  is: v.literal('compare'),
  left: Formula,
  sign: v.picklist(['>=', '>', '=', '<', '<=']),
  right: Formula
});
const has = v.object({ is: v.picklist(['has', 'lacks']), condition: Reference });
const carries = v.object({ is: v.literal('carries'), item: Reference });
const belongs = v.object({ is: v.picklist(['class', 'race']), id: Reference });

/** Can be read off the sheet. */
export const FactSchema = v.variant('is', [compare, has, carries, belongs]);

/** May also take a roll or the player's word. */
const TestSchema = v.variant('is', [
  ...FactSchema.options,
  v.object({ is: v.literal('roll'), stat: Reference, bonus: Formula, dc: Formula }),
  v.object({ is: v.literal('asked'), question: Line })
]);

const ActionSchema = v.variant('do', [
  v.object({ do: v.picklist(['pay', 'add', 'subtract', 'set']), target: Reference, amount: Formula }),
  v.object({ do: v.picklist(['damage', 'heal', 'roll']), amount: Formula }),
  v.object({ do: v.picklist(['use-die', 'reset', 'climb', 'descend']), target: Reference }),
  v.object({ do: v.literal('gain'), condition: Reference, lasts: v.optional(DurationSchema) }),
  v.object({ do: v.literal('lose'), condition: Reference }),
  v.object({ do: v.literal('table'), table: Reference, bonus: Formula }),
  v.object({ do: v.picklist(['use-item', 'give-item']), item: Reference }),
  v.object({ do: v.literal('wait'), lasts: DurationSchema }),
  v.object({ do: v.picklist(['say', 'ask', 'die']), text: Prose }),
  /** In a copy of a built-in table: whatever that table's row does. */
  v.object({ do: v.literal('built-in'), table: Reference, row: Count })
]);

export type Duration = v.InferOutput<typeof DurationSchema>;
export type Fact = v.InferOutput<typeof FactSchema>;
export type Test = v.InferOutput<typeof TestSchema>;
export type Action = v.InferOutput<typeof ActionSchema>;

export interface Branch {
  do: 'if';
  test: Test;
  yes: Step[];
  no: Step[];
}

export type Step = Action | Branch;

export const DEEPEST_BRANCH = 5;

function stepsWithin(depth: number): v.GenericSchema<unknown, Step[]> {
  if (depth === 0) return listOf(ActionSchema);
  const inner = stepsWithin(depth - 1);
  const branch = v.object({ do: v.literal('if'), test: TestSchema, yes: inner, no: inner });
  return listOf(v.variant('do', [ActionSchema, branch]));
}

export const StepsSchema = stepsWithin(DEEPEST_BRANCH);
