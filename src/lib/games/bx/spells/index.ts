import type { Spell } from '../../../engine/content';
import { clericSpells } from './cleric';
import { druidSpells } from './druid';
import { illusionistSpells } from './illusionist';
import { magicUserSpells } from './magic-user';

export const spells: Spell[] = [
  ...new Set([...magicUserSpells, ...clericSpells, ...druidSpells, ...illusionistSpells])
];
