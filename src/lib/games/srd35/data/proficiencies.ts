import { listed } from './ids';

/** Kinds of arms that are learned as one, each with the feat that teaches all of it. A class has them as tags. */
export const kindsOfArms: Record<string, string | undefined> = {
  'simple-weapons': 'simple-weapon-proficiency',
  'martial-weapons': undefined,
  'light-armour': 'light-armour-proficiency',
  'medium-armour': 'medium-armour-proficiency',
  'heavy-armour': 'heavy-armour-proficiency',
  shields: 'shield-proficiency',
  'tower-shields': 'tower-shield-proficiency'
};

const SIMPLE = ['simple-weapons'];
const MARTIAL = [...SIMPLE, 'martial-weapons'];
const LIGHT = ['light-armour'];
const MEDIUM = [...LIGHT, 'medium-armour', 'shields'];
const HEAVY = [...MEDIUM, 'heavy-armour'];
export const ALL_KINDS = Object.keys(kindsOfArms);

export const kindsByClass: Record<string, string[]> = {
  barbarian: [...MARTIAL, ...MEDIUM],
  bard: [...SIMPLE, ...LIGHT, 'shields'],
  cleric: [...SIMPLE, ...HEAVY],
  druid: MEDIUM,
  fighter: ALL_KINDS,
  monk: [],
  paladin: [...MARTIAL, ...HEAVY],
  ranger: [...MARTIAL, ...LIGHT, 'shields'],
  rogue: [...SIMPLE, ...LIGHT],
  sorcerer: SIMPLE,
  wizard: [],
  adept: SIMPLE,
  aristocrat: ALL_KINDS,
  commoner: [],
  expert: [...SIMPLE, ...LIGHT],
  warrior: ALL_KINDS
};

/** What a group can give each of the classes whose own books are not open. */
export const schoolings = [
  { id: 'knightly', name: 'Martial weapons, all armour and shields', kinds: ALL_KINDS },
  { id: 'duellist', name: 'Martial weapons and light armour', kinds: [...MARTIAL, ...LIGHT] },
  {
    id: 'armoured',
    name: 'Simple weapons, all armour and shields',
    kinds: [...SIMPLE, ...HEAVY, 'tower-shields']
  },
  { id: 'light', name: 'Simple weapons and light armour', kinds: [...SIMPLE, ...LIGHT] },
  { id: 'unarmoured', name: 'Simple weapons and no armour', kinds: SIMPLE }
];

export const schoolingByClass = {
  Healer: 'light',
  Knight: 'knightly',
  Marshal: 'knightly',
  Ninja: 'light',
  Samurai: 'knightly',
  Scout: 'light',
  Swashbuckler: 'duellist',
  Warmage: 'light',
  'Wu Jen': 'unarmoured'
};

export const weaponsByClass: Record<string, string[]> = {
  bard: listed('longsword, rapier, sap, short-sword, shortbow, whip'),
  druid: listed('club, dagger, dart, quarterstaff, scimitar, sickle, shortspear, sling, spear'),
  monk: listed(`club, light-crossbow, heavy-crossbow, dagger, handaxe, javelin, kama, nunchaku, quarterstaff,
    sai, shuriken, siangham, sling`),
  rogue: listed('hand-crossbow, rapier, sap, shortbow, short-sword'),
  wizard: listed('club, dagger, light-crossbow, heavy-crossbow, quarterstaff')
};

export const weaponsByRace: Record<string, string[]> = {
  elf: listed('longsword, rapier, longbow, shortbow')
};

/** Exotic weapons that are martial ones to a race. */
export const familiarByRace: Record<string, string[]> = {
  dwarf: listed('dwarven-waraxe, dwarven-urgrosh'),
  gnome: listed('gnome-hooked-hammer')
};

/** Exotic weapons that are martial ones in two hands. */
export const HAND_AND_A_HALF = listed('bastard-sword, dwarven-waraxe');
