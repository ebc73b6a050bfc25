import type { Character, Level } from './character';
import { sum } from './values';

/** A lasting number is the character's `base` plus every level's `gains`. */

/** What a score reads as on a character who lacks it. */
export const AVERAGE_SCORE = 10;

export function lasting({ base, levels }: Character, id: string): number {
  return (base[id] ?? 0) + sum(levels.map(({ gains }) => gains[id] ?? 0));
}

/** A score itself, before any condition. */
export function scoreOf(character: Character, id: string, min?: number): number {
  const isAverage = min === undefined && !(id in character.base);
  return Math.max(min ?? 0, lasting(character, id) + (isAverage ? AVERAGE_SCORE : 0));
}

/** The lasting numbers `<kind>.<id>`, by id. */
export function lastingOfKind(character: Character, kind: string): Record<string, number> {
  const ids = [character.base, ...character.levels.map(({ gains }) => gains)].flatMap(Object.keys);
  const ofKind = ids.filter((id) => id.startsWith(`${kind}.`));
  return Object.fromEntries(ofKind.map((id) => [id.slice(kind.length + 1), lasting(character, id)]));
}

/** The points or ranks put into a skill. */
export function pointsIn(character: Character, skill: string): number {
  return lasting(character, `points.${skill}`);
}

/** The level that points spent late are booked to, so that losing it never overdraws. The first books to the base. */
export function newestLevel({ levels }: Character): Level | undefined {
  return levels.length > 1 ? levels.at(-1) : undefined;
}
