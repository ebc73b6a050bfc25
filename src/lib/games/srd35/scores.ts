import { sum, type Sheet } from '../../engine';

/** A score without spells, rage or any other passing effect. */
export function lastingScore(sheet: Sheet, ability: string): number {
  const { reasons = [], overridden, value = 0 } = sheet.stat(ability) ?? {};
  if (overridden) return value;
  const lasting = reasons.filter(
    ({ passing, idle, op }) => !passing && !idle && (op === 'add' || op === 'base')
  );
  return sum(lasting.map((reason) => reason.value));
}

/** The score on the day of a level: as recorded, or else today's without what later levels added. */
export function scoreAtLevel(sheet: Sheet, ability: string, index: number): number {
  const { levels } = sheet.character;
  const since = sum(levels.slice(index + 1).map(({ gains }) => gains[ability] ?? 0));
  return levels[index]?.at[ability] ?? lastingScore(sheet, ability) - since;
}
