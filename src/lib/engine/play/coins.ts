import { inCoins, priceInWords, standardCoin, wealthOf } from '../money';
import type { Play } from './play';

export function addCoins(play: Play, coin: string, count: number): void {
  const { coins } = play.character;
  coins[coin] = (coins[coin] ?? 0) + count;
}

/** Adds a value, given in the smallest coin, as everyday coins. */
export function earn(play: Play, value: number): void {
  for (const [coin, count] of inCoins(value, play.rulebook)) addCoins(play, coin.id, count);
}

/** Coins that a rule gives. Those that the rulebook has removed come as their worth in others. */
export function earnCoins(play: Play, id: string, count: number): void {
  const coin = play.rulebook.coins.find((each) => each.id === id);
  if (coin?.removed) earn(play, count * coin.value);
  else addCoins(play, id, count);
}

/** Pays with coins that fit the price, and breaks a larger one only for what is then left. */
export function pay(play: Play, price: number): void {
  const { rulebook } = play;
  const { coins } = play.character;
  const wealth = wealthOf(play.character, rulebook);
  if (price > wealth)
    play.refuse(
      `That costs ${priceInWords(price, rulebook)}, and the purse holds ${priceInWords(wealth, rulebook)}.`
    );

  let owed = price;
  const spend = (id: string, value: number, wanted: number): void => {
    const count = Math.min(coins[id] ?? 0, wanted);
    if (count <= 0) return;
    addCoins(play, id, -count);
    owed -= count * value;
  };
  const everyday = rulebook.coins.filter(({ value }) => value <= standardCoin(rulebook).value);
  for (const { id, value } of everyday) spend(id, value, Math.floor(owed / value));
  for (const { id, value } of rulebook.coins.toReversed()) spend(id, value, Math.ceil(owed / value));
  earn(play, -owed);
}
