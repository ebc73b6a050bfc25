import { armourOf, raceOf, shieldOf, type Gear, type Sheet } from '../../engine';
import { figureOf, type Values } from './formulas';
import type { Fact } from './schema';

interface ItemInUse {
  name: string;
  find(gear: Gear[]): Gear | undefined;
}

/** A rule may name an item by the use that it is put to, in place of a ware. */
export const ITEMS_IN_USE = new Map<string, ItemInUse>([
  ['in-use:shield', { name: 'The shield in hand', find: shieldOf }],
  ['in-use:armour', { name: 'The armour worn', find: armourOf }],
  [
    'in-use:weapon',
    {
      name: 'The weapon in hand',
      find: (gear) => gear.find(({ inUse, weapon, light }) => inUse && weapon && !light)
    }
  ]
]);

export function carriedItem(sheet: Sheet, item: string): Gear | undefined {
  const inUse = ITEMS_IN_USE.get(item);
  if (inUse) return inUse.find(sheet.gear);
  return sheet.gear.find(({ ware, carried, count }) => ware === item && carried && count > 0);
}

export type Sign = Extract<Fact, { is: 'compare' }>['sign'];

export function compare(left: number, sign: Sign, right: number): boolean {
  return sign.includes(left === right ? '=' : left < right ? '<' : '>');
}

/** No fact at all always holds. */
export function holds(fact: Fact | undefined, sheet: Sheet, values?: Values): boolean {
  switch (fact?.is) {
    case undefined:
      return true;
    case 'compare':
      return compare(figureOf(fact.left, sheet, values), fact.sign, figureOf(fact.right, sheet, values));
    case 'has':
      return sheet.has(fact.condition);
    case 'lacks':
      return !sheet.has(fact.condition);
    case 'carries':
      return carriedItem(sheet, fact.item) !== undefined;
    case 'class':
      return (
        sheet.classes.some((held) => held.class.id === fact.id) || sheet.value(`profession.${fact.id}`) > 0
      );
    case 'race':
      return raceOf(sheet.character) === fact.id;
  }
}
