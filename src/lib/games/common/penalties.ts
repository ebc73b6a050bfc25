import type { Modifier } from '../../engine';

/** Every kind of roll that succeeds or fails. */
export const ROLLS = ['attack', 'saves', 'skills', 'checks'];

export function penalties(size: number, targets = ROLLS, more: Partial<Modifier> = {}): Modifier[] {
  return targets.map((to) => ({ to, value: -size, ...more }));
}
