import { sum } from '../engine/values';

/** Treasure and experience, divided as a table divides them. */

export interface Split {
  /** What each taker gets, in the order of their shares. */
  amounts: number[];
  /** What does not divide evenly. It stays with the party, so that equal shares are always equal. */
  left: number;
}

/** A share may be a fraction, such as a retainer's half. */
export function split(total: number, shares: readonly number[]): Split {
  // Whole hundredths keep a share such as 0.1 from losing a coin to binary fractions.
  const parts = shares.map((share) => Math.round(share * 100));
  const whole = sum(parts);
  const amounts = parts.map((part) => (whole > 0 ? Math.floor((total * part) / whole) : 0));
  return { amounts, left: total - sum(amounts) };
}
