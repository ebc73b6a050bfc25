import { RulebookDataSchema, type RulebookData } from '../../rules/rulebook-data';
import { database, write } from '../database';
import { recordsOf, type Kind } from '../records';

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
