import { RulebookRefSchema } from '$lib/engine/character';
import { setting } from '$lib/store/settings';
import * as v from 'valibot';
import { AnswersSchema } from '../session/job';

const CreationDraftSchema = v.object({
  rulebook: RulebookRefSchema,
  mode: v.picklist(['guided', 'paper']),
  answers: AnswersSchema,
  /** Where each of the player's own answers stands among the app's dice, for going back a step. */
  marks: v.array(v.number())
});

/** A character that is being made step by step. */
export type CreationDraft = v.InferOutput<typeof CreationDraftSchema>;

export const storedDraft = setting('new-character', CreationDraftSchema, undefined);

/** What has been entered at each step is held under this name until the next character is begun. */
export const ENTERED = 'creation';
