import {
  actingLevel,
  atLevel,
  sum,
  type Facts,
  type Sheet,
  type SheetModifier,
  type StatDefinition
} from '../../engine';
import { fromAbility } from '../common/d20';

/** The game lists no skills. One that a group adds is d20 + its rating + the ability's modifier, against a DC. */

function fromClasses(sheet: Sheet, id: string): number {
  return sum(sheet.classes.map((held) => atLevel(held.class.skills?.[id], actingLevel(held, sheet)) ?? 0));
}

export function skillStats({ rulebook }: Facts): StatDefinition[] {
  return [...rulebook.skills.values()].map(({ id, name, text, start = 0 }) => ({
    id: `skill.${id}`,
    name,
    text,
    base: start,
    source: 'Untrained',
    groups: ['skills', 'd20-skills'],
    method: { kind: 'bonus', sides: 20 },
    section: 'Skills'
  }));
}

export function skillModifiers(facts: Facts): SheetModifier[] {
  return [...facts.rulebook.skills.values()].flatMap(({ id, ability }) => [
    { to: `skill.${id}`, source: 'Class', value: (sheet: Sheet) => fromClasses(sheet, id) },
    ...(ability ? [fromAbility(facts, ability, `skill.${id}`)] : [])
  ]);
}
