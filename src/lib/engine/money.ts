import type { Character } from './character';
import type { Coin, Game } from './rule';
import { sum } from './values';
import { figure } from './words';

/** Values are in the game's smallest coin. */

export function standardCoin(game: Game): Coin {
  return (
    game.coins.find(({ id }) => id === game.standardCoin) ?? {
      id: game.standardCoin,
      name: 'Coins',
      value: 1
    }
  );
}

export function wealthOf(character: Character, game: Game): number {
  return sum(game.coins.map(({ id, value }) => (character.coins[id] ?? 0) * value));
}

export function coinCount(character: Character): number {
  return sum(Object.values(character.coins));
}

/** The fewest everyday coins that make a value, none larger than the standard one. */
export function inCoins(value: number, game: Game): [coin: Coin, count: number][] {
  const everyday = game.coins.filter((coin) => !coin.rare && coin.value <= standardCoin(game).value);
  let left = value;
  return everyday.flatMap((coin): [Coin, number][] => {
    const count = Math.floor(left / coin.value);
    left -= count * coin.value;
    return count > 0 ? [[coin, count]] : [];
  });
}

/** "3 gp 5 sp" */
export function priceInWords(value: number, game: Game): string {
  const words = inCoins(value, game).map(([coin, count]) => `${figure(count)} ${coin.id}`);
  return words.join(' ') || `0 ${game.standardCoin}`;
}
