import { HOUR, idFrom, type ItemType } from '../../engine';
import { SILVER } from './arms';

export type Listed = [name: string, silver: number, weight?: number, more?: string | Partial<ItemType>];

/** One heading of a price list. */
export function priced(category: string, goods: Listed[], shared: Partial<ItemType> = {}): ItemType[] {
  return goods.map(([name, silver, weight, more]) => ({
    id: idFrom(name),
    name,
    category,
    price: Math.round(silver * SILVER),
    ...(weight && { weight }),
    ...shared,
    ...(typeof more === 'string' ? { text: more } : more)
  }));
}

export const gear = priced('Gear', [
  ['Backpack', 5, 0, { capacity: 8 }],
  ['Sack', 0.5, 0, { capacity: 6 }],
  ['Torch', 0.6, 0.25, { bundle: 3, light: { seconds: HOUR } }],
  ['Lantern', 12, 0.5, { light: { seconds: 4 * HOUR, fuel: 'oil' } }],
  ['Oil', 1, 0.25, 'A flask: four hours in a lantern.'],
  ['Tinderbox', 1],
  ['Rations', 7, 0.25, { bundle: 7, text: 'One is a day’s food.' }],
  ['Waterskin', 1, 0.5],
  ['Bedroll', 3, 1],
  ['Rope', 5, 1, 'Fifty feet.'],
  ['Grappling hook', 6, 0.5],
  ['Crowbar', 8, 1],
  ['Lockpicks', 40],
  ['Healer’s bag', 25, 0.5],
  ['Writing case', 20, 0.5],
  ['Craft tools', 50, 2],
  ['Merchant’s scales', 25, 0.5],
  ['Lyre', 60, 1],
  ['Reed pipes', 4],
  ['Hand drum', 10, 0.5],
  ['Holy image', 15],
  ['Grimoire', 200, 1]
]);
