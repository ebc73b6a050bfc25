import { Sheet } from '$lib/engine/sheet/sheet';
import { openCharacter } from '$lib/store/characters';
import { listCharacters, type Summary } from '$lib/store/roster';
import { rulebookFor } from '$lib/store/rulebooks';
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

function areTogether(one: Summary, other: Summary): boolean {
  const leaderOf = ({ id, retainer }: Summary): string => retainer?.master ?? id;
  return leaderOf(one) === leaderOf(other) || (one.band !== undefined && one.band === other.band);
}

/** Every other living character. Masters, retainers and bands keep time together unless told otherwise. */
export async function companionsOf(characterId: string): Promise<Companion[]> {
  const [roster, chosen] = await Promise.all([listCharacters(), timeKeepers(characterId).get()]);
  const self = roster.find(({ id }) => id === characterId);
  if (!self) return [];
  return roster
    .filter((other) => other !== self && !other.dead)
    .map((other) => ({ ...other, keepsTime: chosen[other.id] ?? areTogether(self, other) }))
    .sort((one, other) => one.name.localeCompare(other.name));
}

export async function sheetsOf(characters: readonly Summary[]): Promise<Sheet[]> {
  const stored = await Promise.all(characters.map(({ id }) => openCharacter(id)));
  const found = stored.flatMap((each) => each?.character ?? []);
  return await Promise.all(found.map(async (each) => new Sheet(await rulebookFor(each.rulebook), each)));
}
