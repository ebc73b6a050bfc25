import type { Play, Roll } from '../../engine';

/** A skill that is rolled under needs no die with a chance of 0, or with one of `sure` or more. */
export function skipCertainSkill({ sheet }: Play, roll: Roll, sure = Infinity): void {
  const { method, value = 0 } = sheet.stat(roll.id, roll.tags) ?? {};
  if (
    !roll.groups.includes('skills') ||
    method?.kind !== 'under' ||
    method.naturals ||
    (method.count ?? 1) > 1
  )
    return;
  const chance = value + roll.bonus;
  roll.certain = chance <= 0 || chance >= sure;
}
