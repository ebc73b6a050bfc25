import type { Character, Level } from '../character';
import type { CharacterClass, Feature } from '../content';
import type { Rulebook } from '../rulebook';
import { idFrom } from '../words';
import type { PoolDefinition } from './pools';
import type { Facts, Sheet } from './sheet';

export interface ClassLevels {
  class: CharacterClass;
  level: number;
}

/** In the order taken. A class that the rulebook lacks is left out, and comes back when it does. */
export function classesOf(character: Character, rulebook: Rulebook): ClassLevels[] {
  const ids = character.levels.flatMap((level) => level.class ?? []);
  return [...new Set(ids)].flatMap((id) => {
    const found = rulebook.classes.get(id);
    return found ? [{ class: found, level: ids.filter((each) => each === id).length }] : [];
  });
}

export function classOf(level: Level | undefined, rulebook: Rulebook): CharacterClass | undefined {
  return rulebook.classes.get(level?.class ?? '');
}

export function hasHitDie(level: Level | undefined, rulebook: Rulebook): boolean {
  return level?.class !== undefined && classOf(level, rulebook)?.hitDie !== 0;
}

/** The level that a class's tables are read at, which a hangover or a drain can lower. Each class bears its share. */
export function actingLevel({ level }: ClassLevels, sheet: Sheet): number {
  const whole = sheet.value('level');
  return whole === 0 ? level : Math.max(1, Math.ceil((level * sheet.value('level.acting')) / whole));
}

export function featuresOf({ classes, race }: Facts): Feature[] {
  const earned = classes.flatMap(({ class: { features = [] }, level }) =>
    features.filter((feature) => (feature.level ?? 1) <= level)
  );
  return [...(race?.features ?? []), ...earned];
}

export function usesOf({ name, id = idFrom(name), text, uses }: Feature): PoolDefinition[] {
  if (!uses) return [];
  return [{ id: `uses.${id}`, name, text, max: (sheet) => sheet.evaluate(uses), refill: 'night' }];
}
