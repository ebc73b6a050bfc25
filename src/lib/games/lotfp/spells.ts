import { byName, type Spell } from '../../engine';
import { clericSpells } from '../bx/spells/cleric';
import { magicUserSpells } from '../bx/spells/magic-user';

/** One list. Where both have a spell of one name, the magic-user's stands. */
export const spells: Spell[] = [...magicUserSpells, ...clericSpells]
  .filter((spell, index, all) => all.findIndex(({ name }) => name === spell.name) === index)
  .map((spell) => ({ ...spell, levels: { mage: spell.levels['magic-user'] ?? spell.levels.cleric ?? 1 } }))
  .sort(byName);
