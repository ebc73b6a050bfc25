import type { Character } from '$lib/engine/character';
import { pouchesOf } from '$lib/engine/money';
import { parcelOf, type Picked } from '$lib/engine/parcel';
import { pooled, type Coins } from '$lib/engine/sheet/places';
import type { Sheet } from '$lib/engine/sheet/sheet';

export function nothing(): Picked {
  return { items: {}, coins: {} };
}

export function everything({ items, coins }: Character): Picked {
  return { items: Object.fromEntries(items.map(({ id, count }) => [id, count])), coins: { ...coins } };
}

/** The coins that can go by themselves: those in the purse, and in each carried bag that stays. */
export function looseCoins(sheet: Sheet, { items }: Picked): Coins {
  const going = parcelOf(sheet, { items, coins: {} }).items.filter(({ coins }) => coins);
  const bags = pouchesOf(sheet.character, sheet.rulebook);
  return pooled([sheet.character, ...bags.filter(({ id }) => !going.some(({ was }) => was === id))]);
}

/** With so many of one item. A bag that goes takes its coins along, so they are not picked twice. */
export function withItem(sheet: Sheet, picked: Picked, id: number, count: number): Picked {
  const items = { ...picked.items, [id]: count };
  const loose = looseCoins(sheet, { ...picked, items });
  const coins = Object.entries(picked.coins).map(([coin, wanted]) => [
    coin,
    Math.min(wanted, loose[coin] ?? 0)
  ]);
  return { items, coins: Object.fromEntries(coins) };
}
