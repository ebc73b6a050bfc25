import { isDead, type Character } from '$lib/engine/character';
import { request } from '$lib/engine/core';
import type { Request } from '$lib/engine/move';
import { byName } from '$lib/engine/words';
import { openRetainers } from '$lib/store/characters';
import type { PlannedMove } from '../session/job';

export async function retainersOf(masterId: string): Promise<Character[]> {
  const retainers = (await openRetainers(masterId)).map(({ character }) => character);
  return retainers.filter((retainer) => !isDead(retainer)).sort(byName);
}

/** A retainer's move, made from the master's sheet. */
export function ordering(
  master: Character,
  retainer: Character,
  move: Request,
  amendment?: PlannedMove['amendment']
): PlannedMove[] {
  return [
    { characterId: retainer.id, request: move, amendment },
    { characterId: master.id, request: request('witness', {}), witnesses: true }
  ];
}
