import type { RulebookData } from '../rules/rulebook-data';
import { receiveCharacter } from '../store/character-writes';
import { characterRow, type CharacterCopy } from '../store/characters';
import { checksumOf } from '../store/checksum';
import { read, write } from '../store/database';
import { StoreError } from '../store/errors';
import { soundValueOf } from '../store/kind';
import { copyOf, kind } from '../store/kinds/character';
import { saveRulebook } from '../store/own-rulebooks';
import { compareRevisions, type Standing } from '../store/revisions';
import { vet } from './sheets';

/** How a copy from a code stands to this phone's. A damaged one here counts as none. */
export function standingHere({ character, revisions }: CharacterCopy): Promise<Standing | 'absent'> {
  return read(async () => {
    const ours = await characterRow(character.id);
    return ours && soundValueOf(kind, ours) ? compareRevisions(revisions, ours.revisions) : 'absent';
  });
}

/**
 * Makes a character from a code playable on this phone, and gives the id to open. It replaces this phone's copy
 * only if it holds all of that one's play. Otherwise both are kept.
 */
export async function restoreCopy(copy: CharacterCopy, enclosed?: RulebookData): Promise<string> {
  const { character, revisions } = copy;
  const { sheet, newRulebook } = await vet(character, enclosed);
  if (!sheet) throw new StoreError('missing', lacksRulebook(character.name));

  return write([], async () => {
    if (newRulebook) await saveRulebook(newRulebook);
    const standing = await standingHere(copy);
    if (standing === 'absent' || standing === 'newer') await receiveCharacter(copy);
    if (standing !== 'older' && standing !== 'diverged') return character.id;

    // The twin's id follows from the code, so scanning it again makes no third copy.
    const id = checksumOf([character.id, revisions]);
    if (!(await characterRow(id))) await receiveCharacter({ character: copyOf(character, id), revisions });
    return id;
  });
}

export function lacksRulebook(name: string): string {
  return `This phone lacks ${name}’s rulebook. Ask for the code again with “Add the rulebook” switched on.`;
}
