import type { Asker } from '../../../dice/asking';
import { rollFormula } from '../../../dice/roll';
import { idFrom, type MagicItem } from '../../../engine';
import { offered } from '../../../engine/edits';
import type { Goods } from '../../../engine/hand-out';
import { goodsOf } from '../../../engine/magic-items';
import { inCoins, priceInWords, standardCoin } from '../../../engine/money';
import type { Rulebook } from '../../../engine/rulebook';
import type { Finds, TreasureBook, TreasureLine, TreasureType } from '../../../monsters/roll-hoard';
import { rowAt } from '../../../tables/table';
import catalogue from '../magic-items';
import { magicTables } from './magic-items';
import { GEMS, TYPES, UNGUARDED, whoseIs, type Line } from './treasure';
import { forLevel } from './wanderers';

/* The treasure tables, rolled into coins and goods that can be handed out. */

/** Each with its name, and how many coppers it is worth. */
const COINS: Record<string, [name: string, coppers: number]> = {
  cp: ['copper', 1],
  sp: ['silver', 10],
  ep: ['electrum', 50],
  gp: ['gold', 100],
  pp: ['platinum', 500]
};
const GOLD = 100;
const HIGHEST_BASIC_LEVEL = 3;
/** The highest d6 that gives a spell of each level, on those levels. */
const BASIC_SPELL_LEVELS = [3, 5, 6];

/** What a rule leaves of the book's treasure. */
function scaled({ inForce }: Rulebook, amount: number): number {
  const percent = inForce.flatMap(({ foes = [] }) => foes).findLast(({ treasure }) => treasure)?.treasure;
  return (amount * (percent ?? 100)) / 100;
}

/** The book's gold piece is the coin that the rulebook tells prices in. A coin that does not fit is changed. */
function coinsFor(rulebook: Rulebook, id: string, listed: number): Record<string, number> {
  const count = scaled(rulebook, listed);
  const value = ((COINS[id]?.[1] ?? 0) * standardCoin(rulebook).value) / GOLD;
  const alike = offered(rulebook.coins).find((coin) => coin.value === value);
  if (alike && Number.isInteger(count)) return { [alike.id]: count };
  return Object.fromEntries(
    inCoins(Math.round(count * value), rulebook).map(([coin, many]) => [coin.id, many])
  );
}

/** Weights here are in coins, and mean nothing to a game that weighs in another way. */
function weighsInCoins({ game }: Rulebook): boolean {
  return game.id === 'bx';
}

function valuable(rulebook: Rulebook, name: string, gold: number, weight: number): Goods {
  const worth = Math.round(scaled(rulebook, gold) * standardCoin(rulebook).value);
  const named = `${name} (${priceInWords(worth, rulebook)})`;
  return { name: named, count: 1, worth, tags: ['treasure'], ...(weighsInCoins(rulebook) && { weight }) };
}

/** The catalogue's entries for a row: "[[2d6]] arrows +1", "Ring of Wishes ([[1d3]])", "Armour +1 and Shield +1". */
export function entriesFor(row: string): MagicItem[] {
  return row.split(/ and (?=Shield)/).flatMap((words) => {
    const [, count, name = '', charges] =
      /^(?:\[*(\d[\dd]*)\]* )?(.*?)(?: \((?:one use|[a-z: ]*\[\[(.+)\]\])\))?$/.exec(words) ?? [];
    const entry = catalogue.find(({ id }) => id === idFrom(name));
    return entry ? { ...entry, ...(count && { count }), ...(charges && { charges }) } : [];
  });
}

function fitted(entry: MagicItem, rulebook: Rulebook, isBasic: boolean): MagicItem {
  const { weight: _, ...weightless } = entry;
  const item = weighsInCoins(rulebook) ? entry : weightless;
  if (!entry.spells) return item;
  const known = [...new Set(offered(rulebook.spells).flatMap(({ levels }) => Object.keys(levels)))];
  const lists = entry.spells.lists.filter((list) => known.includes(list));
  const levels = isBasic ? BASIC_SPELL_LEVELS : entry.spells.levels;
  return {
    ...item,
    spells: {
      ...entry.spells,
      levels,
      lists: lists.length > 0 ? lists : known.length > 0 ? known : entry.spells.lists
    }
  };
}

function magicFrom(id: string, rulebook: Rulebook, isBasic: boolean, asker: Asker): Goods[] {
  const named = (wanted: string): (typeof magicTables)[number] | undefined =>
    magicTables.find((each) => each.id === wanted);
  const table = (isBasic ? named(id.replace('magic-', 'magic-basic-')) : undefined) ?? named(id);
  const row = table && rowAt(table, rollFormula(table.die, (sides) => asker.die(sides, table.name)).total);
  const entries = entriesFor(row?.text ?? '');
  if (entries.length > 0)
    return entries.map((entry) => goodsOf(fitted(entry, rulebook, isBasic), rulebook, asker));
  return (row?.then ?? []).flatMap((next) => magicFrom(next, rulebook, isBasic, asker));
}

function lineFor(rulebook: Rulebook, [percent, words, of]: Line): TreasureLine {
  const magic = (tables: string[], level: number, asker: Asker): Finds => ({
    goods: tables.flatMap((id) => magicFrom(`magic-${id}`, rulebook, level <= HIGHEST_BASIC_LEVEL, asker))
  });
  if (typeof of !== 'string')
    return { percent, name: 'magic', dice: '1', find: (_, level, asker) => magic(of, level, asker) };

  const one = (asker: Asker): Goods => {
    if (of === 'jewellery')
      return valuable(
        rulebook,
        'Jewellery',
        rollFormula('3d6 × 100', (sides) => asker.die(sides, of)).total,
        10
      );
    const face = asker.die(20, of);
    return valuable(rulebook, 'Gem', GEMS.find(([upTo]) => face <= upTo)?.[1] ?? 0, 1);
  };
  return {
    percent,
    name: COINS[of]?.[0] ?? of,
    dice: words,
    find(count, level, asker) {
      if (of in COINS) return { coins: coinsFor(rulebook, of, count) };
      if (of === 'potions' || of === 'scrolls') return magic(Array<string>(count).fill(of), level, asker);
      return { goods: Array.from({ length: count }, () => one(asker)) };
    }
  };
}

export function treasureBookFor(rulebook: Rulebook): TreasureBook {
  const linesOf = (lines: Line[] = []): TreasureLine[] => lines.map((line) => lineFor(rulebook, line));
  const lettered = Object.entries(TYPES).map(([id, { average, lines }]): TreasureType => ({
    id,
    whose: whoseIs(id),
    average: Math.round(scaled(rulebook, average) * standardCoin(rulebook).value),
    lines: () => linesOf(lines)
  }));
  return {
    rulebook,
    types: [
      ...lettered,
      { id: 'Unguarded', whose: 'nobody', lines: (level) => linesOf(forLevel(UNGUARDED, level)?.[1]) }
    ],
    gold: (count) => coinsFor(rulebook, 'gp', count)
  };
}
