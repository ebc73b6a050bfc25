import type { Play, Roll } from '../../engine';

/** A skill that is rolled under needs no die with a chance of 0, or with one of `sure` or more. */
export function skipCertainSkill({ sheet }: Play, roll: Roll, sure = Infinity): void {
  if (!roll.groups.includes('skills')) return;
  const chance = (sheet.stat(roll.id, roll.tags)?.value ?? 0) + roll.bonus;
  roll.certain = chance <= 0 || chance >= sure;
}
