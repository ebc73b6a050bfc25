import type { RulebookRef } from '../../engine/character';
import { RulebookDataSchema, type RulebookData } from '../../rules/rulebook-data';
import type { Kind } from '../kind';

export function keyOf({ id, revision }: RulebookRef): string {
  return `${id}@${revision}`;
}

/** Each revision is a record of its own, so a character plays on under the one that it accepted. */
export const kind: Kind<RulebookData> = {
  name: 'rulebook',
  schema: RulebookDataSchema,
  idOf: keyOf,
  titleOf: ({ name, revision }) => `${name}, revision ${revision}`,
  immutable: true
};
