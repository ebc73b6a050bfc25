import * as v from 'valibot';
import type { Item } from './character';
import { TraitsSchema, type ItemType } from './wares';
import { GoodsSchema, type Goods, type Measures } from './hand-out';
import { measuresOf } from './measures';
import { valueOf } from './money';
import { effectsOn } from './play/piles';
import { tallyOf } from './play/treasure';
import { allWithin, pooled, type Coins } from './sheet/places';
import type { Sheet } from './sheet/sheet';
import { figure } from './words';

/** Whatever changes hands, by any route: to a retainer or an heir, in a gift, or from the GM. */
export interface Parcel {
  items: Goods[];
  coins: Coins;
  /** Of the value of all its coins, what is treasure that has yet to give XP. */
  found?: number;
  measures?: Measures;
}

/** How many are chosen of each item, by its id, and of each coin that is carried. */
export interface Picked {
  items: Record<number, number>;
  coins: Coins;
}

export function isTrait(key: string): boolean {
  return key in TraitsSchema.entries;
}

/** Every trait is spelt out, for a rulebook that lacks the ware. `own` names those that are not the ware's. */
function packed(item: Item, ware: ItemType | undefined): Goods {
  const own = ware && Object.keys(item).filter(isTrait);
  return v.parse(GoodsSchema, { ...ware, ...item, was: item.id, own });
}

export function coinsWithin({ coins, items }: Parcel): Coins {
  return pooled([{ coins }, ...items]);
}

/** A container that goes whole takes along all that is in it. */
export function parcelOf({ character, rulebook, gear }: Sheet, picked: Picked): Parcel {
  const whole = gear.filter(({ id, count }) => count > 0 && picked.items[id] === count);
  const contents = whole.flatMap((item) => allWithin(item, gear)).map(({ id }) => id);
  const items = character.items.flatMap((item) => {
    const count = contents.includes(item.id) ? item.count : (picked.items[item.id] ?? 0);
    if (count === 0) return [];
    const effects = effectsOn(character, item.id);
    const state = count < item.count ? { coins: undefined } : effects.length > 0 && { effects };
    const inside = contents.includes(item.id) ? item.inside : undefined;
    return packed({ ...item, ...state, count, inside }, rulebook.wares.get(item.ware ?? ''));
  });
  const parcel = { items, coins: pooled([picked]) };
  const found = Math.min(tallyOf(character).found, valueOf(coinsWithin(parcel), rulebook));
  return { ...parcel, found, measures: measuresOf(rulebook) };
}

export function isEmpty(parcel: Parcel): boolean {
  return parcel.items.length + Object.keys(coinsWithin(parcel)).length === 0;
}

export function inWords({ name, count = 1 }: { name: string; count?: number }): string {
  return count === 1 ? name : `${name} ×${figure(count)}`;
}

export function coinsInWords(coins: Coins): string[] {
  return Object.entries(coins).map(([coin, count]) => `${figure(count)} ${coin}`);
}

export function parcelInWords(parcel: Parcel): string {
  return [...parcel.items.map(inWords), ...coinsInWords(coinsWithin(parcel))].join(', ');
}
