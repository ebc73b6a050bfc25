import { signed, type Sheet, type StatDefinition } from '../../engine';

/** By the lowest Intelligence that reaches each row. */
export const SPELL_LEARNING = [
  { from: 3, spells: 1, chance: 20 },
  { from: 4, spells: 1, chance: 30 },
  { from: 6, spells: 2, chance: 35 },
  { from: 8, spells: 2, chance: 40 },
  { from: 10, spells: 3, chance: 50 },
  { from: 13, spells: 3, chance: 70 },
  { from: 15, spells: 4, chance: 75 },
  { from: 17, spells: 4, chance: 85 },
  { from: 18, spells: 5, chance: 90 }
] as const;

/** The spells in a first spellbook, and the percentage chance of copying another. */
export function learningAt(intelligence: number): { spells: number; chance: number } {
  return SPELL_LEARNING.findLast(({ from }) => intelligence >= from) ?? SPELL_LEARNING[0];
}

export const copyChance: StatDefinition = {
  id: 'copy-chance',
  name: 'Chance to copy a spell',
  base: (sheet) => learningAt(sheet.value('int')).chance,
  source: 'Intelligence',
  groups: ['d100-chances'],
  min: 0,
  format: 'percent'
};

/** "70 for INT 13, −5 for tipsy" */
export function copyChanceInWords(sheet: Sheet): string {
  const { reasons = [], overridden, value } = sheet.stat(copyChance.id) ?? {};
  if (overridden) return `${value}, set by hand`;
  const adds = reasons.filter(({ op, idle }) => op === 'add' && !idle);
  return [
    `${reasons[0]?.value} for INT ${sheet.value('int')}`,
    ...adds.map((reason) => `${signed(reason.value)} for ${reason.source.toLowerCase()}`)
  ].join(', ');
}
