import type { Character } from '../engine/character';
import { characterRow, type CharacterCopy } from './characters';
import { write } from './database';
import { newId } from './ids';
import { copyOf, kind } from './kinds/character';
import { withWritingsOf } from './notes-and-journal';
import { bareBundle, bundleOf, putBundle, putChange } from './record-rows';
import { recordsOf } from './records';

/** Moves the character and its journal to the bin. */
export function removeCharacter(id: string): Promise<void> {
  return recordsOf(kind).remove(id);
}

/** Stores a different character with the same sheet and an empty journal, and gives its id. */
export async function saveAsCopy(character: Character): Promise<string> {
  const id = newId();
  await write([kind.name], () => putChange(kind, copyOf(character, id), undefined));
  return id;
}

/**
 * Stores a character that came by code, over this phone's copy if there is one: ask first unless it is newer.
 * The old copy goes to the bin. A code holds no journal and no private notes, so this phone's are kept.
 */
export function receiveCharacter({ character, revisions }: CharacterCopy): Promise<void> {
  return write([kind.name, 'bin'], async () => {
    const ours = await characterRow(character.id);
    const arriving = bareBundle(kind, JSON.parse(JSON.stringify(character)), { ...revisions });
    await putBundle(kind, (ours && withWritingsOf(arriving, await bundleOf(kind, ours))) ?? arriving);
  });
}
