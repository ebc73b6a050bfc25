import type { Game } from '../engine';
import type { Pack } from '../packs/pack';

type Loader = () => Promise<{ default: Game }>;

function fromPack(id: string, load: () => Promise<{ default: Pack }>): Loader {
  return async () => {
    const [{ default: pack }, { compileGame }] = await Promise.all([load(), import('../packs/assemble')]);
    return { default: compileGame(pack, id) };
  };
}

/** The base games, each loaded only for those who play it. */
export const games: Record<string, Loader> = {
  bfrpg: fromPack('bfrpg', () => import('./compiled/basic-fantasy')),
  brp: () => import('../games/brp'),
  bx: () => import('../games/bx'),
  cairn: fromPack('cairn', () => import('./compiled/cairn')),
  dcc: () => import('../games/dcc'),
  knave: fromPack('knave', () => import('./compiled/knave')),
  lotfp: () => import('../games/lotfp'),
  srd35: () => import('../games/srd35')
};

/** What a game of a group's own starts as. */
export async function blankGame(): Promise<Pack> {
  return (await import('./compiled/blank')).default;
}
