import type { Die } from '../dice/roll';
import { isRollTable } from '../tables/table';
import type { Play } from './play/play';

const LONGEST_NAME = 200;

const NAMES =
  `Aldith Ansa Arnulf Bede Berrin Brannoc Brida Cador Calla Corvin Cuthwin Dagna Dorrit Drust Eadric
  Edda Elswyth Emmerich Fenna Finnick Folke Garrow Gisla Godric Gunnora Hadwin Hamo Hild Idony Ingram Isaut Ivo
  Jessamy Jorund Joss Kerra Kettil Lambert Leofa Linnet Lothar Mabyn Maddoc Merrin Mott Nerys Nicol Norrin Odo
  Orla Osric Oswy Pell Perrin Petra Quill Ragna Rannulf Roswitha Rook Sabeth Sigrun Sorrel Sweyn Tamsin Tancred
  Thora Tibb Ulric Una Vesna Voss Warin Wenna Wilmot Wystan Yorrick Ysolde Zell Zora`.split(/\s+/);

export function randomName(play: Play): string {
  const { game, tables } = play.rulebook;
  const parts = (game.nameTables ?? []).flatMap((id) => {
    const table = tables.get(id);
    const row = table && isRollTable(table) && table.rows.length > 0 ? play.pick(table.rows) : undefined;
    return row ? (row.title ?? row.text) : [];
  });
  return parts.join(' ').slice(0, LONGEST_NAME).trim() || play.pick(NAMES);
}

/** Names for characters who are played side by side, so none is used twice while others are left. */
export function distinctNames(count: number, die: Die, taken: readonly string[] = []): string[] {
  const names: string[] = [];
  while (names.length < count) {
    const free = NAMES.filter((name) => !taken.includes(name) && !names.includes(name));
    const from = free.length > 0 ? free : NAMES;
    names.push(from[die(from.length) - 1] ?? '');
  }
  return names;
}
