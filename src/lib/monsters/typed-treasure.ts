import { Refusal, type Asker } from '../dice/asking';
import type { MagicItem } from '../engine/wares';
import { offered } from '../engine/edits';
import type { Goods } from '../engine/hand-out';
import { goodsOf } from '../engine/magic-items';
import { standardCoin } from '../engine/money';
import type { Rulebook } from '../engine/rulebook';
import { rollFormula } from '../dice/roll';
import { isRollable } from '../tables/roll';
import { hoardOf, type Hoard } from './hoard';

/** Treasure as an adventure prints it. Any amount may be dice. */
export interface TypedTreasure {
  coins: Record<string, string>;
  /** The worth is of one, in the coin that prices are told in. */
  things: { name: string; count: string; worth: string }[];
}

const MOST = 10_000_000;

function amountOf(typed: string, what: string, asker: Asker): number | undefined {
  const dice = typed.trim();
  if (dice === '') return undefined;
  // A full stop may be a decimal point or part the thousands.
  const total =
    isRollable(dice) && !dice.includes('.')
      ? rollFormula(dice, (sides) => asker.die(sides, `${what}: ${dice}`)).total
      : -1;
  if (total < 0 || total > MOST)
    throw new Refusal(`${what}: “${dice}” is no amount. Write a whole number, or dice such as 2d6 × 100.`);
  return Math.floor(total);
}

function isNamed(typed: string): (thing: { name: string }) => boolean {
  const plain = (name: string): string => name.toLowerCase().replace(/−/g, '-').replace(/’/g, "'");
  return ({ name }) => plain(name) === plain(typed);
}

/** A name that the catalogue or the shop knows brings all that the thing is. */
export function typedHoard(
  typed: TypedTreasure,
  rulebook: Rulebook,
  magic: MagicItem[],
  asker: Asker
): Hoard {
  const coins = offered(rulebook.coins).map(({ id, name }) => [
    id,
    amountOf(typed.coins[id] ?? '', name, asker) ?? 0
  ]);
  const goods = typed.things.flatMap((thing): Goods[] => {
    const name = thing.name.trim() || (thing.worth.trim() && 'Gem');
    if (!name) return [];
    const count = amountOf(thing.count, `${name}, how many`, asker);
    const worth = amountOf(thing.worth, `${name}, worth`, asker);
    const [item, ware] = [magic.find(isNamed(name)), offered(rulebook.wares).find(isNamed(name))];
    const found: Goods = item
      ? goodsOf(count === undefined ? item : { ...item, count: undefined }, rulebook, asker, { told: true })
      : { name: ware?.name ?? name, count: 1, ...(ware && { ware: ware.id }) };
    const valued = worth && {
      worth: worth * standardCoin(rulebook).value,
      ...(!item && !ware && { tags: ['treasure'] })
    };
    return count === 0 ? [] : [{ ...found, count: count ?? found.count, ...valued }];
  });
  return hoardOf([{ coins: Object.fromEntries(coins), goods }], rulebook);
}
