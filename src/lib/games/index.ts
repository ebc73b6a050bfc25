import type { Game } from '../engine';

/** The base games, each loaded only for those who play it. */
export const games: Record<string, () => Promise<{ default: Game }>> = {
  brp: () => import('./brp'),
  bx: () => import('./bx'),
  dcc: () => import('./dcc'),
  lotfp: () => import('./lotfp'),
  srd35: () => import('./srd35')
};

/** The games that roll a d20 to hit, between which house rules mix. */
export const D20_GAMES = ['bx', 'lotfp', 'srd35', 'dcc'];
