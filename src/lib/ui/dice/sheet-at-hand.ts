import { Sheet } from '$lib/engine/sheet/sheet';
import { openCharacter } from '$lib/store/characters';
import { listCharacters } from '$lib/store/roster';
import { rulebookFor } from '$lib/store/rulebooks';

/** The sheet of the living character who was played last, if there is one. */
export async function sheetAtHand(): Promise<Sheet | undefined> {
  const summary = (await listCharacters()).find(({ dead }) => !dead);
  const stored = summary && (await openCharacter(summary.id));
  return stored && new Sheet(await rulebookFor(stored.character.rulebook), stored.character);
}
