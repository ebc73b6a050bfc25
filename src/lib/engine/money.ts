import type { Character } from './character';
import type { Coin } from './content';
import { offered } from './edits';
import type { Rulebook } from './rulebook';
import { sum } from './values';
import { figure } from './words';

/** Values are in the game's smallest coin. */

type Currency = Pick<Rulebook, 'coins' | 'game'>;

/** The coin that prices are told in. If the game's own is removed, the next below it stands in. */
export function standardCoin({ coins, game }: Currency): Coin {
  const own = coins.find(({ standard }) => standard) ??
    coins.find(({ id }) => id === game.standardCoin) ?? {
      id: game.standardCoin,
      name: 'Coins',
      value: 1
    };
  if (!own.removed) return own;
  const everyday = offered(coins).filter(({ rare }) => !rare);
  return everyday.find(({ value }) => value <= own.value) ?? everyday.at(-1) ?? own;
}

export function wealthOf(character: Character, { coins }: Currency): number {
  return sum(coins.map(({ id, value }) => (character.coins[id] ?? 0) * value));
}

export function coinCount(character: Character): number {
  return sum(Object.values(character.coins));
}

/** The coins that a purse shows: a removed one only while some are held. */
export function coinsOf(character: Character, { coins }: Currency): Coin[] {
  return coins.filter(({ id, removed }) => !removed || character.coins[id]);
}

/** The fewest everyday coins that make a value, none larger than the standard one. Others make up only what those cannot. */
export function inCoins(value: number, currency: Currency): [coin: Coin, count: number][] {
  const standard = standardCoin(currency);
  const everyday = offered(currency.coins).filter((coin) => !coin.rare && coin.value <= standard.value);
  let left = value;
  return [...new Set([...everyday, ...currency.coins])].flatMap((coin): [Coin, number][] => {
    const count = Math.floor(left / coin.value);
    left -= count * coin.value;
    return count > 0 ? [[coin, count]] : [];
  });
}

/** "3 gp 5 sp" */
export function priceInWords(value: number, currency: Currency): string {
  const words = inCoins(value, currency).map(([coin, count]) => `${figure(count)} ${coin.id}`);
  return words.join(' ') || `0 ${standardCoin(currency).id}`;
}
