import type { Summary } from '$lib/store/roster';

/** Whoever has died has a stone, which stays when they are raised. */
export function hasStone({ deaths }: Summary): boolean {
  return deaths.length > 0;
}
