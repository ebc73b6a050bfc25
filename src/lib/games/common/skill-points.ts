import {
  clearLasting,
  lasting,
  lastingOfKind,
  newestLevel,
  raise,
  raiseBase,
  setLasting,
  sheetAtLevel,
  sum,
  type Play,
  type Sheet
} from '../../engine';

/** Which level each skill point belongs to, in the games that have a number `skill-points`. */

/** Set from when every point is taken back until they are spent again. */
const AFRESH = 'points-taken-back';

export function takeBackPoints(play: Play): void {
  clearLasting(play, 'points');
  if (newestLevel(play.character)) setLasting(play, AFRESH, 1);
}

export interface Pricing {
  /** What one point in the skill costs. */
  cost?(skill: string): number;
  /** The most that the skill could have on this sheet. */
  most?(skill: string, sheet: Sheet): number;
}

/**
 * Hands points that no level holds to the levels that they needed, newest first. With `byCost`, a level also
 * takes what the levels before it could not have paid for, from the best skills.
 */
export function sharePoints(play: Play, { cost = () => 1, most }: Pricing, byCost: boolean): void {
  const { base, levels } = play.character;
  for (const [index, level] of [...levels.entries()].slice(1).reverse()) {
    const [before, then] = [sheetAtLevel(play.sheet, index), sheetAtLevel(play.sheet, index + 1)];
    const held = lastingOfKind(before.character, 'points');
    const loose = (skill: string): number => base[`points.${skill}`] ?? 0;
    let paid = 0;
    const take = (skill: string, count: number): void => {
      raise(play, `points.${skill}`, count, level);
      raiseBase(play, `points.${skill}`, -count);
      held[skill] = (held[skill] ?? 0) - count;
      paid += count * cost(skill);
    };

    for (const [skill, points] of Object.entries(most ? held : {})) {
      const needed = Math.min(points, most?.(skill, then) ?? 0) - (most?.(skill, before) ?? 0);
      if (needed > 0 && loose(skill) > 0) take(skill, Math.min(needed, loose(skill)));
    }

    const earlier = before.value('skill-points');
    const spent = (): number => sum(Object.entries(held).map(([skill, points]) => points * cost(skill)));
    while (byCost && spent() > earlier && paid < then.value('skill-points') - earlier) {
      const [best] = Object.keys(held)
        .filter((skill) => loose(skill) >= 1)
        .sort((one, other) => loose(other) - loose(one));
      if (!best) break;
      take(best, 1);
    }
  }
}

/**
 * Adds the points to their skills, and books them to the newest level. Those of a whole career, from paper or
 * spent afresh, are shared among the levels instead. Gives whether they were.
 */
export function bookPoints(
  play: Play,
  bought: Record<string, number>,
  fromPaper: boolean,
  pricing: Pricing = {}
): boolean {
  const { character } = play;
  const whole = fromPaper || lasting(character, AFRESH) > 0;
  for (const [skill, points] of Object.entries(bought)) {
    if (whole) raiseBase(play, `points.${skill}`, points);
    else raise(play, `points.${skill}`, points, newestLevel(character));
  }
  if (!whole || Object.keys(bought).length === 0) return false;
  raiseBase(play, AFRESH, -lasting(character, AFRESH));
  sharePoints(play, pricing, true);
  return true;
}
