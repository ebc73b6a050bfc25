import type { Reply } from '$lib/dice/questions';
import { RulebookRefSchema } from '$lib/engine/character';
import type { Shape } from '$lib/store/format';
import * as v from 'valibot';

export const AnswersSchema = v.array(
  v.object({ to: v.string(), value: v.custom<Reply>((reply) => reply !== null) })
);

const StepSchema = v.object({
  characterId: v.string(),
  request: v.object({
    move: v.string(),
    args: v.optional(v.custom<object>((args) => typeof args === 'object'))
  }),
  /** Makes the step an amendment of the journal entry `of`, which played `request`. */
  amendment: v.optional(v.object({ id: v.string(), of: v.string() })),
  /** The rulebook to play under, if not the character's own. */
  rulebook: v.optional(RulebookRefSchema),
  /** The step makes the character, under `rulebook`. */
  isNew: v.optional(v.boolean()),
  /** The move is given, as `seen`, what the step before it did. The job is then this character's. */
  witnesses: v.optional(v.boolean()),
  answers: v.optional(AnswersSchema)
});

const JobSchema = v.object({ id: v.string(), steps: v.array(StepSchema) });

/** One character's move. */
export type Step = v.InferOutput<typeof StepSchema>;
/** Steps that are saved, and undone, together. Its id becomes that of their journal entries. */
export type Job = v.InferOutput<typeof JobSchema>;

/** Where a job waits while it has a question open, under its first character. */
export function pendingShape(characterId: string): Shape<Job> {
  return { name: `pending-move:${characterId}`, schema: JobSchema };
}
