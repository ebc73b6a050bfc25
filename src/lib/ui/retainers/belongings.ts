import type { Character } from '$lib/engine/character';
import type { Belongings } from '$lib/engine/moves/retainers';

/** How many are chosen of each item, by its id, and of each coin. */
export interface Picked {
  items: Record<number, number>;
  coins: Record<string, number>;
}

export function nothing(): Picked {
  return { items: {}, coins: {} };
}

export function everything({ items, coins }: Character): Picked {
  return { items: Object.fromEntries(items.map(({ id, count }) => [id, count])), coins: { ...coins } };
}

export function belongingsOf({ items }: Character, picked: Picked): Belongings {
  return {
    items: items
      .map((item) => ({ ...item, count: picked.items[item.id] ?? 0 }))
      .filter(({ count }) => count > 0),
    coins: Object.fromEntries(Object.entries(picked.coins).filter(([, count]) => count > 0))
  };
}
