import type { CharacterClass } from '../../../engine/content';

/** Figures by level that several classes share. */

type Saves = CharacterClass['saves'];

export const martialAttack = [0, 0, 0, 2, 2, 2, 5, 5, 5, 7, 7, 7, 9];
export const semiMartialAttack = [0, 0, 0, 0, 2, 2, 2, 2, 5, 5, 5, 5, 7];
export const nonMartialAttack = [0, 0, 0, 0, 0, 2, 2, 2, 2, 2, 5];

export const fighterSaves: Saves = {
  death: [12, 12, 12, 10, 10, 10, 8, 8, 8, 6, 6, 6, 4],
  wands: [13, 13, 13, 11, 11, 11, 9, 9, 9, 7, 7, 7, 5],
  paralysis: [14, 14, 14, 12, 12, 12, 10, 10, 10, 8, 8, 8, 6],
  breath: [15, 15, 15, 13, 13, 13, 10, 10, 10, 8, 8, 8, 5],
  spells: [16, 16, 16, 14, 14, 14, 12, 12, 12, 10, 10, 10, 8]
};

export const clericSaves: Saves = {
  death: [11, 11, 11, 11, 9, 9, 9, 9, 6, 6, 6, 6, 3],
  wands: [12, 12, 12, 12, 10, 10, 10, 10, 7, 7, 7, 7, 5],
  paralysis: [14, 14, 14, 14, 12, 12, 12, 12, 9, 9, 9, 9, 7],
  breath: [16, 16, 16, 16, 14, 14, 14, 14, 11, 11, 11, 11, 8],
  spells: [15, 15, 15, 15, 12, 12, 12, 12, 9, 9, 9, 9, 7]
};

export const magicUserSaves: Saves = {
  death: [13, 13, 13, 13, 13, 11, 11, 11, 11, 11, 8],
  wands: [14, 14, 14, 14, 14, 12, 12, 12, 12, 12, 9],
  paralysis: [13, 13, 13, 13, 13, 11, 11, 11, 11, 11, 8],
  breath: [16, 16, 16, 16, 16, 14, 14, 14, 14, 14, 11],
  spells: [15, 15, 15, 15, 15, 12, 12, 12, 12, 12, 8]
};

export const thiefSaves: Saves = {
  death: [13, 13, 13, 13, 12, 12, 12, 12, 10, 10, 10, 10, 8],
  wands: [14, 14, 14, 14, 13, 13, 13, 13, 11, 11, 11, 11, 9],
  paralysis: [13, 13, 13, 13, 11, 11, 11, 11, 9, 9, 9, 9, 7],
  breath: [16, 16, 16, 16, 14, 14, 14, 14, 12, 12, 12, 12, 10],
  spells: [15, 15, 15, 15, 13, 13, 13, 13, 10, 10, 10, 10, 8]
};

export const dwarfSaves: Saves = {
  death: [8, 8, 8, 6, 6, 6, 4, 4, 4, 2],
  wands: [9, 9, 9, 7, 7, 7, 5, 5, 5, 3],
  paralysis: [10, 10, 10, 8, 8, 8, 6, 6, 6, 4],
  breath: [13, 13, 13, 10, 10, 10, 7, 7, 7, 4],
  spells: [12, 12, 12, 10, 10, 10, 8, 8, 8, 6]
};

export const elfSaves: Saves = {
  death: [12, 12, 12, 10, 10, 10, 8, 8, 8, 6],
  wands: [13, 13, 13, 11, 11, 11, 9, 9, 9, 7],
  paralysis: [13, 13, 13, 11, 11, 11, 9, 9, 9, 8],
  breath: [15, 15, 15, 13, 13, 13, 10, 10, 10, 8],
  spells: [15, 15, 15, 12, 12, 12, 10, 10, 10, 8]
};

export const magicUserSlots = [
  [null, 1],
  [null, 2],
  [null, 2, 1],
  [null, 2, 2],
  [null, 2, 2, 1],
  [null, 2, 2, 2],
  [null, 3, 2, 2, 1],
  [null, 3, 3, 2, 2],
  [null, 3, 3, 3, 2, 1],
  [null, 3, 3, 3, 3, 2],
  [null, 4, 3, 3, 3, 2, 1],
  [null, 4, 4, 3, 3, 3, 2],
  [null, 4, 4, 4, 3, 3, 3],
  [null, 4, 4, 4, 4, 3, 3]
];

export const climbing = [87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99];

export const rangerSlots = [
  [],
  [],
  [],
  [],
  [],
  [],
  [],
  [null, 1],
  [null, 2],
  [null, 2, 1],
  [null, 2, 2],
  [null, 2, 2, 1],
  [null, 3, 2, 1],
  [null, 3, 2, 2]
];
