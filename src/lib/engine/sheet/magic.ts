import type { Effect, OwnSpell } from '../character';
import type { Casting, Spell } from '../content';
import type { Rulebook } from '../rulebook';
import { actingLevel } from './classes';
import type { Facts, Sheet } from './sheet';

export interface Caster extends Casting {
  /** The class that casts. */
  id: string;
  name: string;
  level: number;
  /** The caster level for one spell, where that can differ. */
  levelFor?(spell: Spell): number;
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

/** The spell as this caster has it, if it is on the caster's list. */
export function asCastBy(caster: Caster, spell: Spell): KnownSpell | undefined {
  const level = spell.levels[caster.list] ?? spell.levels.any;
  if (level === undefined) return undefined;
  return { ...spell, level, caster: caster.levelFor ? { ...caster, level: caster.levelFor(spell) } : caster };
}

/** The ids of the spells that are learned, or in something carried. */
function spellsInHand(sheet: Sheet): string[] {
  return [...sheet.character.spells, ...sheet.gather((rule) => rule.heldSpells?.(sheet))];
}

/** Every spell on the caster's list, learned or not. A removed one is there only for whoever has it. */
export function listOfSpells(caster: Caster, sheet: Sheet): KnownSpell[] {
  return [...sheet.rulebook.spells.values()]
    .filter(({ id, removed }) => !removed || spellsInHand(sheet).includes(id))
    .flatMap((spell) => asCastBy(caster, spell) ?? []);
}

function ownSpell({ dice, ...spell }: OwnSpell, caster: Caster): KnownSpell {
  return { ...spell, levels: {}, caster, dice: dice ? { formula: dice, of: 'rolled' } : undefined };
}

/** A spell that is on two of the character's lists is shown as on the first that can reach it. */
export function spellsOf(sheet: Sheet): KnownSpell[] {
  const { ownSpells } = sheet.character;
  const [first] = sheet.casters;
  if (!first) return [];
  const spells = spellsInHand(sheet);
  const known = sheet.casters.flatMap((caster) =>
    listOfSpells(caster, sheet).filter(({ id }) => caster.knows === 'list' || spells.includes(id))
  );
  const beyond = ({ level, caster }: KnownSpell): number => Number(level > topSlotOf(caster));
  if (sheet.casters.length > 1) known.sort((one, other) => beyond(one) - beyond(other));
  return [...known, ...ownSpells.map((spell) => ownSpell(spell, first))]
    .filter((spell, index, all) => all.findIndex(({ id }) => id === spell.id) === index)
    .sort((one, other) => one.level - other.level);
}

/** The spells that are on the character or a weapon of theirs. A timer for a spell on another has no modifiers. */
export function runningSpells({ held, rulebook }: Facts): { effect: Effect; spell: Spell }[] {
  return held.flatMap(({ effect, condition }) => {
    const spell =
      condition.id === 'spell' && effect.modifiers && rulebook.spells.get(String(effect.data?.spell));
    return spell ? [{ effect, spell }] : [];
  });
}

/** The dice that spells add to a hit with this item: "+1d6". */
export function spellDice(item: number | undefined, facts: Facts): string {
  return runningSpells(facts)
    .map(({ effect, spell: { weapon } }) =>
      weapon?.dice && effect.data?.item === item ? `+${weapon.dice}` : ''
    )
    .join('');
}

/** A game with no number `spell-level` has no spell levels, and so no limit. */
export function withinReach(spell: { level: number }, sheet: Sheet): boolean {
  return spell.level <= (sheet.find('spell-level') ?? Infinity);
}

/** Where every spell that a game lists is of level 1, a level tells nothing. */
export function hasSpellLevels({ spells }: Rulebook): boolean {
  const levels = [...spells.values()].flatMap((spell) => Object.values(spell.levels));
  return levels.length === 0 || levels.some((level) => level !== 1);
}

/** Whoever casts only from what they carry has nothing to learn. */
export function castsOnlyHeld({ casters }: Sheet): boolean {
  return casters.length > 0 && casters.every(({ knows }) => knows === 'held');
}
