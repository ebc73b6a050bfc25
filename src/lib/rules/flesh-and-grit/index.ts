import type { Source } from '../source';

export const fleshAndGrit: Source = {
  id: 'flesh-and-grit',
  name: 'Flesh & Grit',
  blurb: 'Three classes, two kinds of health, and a Mana Die.',
  game: 'lotfp',
  rules: {
    grit: () => import('./grit'),
    'second-chance': () => import('./second-chance'),
    'ability-rolls': () => import('./ability-rolls'),
    'd6-damage': () => import('./d6-damage'),
    stances: () => import('./stances'),
    'fighting-styles': () => import('./fighting-styles'),
    stunts: () => import('./stunts'),
    fatigue: () => import('./fatigue'),
    'mana-die': () => import('./mana-die'),
    'new-skills': () => import('./new-skills'),
    multiclassing: () => import('./multiclassing'),
    'silver-xp': () => import('./silver-xp')
  }
};
