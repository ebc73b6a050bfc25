import { setting } from '$lib/store/settings';
import type { Drawn } from '$lib/tables/deck';
import * as v from 'valibot';

const MOST_RECENT = 5;
const Ids = v.array(v.string());

export const favourites = setting<string[]>('favourite-tables', Ids, []);
export const recent = setting<string[]>('recent-tables', Ids, []);
export const drawnRows = setting<Drawn>('drawn-rows', v.record(v.string(), v.array(v.number())), {});

export async function noteOpened(id: string): Promise<void> {
  const others = (await recent.get()).filter((other) => other !== id);
  await recent.set([id, ...others].slice(0, MOST_RECENT));
}

export async function shuffle(id: string): Promise<void> {
  const { [id]: returned, ...others } = await drawnRows.get();
  if (returned) await drawnRows.set(others);
}

/** The list with an item added, or taken out if it was there. */
export function toggled(list: string[], item: string): string[] {
  return list.includes(item) ? list.filter((other) => other !== item) : [...list, item];
}
