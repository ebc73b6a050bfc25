import { firstAtLeast, oddsOf } from '../dice/odds';
import type { Die } from '../dice/roll';
import { highOf, lowOf } from './span';
import { covers, TableError, type RollTable } from './table';

/** For each table drawn without replacement, by its id, the places of the rows already drawn. */
export type Drawn = Record<string, number[]>;

/** A total that would give a row still in the deck. */
interface Card {
  total: number;
  chance: number;
  place: number;
}

/** The fineness of a weighted pick: far finer than any difference that a table's odds show. */
const GRAIN = 2 ** 30;

/** Every total that gives a row. Where rows overlap, the first has the total, as in any roll. */
function cardsOf(table: RollTable): Card[] {
  const odds = oddsOf(table.die);
  if (!odds) throw new TableError(`${table.die} has too many totals to draw without replacement.`);
  const cards = new Map<number, Card>();
  table.rows.forEach((row, place) => {
    const end = firstAtLeast(odds, highOf(row) + 1);
    for (let index = firstAtLeast(odds, lowOf(row)); index < end; index++) {
      const total = odds.totals[index] ?? 0;
      if (!cards.has(total)) cards.set(total, { total, chance: odds.chances[index] ?? 0, place });
    }
  });
  return [...cards.values()];
}

/** Keeps count of the rows that are out, as one roll goes on. */
export class Decks {
  private readonly out: Map<string, Set<number>>;

  constructor(drawn: Drawn) {
    this.out = new Map(Object.entries(drawn).map(([id, places]) => [id, new Set(places)]));
  }

  get drawn(): Drawn {
    return Object.fromEntries([...this.out].map(([id, places]) => [id, [...places]]));
  }

  /** Draws in one go, with each remaining row as likely, beside the others, as it was at first. */
  draw(table: RollTable, pick: Die): number {
    const left = this.remaining(table);
    const weight = left.reduce((sum, { chance }) => sum + chance, 0);
    let target = (weight * (pick(GRAIN) - 0.5)) / GRAIN;
    const { place, total } = left.find(({ chance }) => (target -= chance) < 0) ?? left[0];
    this.outOf(table).add(place);
    return total;
  }

  /** Draws as at a real table: a row that is already out is rolled again. */
  drawByRolling(table: RollTable, roll: (label?: string) => number): number {
    this.remaining(table);
    const out = this.outOf(table);
    for (let total = roll(); ; total = roll(`${total} is already drawn. Roll again`)) {
      const place = table.rows.findIndex((row) => covers(row, total));
      if (out.has(place)) continue;
      if (place >= 0) out.add(place);
      return total;
    }
  }

  private outOf({ id }: RollTable): Set<number> {
    const out = this.out.get(id) ?? new Set();
    this.out.set(id, out);
    return out;
  }

  private remaining(table: RollTable): [Card, ...Card[]] {
    const out = this.outOf(table);
    const [first, ...others] = cardsOf(table).filter(({ place }) => !out.has(place));
    if (!first)
      throw new TableError(`Every row of “${table.name}” has been drawn. Shuffle it to draw again.`);
    return [first, ...others];
  }
}
