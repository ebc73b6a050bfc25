import { isDead, type Character } from '$lib/engine/character';
import { openBand, openCharacter, openEach, openRetainers } from '$lib/store/characters';
import { byName } from '$lib/engine/words';
import { listCharacters, type Summary } from '$lib/store/roster';
import { setting, type Setting } from '$lib/store/settings';
import * as v from 'valibot';

/** The characters for whom time passes together. */

export interface Companion extends Summary {
  keepsTime: boolean;
}

/** By character id, where the player has said so. */
export function timeKeepers(characterId: string): Setting<Record<string, boolean>> {
  return setting(`time-keepers:${characterId}`, v.record(v.string(), v.boolean()), {});
}

/** Masters, retainers and bands keep time together unless told otherwise. The dead keep none. */
export async function keepingTimeWith(characterId: string): Promise<Character[]> {
  const [self, chosen] = await Promise.all([openCharacter(characterId), timeKeepers(characterId).get()]);
  if (!self) return [];
  const { band, retainer } = self.character;
  const leader = retainer?.master ?? characterId;
  const found = await Promise.all([
    openEach([leader, ...Object.keys(chosen)]),
    openRetainers(leader),
    band === undefined ? [] : openBand(band)
  ]);
  const byId = new Map(found.flat().map(({ character }) => [character.id, character]));
  return [...byId.values()]
    .filter((other) => other.id !== characterId && !isDead(other) && (chosen[other.id] ?? true))
    .sort(byName);
}

/** Every other living character. */
export async function companionsOf(characterId: string, keepers: Character[]): Promise<Companion[]> {
  return (await listCharacters())
    .filter(({ id, dead }) => id !== characterId && !dead)
    .map((other) => ({ ...other, keepsTime: keepers.some(({ id }) => id === other.id) }))
    .sort(byName);
}
