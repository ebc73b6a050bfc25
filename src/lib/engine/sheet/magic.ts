import type { OwnSpell } from '../character';
import type { Casting, Spell } from '../content';
import { actingLevel } from './classes';
import type { Sheet } from './sheet';

export interface Caster extends Casting {
  /** The class that casts. */
  id: string;
  name: string;
  level: number;
}

export interface KnownSpell extends Spell {
  level: number;
  caster: Caster;
}

export function castersOf(sheet: Sheet): Caster[] {
  return sheet.classes.flatMap((held) => {
    const { id, name, casting } = held.class;
    return casting ? [{ ...casting, id, name, level: actingLevel(held, sheet) }] : [];
  });
}

/** The highest spell level that the class's table gives it, or 0. */
export function topSlotOf({ slots, level }: Caster): number {
  const row = slots?.[Math.min(level, slots.length) - 1] ?? [];
  return Math.max(0, ...row.map((count, spellLevel) => (count === null ? 0 : spellLevel)));
}

/** Every spell on the caster's list, learned or not. */
export function listOfSpells(caster: Caster, sheet: Sheet): KnownSpell[] {
  return [...sheet.rulebook.spells.values()].flatMap((spell) => {
    const level = spell.levels[caster.list];
    return level === undefined ? [] : [{ ...spell, level, caster }];
  });
}

function ownSpell({ dice, ...spell }: OwnSpell, caster: Caster): KnownSpell {
  return { ...spell, levels: {}, caster, dice: dice ? { formula: dice, of: 'rolled' } : undefined };
}

/** A spell that two of the character's classes have is cast by the first. */
export function spellsOf(sheet: Sheet): KnownSpell[] {
  const { spells, ownSpells } = sheet.character;
  const [first] = sheet.casters;
  if (!first) return [];
  const known = sheet.casters.flatMap((caster) =>
    listOfSpells(caster, sheet).filter(({ id }) => caster.knows === 'list' || spells.includes(id))
  );
  return [...known, ...ownSpells.map((spell) => ownSpell(spell, first))]
    .filter((spell, index, all) => all.findIndex(({ id }) => id === spell.id) === index)
    .sort((one, other) => one.level - other.level);
}

/** A game with no number `spell-level` has no spell levels, and so no limit. */
export function withinReach(spell: { level: number }, sheet: Sheet): boolean {
  return spell.level <= (sheet.find('spell-level') ?? Infinity);
}
