import { capitalised, hasScore, pointsIn, tagged, type Sheet } from '../../engine';
import { HAND_AND_A_HALF, kindsOfArms } from './data/proficiencies';
import { grantedFeats, requirements, waivedFeats, type Requirements } from './data/requirements';
import { classLevel } from './levels';
import { canWield, knowsKind } from './proficiency';
import { lastingScore } from './scores';

/** Whether a class gives what the feat would. */
export function comesWithClass(sheet: Sheet, feat: string): boolean {
  return (
    Object.entries(kindsOfArms).some(([kind, teaches]) => teaches === feat && knowsKind(sheet, kind)) ||
    grantedFeats.some(([owner, level, feats]) => feats.includes(feat) && classLevel(sheet, owner) >= level)
  );
}

function hasFeat(sheet: Sheet, feat: string, subject: string | undefined): boolean {
  const held = sheet.held.filter(({ condition }) => condition.id === feat);
  const isFor = (tag: unknown): boolean => tag === undefined || subject === undefined || tag === subject;
  return held.some(({ effect }) => isFor(effect.data?.tag)) || comesWithClass(sheet, feat);
}

/** The first that is taken of a row is the free one. */
function isWaived(sheet: Sheet, feat: string): boolean {
  return waivedFeats.some(([owner, level, feats]) => {
    const first = sheet.held.find(({ condition }) => feats.includes(condition.id))?.condition.id ?? feat;
    return feats.includes(feat) && first === feat && classLevel(sheet, owner) >= level;
  });
}

function levelAs(sheet: Sheet, of: string): number {
  if (of === 'caster') return Math.max(0, ...sheet.casters.map(({ level }) => level));
  return of === 'character' ? sheet.value('level') : classLevel(sheet, of);
}

function isSchooled(sheet: Sheet, { proficient }: Requirements, weapon: string | undefined): boolean {
  if (proficient === 'crossbow')
    return [...sheet.rulebook.wares.values()].some(
      (ware) => tagged(ware, proficient) && canWield(ware.id, sheet)
    );
  return !proficient || !weapon || canWield(weapon, sheet);
}

/** What the character lacks for a feat, in words. `subject` is the tag of its weapon or school, once that is known. */
export function lackingFor(sheet: Sheet, feat: string, subject?: string): string[] {
  const needs = requirements[feat];
  if (!needs || isWaived(sheet, feat)) return [];
  const { feats = [], attack = -Infinity, level, skill, feature } = needs;
  const weapon = subject?.replace('ware:', '');
  const heavy = feat === 'exotic-weapon-proficiency' && HAND_AND_A_HALF.includes(weapon ?? '');
  const scores = heavy ? { str: 13 } : (needs.scores ?? {});

  return [
    ...Object.entries(scores).map(
      ([id, least]) =>
        !hasScore(sheet, id, least, lastingScore(sheet, id)) && `${sheet.stat(id)?.short} ${least}`
    ),
    ...feats.map((entry) => {
      const [id = '', school] = entry.split(':');
      const name = sheet.rulebook.conditions.get(id)?.name;
      return !hasFeat(sheet, id, school ?? subject) && (school ? `${name} (${school})` : name);
    }),
    sheet.value('attack.base') < attack && `base attack +${attack}`,
    level && levelAs(sheet, level[0]) < level[1] && `${level[0]} level ${level[1]}`,
    skill && !pointsIn(sheet.character, skill) && `a rank in ${capitalised(skill)}`,
    feature && !sheet.features.some(({ name }) => name === feature) && feature.toLowerCase(),
    !isSchooled(sheet, needs, weapon) && `proficiency with ${weapon ? 'it' : 'a crossbow'}`
  ].filter((words) => typeof words === 'string');
}

/** A feat lists all the feats that lead to it, so a shorter list comes earlier in a chain. */
export function inChainOrder<T extends { id: string }>(feats: T[]): T[] {
  const depth = ({ id }: T): number =>
    (requirements[id]?.feats?.length ?? 0) + Number(!!requirements[id]?.proficient);
  return feats.toSorted((one, other) => depth(one) - depth(other));
}
