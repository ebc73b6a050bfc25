import type { Source } from '../source';

export const terminus: Source = {
  id: 'terminus',
  name: 'Terminus',
  blurb: 'Four peasants go in. Whoever comes out takes a class.',
  game: 'dcc',
  rules: {
    funnel: () => import('./funnel'),
    milestones: () => import('./milestones'),
    'strange-folk': () => import('./strange-folk'),
    promotions: () => import('./promotions')
  }
};
