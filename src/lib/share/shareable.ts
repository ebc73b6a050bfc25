import type { Character } from '../engine/character';

/** The allow-list. A new field of the character does not compile until it has been ruled in or out here. */
const SHARED: Record<keyof Character, boolean> = {
  id: true,
  name: true,
  rulebook: true,
  base: true,
  choices: true,
  levels: true,
  xp: true,
  pools: true,
  adjustments: true,
  overrides: true,
  effects: true,
  items: true,
  coins: true,
  spells: true,
  ownSpells: true,
  rules: true,
  pinned: true,
  notes: false,
  clock: true,
  fight: true,
  deaths: true,
  retainer: true,
  band: true,
  received: true,
  nextId: true
};

/** A code leaves these out while they are empty. */
function emptyFields(): Partial<Character> {
  const records = { choices: {}, pools: {}, adjustments: {}, overrides: {}, coins: {}, rules: {} };
  const lists = { levels: [], effects: [], items: [], spells: [], ownSpells: [], pinned: [], deaths: [] };
  return { ...records, ...lists, received: [] };
}

/** What of a character may enter a code. */
export function shareable(character: Character): object {
  const mayBeEmpty = emptyFields();
  const fields = Object.entries(character).filter(([field, value]) => {
    const empty = field in mayBeEmpty && Object.keys(value ?? {}).length === 0;
    return SHARED[field as keyof Character] && !empty;
  });
  return Object.fromEntries(fields);
}

/** Puts back what `shareable` left out. A code cannot bring notes of its own. */
export function fillIn(shared: object): object {
  return { ...emptyFields(), ...shared, notes: [] };
}
