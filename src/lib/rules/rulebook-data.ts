import * as v from 'valibot';
import { SettingValueSchema } from '../engine/setting';
import { Count, Id, Line, listOf, recordOf } from '../engine/values';
import { PackSchema } from '../packs/schema';

/** A rulebook as it is stored and shared. An id and a revision together never change their meaning. */
export const RulebookDataSchema = v.object({
  id: Id,
  revision: Count,
  name: Line,
  game: Id,
  /** The house rules that are on. */
  rules: listOf(Id),
  settings: recordOf(SettingValueSchema),
  /** The house rules that the group wrote. */
  packs: v.optional(listOf(PackSchema))
});

export type RulebookData = v.InferOutput<typeof RulebookDataSchema>;
