import type { Game } from '../engine';

/** The base games, each loaded only for those who play it. */
export const games: Record<string, () => Promise<{ default: Game }>> = {
  brp: () => import('./brp'),
  bx: () => import('./bx'),
  dcc: () => import('./dcc'),
  lotfp: () => import('./lotfp'),
  srd35: () => import('./srd35')
};
