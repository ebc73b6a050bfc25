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
