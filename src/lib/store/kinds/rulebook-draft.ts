import { RulebookDataSchema, type RulebookData } from '../../rules/rulebook-data';
import { database, write } from '../database';
import { recordsOf, type Kind, type Place } from '../records';

/** Changes that are not yet a revision, under the id of the one that they started from. Nobody plays a draft. */
export const kind: Kind<RulebookData> = {
  name: 'draft',
  schema: RulebookDataSchema,
  idOf: ({ id }) => id,
  titleOf: ({ name }) => `Changes to ${name}`
};

export const drafts = recordsOf(kind);

/** For a draft that holds nothing of its own any more, and so has no place in the bin. */
export function forgetDraft(id: string): Promise<void> {
  return write([kind.name], () => database.records.delete([kind.name, id]));
}

/** A rulebook with its changes. The `saved` revision stands for a draft that has none. */
export function draftOf(
  id: string,
  saved: RulebookData | undefined,
  hasChanges: (draft: RulebookData) => boolean
): Place<RulebookData> {
  return {
    ...drafts.at(id),
    get: async () => (await drafts.get(id)) ?? saved,
    update: (change) =>
      write([], async () => {
        const draft = await drafts.update(id, (stored) => change(stored ?? saved));
        if (!saved || hasChanges(draft)) return draft;
        await forgetDraft(id);
        return saved;
      })
  };
}
