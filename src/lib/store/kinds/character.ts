import { CharacterSchema, type Character } from '../../engine/character';
import type { Kind } from '../kind';

const COPY_MARK = ' (copy)';
const LONGEST_NAME = 200;

export function copyOf(character: Character, id: string): Character {
  return { ...character, id, name: character.name.slice(0, LONGEST_NAME - COPY_MARK.length) + COPY_MARK };
}

export const kind: Kind<Character> = {
  name: 'character',
  schema: CharacterSchema,
  idOf: (character) => character.id,
  titleOf: (character) => character.name,
  journalled: true,
  copyOf
};
