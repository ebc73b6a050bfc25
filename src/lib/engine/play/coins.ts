import { inCoins, priceInWords, standardCoin, wealthOf } from '../money';
import type { Play } from './play';

export function addCoins(play: Play, coin: string, count: number): void {
  const { coins } = play.character;
  coins[coin] = (coins[coin] ?? 0) + count;
}

/** Adds a value, given in the smallest coin, as everyday coins. */
export function earn(play: Play, value: number): void {
  for (const [coin, count] of inCoins(value, play.rulebook.game)) addCoins(play, coin.id, count);
}

/** Pays with coins that fit the price, and breaks a larger one only for what is then left. */
export function pay(play: Play, price: number): void {
  const { game } = play.rulebook;
  const { coins } = play.character;
  const wealth = wealthOf(play.character, game);
  if (price > wealth)
    play.refuse(
      `That costs ${priceInWords(price, game)}, and the purse holds ${priceInWords(wealth, game)}.`
    );

  let owed = price;
  const spend = (id: string, value: number, wanted: number): void => {
    const count = Math.min(coins[id] ?? 0, wanted);
    if (count <= 0) return;
    addCoins(play, id, -count);
    owed -= count * value;
  };
  const everyday = game.coins.filter(({ value }) => value <= standardCoin(game).value);
  for (const { id, value } of everyday) spend(id, value, Math.floor(owed / value));
  for (const { id, value } of game.coins.toReversed()) spend(id, value, Math.ceil(owed / value));
  earn(play, -owed);
}
