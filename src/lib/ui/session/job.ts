import { appDice, type Answerer } from '$lib/dice/asking';
import type { Answer, Reply } from '$lib/dice/questions';
import { blankCharacter, RulebookRefSchema } from '$lib/engine/character';
import type { Witnessed } from '$lib/engine/moves/retainers';
import { amend, play, type Played } from '$lib/engine/play/run';
import type { Rulebook } from '$lib/engine/rulebook';
import { openCharacter, type StoredCharacter } from '$lib/store/characters';
import type { Change, Result } from '$lib/store/commit';
import { StoreError } from '$lib/store/errors';
import { rulebookFor } from '$lib/store/rulebooks';
import { setting, type Setting } from '$lib/store/settings';
import * as v from 'valibot';
import { appDie } from './die';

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
export function pendingJob(characterId: string): Setting<Job | undefined> {
  return setting(`pending-move:${characterId}`, JobSchema, undefined);
}

export function pendingOf({ steps }: Job): Setting<Job | undefined> {
  const owner = steps.find(({ witnesses }) => witnesses) ?? steps[0];
  return pendingJob(owner?.characterId ?? '');
}

export function showTo(step: Step, { character, entry }: Result): void {
  const seen: Witnessed = { name: character.name, lines: entry.lines, changes: entry.changes };
  step.request.args = { ...step.request.args, seen };
}

/** What a step is played on. A character that is being made is not stored yet. */
export interface Footing {
  rulebook: Rulebook;
  stored?: StoredCharacter;
}

export async function footingOf({ characterId, isNew, rulebook }: Step): Promise<Footing> {
  if (isNew && rulebook) return { rulebook: await rulebookFor(rulebook) };
  const stored = await openCharacter(characterId);
  if (!stored) throw new StoreError('missing', 'This character has been deleted. Look in the bin.');
  return { stored, rulebook: await rulebookFor(rulebook ?? stored.character.rulebook) };
}

export function playStep(
  step: Step,
  { rulebook, stored }: Footing,
  answers: readonly Answer[],
  answerer?: Answerer
): Played {
  const character = stored?.character ?? blankCharacter(step.characterId, rulebook);
  if (!step.amendment) return play(rulebook, character, step.request, answers, answerer);
  if (stored?.undo?.id !== step.amendment.of)
    return { status: 'refused', reason: 'That is no longer the last thing done.' };
  return amend(rulebook, character, stored.undo, step.amendment.id, answers, answerer);
}

export function nameOf({ request, amendment }: Step, { rulebook }: Footing): string {
  const named = amendment ? rulebook.amendments.get(amendment.id) : rulebook.moves.get(request.move);
  return named?.name ?? 'Move';
}

/** If another tab has changed the character meanwhile, the step is played again with the same answers. */
export function changeOf(step: Step, { rulebook, stored }: Footing, { character, entry }: Result): Change {
  const replay: Change['replay'] = (newer) => {
    const again = playStep(step, { rulebook, stored: newer }, entry.answers, appDice(appDie));
    return again.status === 'done' ? again : undefined;
  };
  return { rulebook, character, entry, base: stored?.revisions, replay };
}
