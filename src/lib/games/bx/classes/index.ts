import type { CharacterClass, ChoiceSetting, Settings } from '../../../engine';
import { advancedClasses } from './advanced';
import { classicClasses, fighter } from './classic';
import { demihumanClasses } from './demihuman';
import { rangerSlots } from './progressions';

export const samuraiList: ChoiceSetting = {
  kind: 'choice',
  id: 'bx.samurai-list',
  name: 'The Samurai’s spells',
  initial: 'magic-user',
  options: [
    { id: 'magic-user', name: 'Magic-user' },
    { id: 'illusionist', name: 'Illusionist' },
    { id: 'cleric', name: 'Cleric' },
    { id: 'druid', name: 'Druid' }
  ]
};

function samurai(list: string): CharacterClass {
  const arcane = list === 'magic-user' || list === 'illusionist';
  return {
    ...fighter,
    id: 'samurai',
    name: 'Samurai',
    text: 'A fighter who comes to magic at level 8.',
    casting: { kind: arcane ? 'arcane' : 'divine', list, knows: arcane ? 'book' : 'list', slots: rangerSlots }
  };
}

export function classes(setting: Settings): CharacterClass[] {
  return [...classicClasses, ...advancedClasses, samurai(setting(samuraiList)), ...demihumanClasses];
}
