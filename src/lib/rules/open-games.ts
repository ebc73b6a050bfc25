import type { Source } from './source';

/* Games that are played by the book, with no house rules. */

export const cairn: Source = {
  id: 'cairn',
  name: 'Cairn',
  blurb: 'No classes, no levels. Every blow lands, and scars make you.',
  game: 'cairn',
  rules: {}
};

export const knave: Source = {
  id: 'knave',
  name: 'Knave',
  blurb: 'No classes. What fills your slots decides what you can do.',
  game: 'knave',
  rules: {}
};
