import type { StatDefinition } from '../engine';
import type { Part, Piece, Surroundings } from './parts/kind';

/* XP and levels in a game that is a pack. */

export const MOST_LEVELS = 36;

export function isXp({ kind, id }: Part): boolean {
  return id === 'xp' && (kind === 'counter' || kind === 'number');
}

/** A game that declares XP, or whose steps change it, shows it on the sheet, with or without levels. */
export function xpPiece({ parts, written }: Surroundings): Piece {
  const declared = parts.find(isXp);
  if (!declared && !written.has('xp')) return {};
  const { name = 'XP', text } = declared ?? {};
  const stat: StatDefinition = {
    id: 'xp',
    name,
    text,
    source: 'Earned',
    section: 'Numbers',
    move: 'xp',
    base: 0
  };
  return { stats: ({ character }) => [{ ...stat, base: character.xp }] };
}

/** Where levels cost no XP, they come at the GM's word, and no last XP figure says where they end. */
export function milestonePiece({ parts }: Surroundings): Piece {
  const has = (id: string): boolean => parts.some((part) => part.id === id);
  const hasTop = has('xp.next') || has('level.max') || parts.some(({ kind, xp }) => kind === 'class' && xp);
  if (hasTop || !has('advance')) return {};
  return { stats: () => [{ id: 'level.max', name: 'Top level', base: MOST_LEVELS }] };
}
