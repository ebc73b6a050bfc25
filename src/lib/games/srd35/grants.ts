import { clamp, type Character, type Play } from '../../engine';

/** What levels give to choose, such as feats and spells. A level keeps what was chosen for it. */

/** Whether the levels hold their day's Intelligence, prices and choices yet. Until then all are derived. */
export function isOnRecord({ levels }: Character): boolean {
  return levels[0]?.at.int !== undefined;
}

export interface Grant {
  /** The level's place among the character's levels. */
  index: number;
  count: number;
  /** Whether a choice is within the limits of that level. */
  fits(id: string): boolean;
}

export interface Grants {
  /** The key in each level's `choices`. */
  kind: string;
  /** All of this kind that the character has, the likeliest to be the newest last. */
  held: string[];
  byLevel: Grant[];
  /** What was come by in other ways counts against the first grant alone. */
  onTop?: boolean;
}

export interface OpenGrant extends Grant {
  /** How many are still to choose. */
  open: number;
  /** How many are met by something that no level holds. */
  covered: number;
}

function unbooked({ levels }: Character, { kind, held }: Grants): string[] {
  return held.filter((id) => !levels.some(({ choices }) => choices[kind]?.includes(id)));
}

export function openGrants(character: Character, grants: Grants): OpenGrant[] {
  const { kind, held, byLevel, onTop } = grants;
  let spare = unbooked(character, grants).length;
  return byLevel.map((grant) => {
    const booked = character.levels[grant.index]?.choices[kind]?.filter((id) => held.includes(id)) ?? [];
    const room = Math.max(0, grant.count - booked.length);
    const covered = clamp(spare, 0, room);
    spare = onTop && isOnRecord(character) ? 0 : spare - covered;
    return { ...grant, open: room - covered, covered };
  });
}

/** The first level is never lost, so it keeps no list. */
export function book(play: Play, kind: string, id: string, index = 0): void {
  for (const [place, { choices }] of play.character.levels.entries()) {
    const others = choices[kind]?.filter((each) => each !== id);
    if (place === index && index > 0) choices[kind] = [...(others ?? []), id];
    else if (others) choices[kind] = others;
  }
}

/** Hands what no level holds to the levels that it counts against, newest first. */
export function recordGrants(play: Play, grants: Grants): void {
  const { character } = play.sheet;
  let left = unbooked(character, grants).reverse();
  for (const { index, covered, fits } of openGrants(character, grants).reverse()) {
    const taken = [...left.filter(fits), ...left.filter((id) => !fits(id))].slice(0, covered);
    for (const id of taken) book(play, grants.kind, id, index);
    left = left.filter((id) => !taken.includes(id));
  }
}
