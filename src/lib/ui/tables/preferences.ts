import { setting } from '$lib/store/settings';
import type { Drawn } from '$lib/tables/deck';
import * as v from 'valibot';

const MOST_RECENT = 5;
const Ids = v.array(v.string());

export const favourites = setting<string[]>('favourite-tables', Ids, []);
export const recent = setting<string[]>('recent-tables', Ids, []);
export const drawnRows = setting<Drawn>('drawn-rows', v.record(v.string(), v.array(v.number())), {});

export function noteOpened(id: string): Promise<void> {
  return recent.update((ids) => [id, ...ids.filter((other) => other !== id)].slice(0, MOST_RECENT));
}

export function shuffle(id: string): Promise<void> {
  return drawnRows.update(({ [id]: _returned, ...others }) => others);
}

/** Adds the rows that a roll has drawn to those that are out. */
export function noteDrawn(before: Drawn, after: Drawn): Promise<void> {
  return drawnRows.update((stored) => {
    const decks = Object.entries(after).map(([id, places]) => {
      const fresh = places.filter((place) => !before[id]?.includes(place) && !stored[id]?.includes(place));
      return [id, [...(stored[id] ?? []), ...fresh]];
    });
    return { ...stored, ...Object.fromEntries(decks) };
  });
}

/** The list with an item added, or taken out if it was there. */
export function toggled(list: string[], item: string): string[] {
  return list.includes(item) ? list.filter((other) => other !== item) : [...list, item];
}
