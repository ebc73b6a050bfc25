import { request } from '$lib/engine/core';
import { pouchesOf } from '$lib/engine/money';
import type { Parcel, Picked } from '$lib/engine/parcel';
import { playFrom } from '$lib/engine/play/run';
import { containersOf, type Gear } from '$lib/engine/sheet/gear';
import { clings } from '$lib/engine/sheet/magic-gear';
import { pooled, type Coins } from '$lib/engine/sheet/places';
import type { Sheet } from '$lib/engine/sheet/sheet';

export function nothing(): Picked {
  return { items: {}, coins: {} };
}

/** But for what a curse holds on to. */
export function everything(sheet: Sheet): Picked {
  const items = sheet.gear.filter((item) => !clings(item, sheet)).map(({ id, count }) => [id, count]);
  return { items: Object.fromEntries(items), coins: { ...sheet.character.coins } };
}

/** Whether it lies in a container that is picked whole, and so goes with that. */
export function goesAlong(item: Gear, { gear }: Sheet, { items }: Picked): boolean {
  return containersOf(item, gear).some(({ id, count }) => items[id] === count);
}

/** The coins that can go by themselves: those in the purse, and in each carried bag that stays. */
export function looseCoins(sheet: Sheet, picked: Picked): Coins {
  const stays = (bag: Gear): boolean => picked.items[bag.id] !== bag.count && !goesAlong(bag, sheet, picked);
  return pooled([sheet.character, ...pouchesOf(sheet.character, sheet.rulebook).filter(stays)]);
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

/** What taking it all would do to the taker: "Hit Protection 4 → 0", "Speed 120′ → 60′". */
export function burdenOn(taker: Sheet, parcel: Parcel): string[] {
  const played = playFrom(taker, request('take-over', { ...parcel, from: '' }), []);
  if (played.status !== 'done') return played.status === 'refused' ? [played.reason] : [];
  const [speed, laden] = [taker, taker.with(played.character)].map((sheet) => sheet.stat('speed'));
  const isSlowed = speed && laden && laden.value < speed.value;
  return [...played.entry.changes, ...(isSlowed ? [`${speed.name} ${speed.shown} → ${laden.shown}`] : [])];
}
