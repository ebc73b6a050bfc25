import type { Feature, Race } from '../../engine';

export const SHORT_LEGS: Feature = { name: 'Short legs', modifiers: [{ to: 'speed', value: -10 }] };
export const DARK_SIGHT: Feature = { name: 'Sees in the dark', text: 'Shapes and warmth, to 60 feet.' };

export const races: Race[] = [
  { id: 'dwarf', name: 'Dwarf', text: 'Slow, and sees in the dark.', features: [SHORT_LEGS, DARK_SIGHT] },
  {
    id: 'elf',
    name: 'Elf',
    text: 'Keen of eye, and sees in the dark.',
    features: [
      DARK_SIGHT,
      { name: 'Keen eyes', modifiers: [{ to: 'checks', value: 2, situation: 'to search' }] }
    ]
  },
  {
    id: 'halfling',
    name: 'Halfling',
    text: 'Slow, and easily overlooked.',
    features: [
      SHORT_LEGS,
      { name: 'Overlooked', modifiers: [{ to: 'checks', value: 2, situation: 'to hide or sneak' }] }
    ]
  }
];
