import { describeFormula, parseFormula } from '$lib/dice/formula';
import type { KnownSpell } from '$lib/engine/sheet/magic';
import type { Sheet } from '$lib/engine/sheet/sheet';

/** "3d6 damage", with the caster's own level worked in. */
export function diceInWords({ dice, caster }: KnownSpell, sheet: Sheet): string {
  if (!dice) return '';
  const stat = (id: string): number | undefined => (id === 'caster.level' ? caster.level : sheet.find(id));
  return `${describeFormula(parseFormula(dice.formula), stat)} ${dice.of}`;
}

export function levelInWords({ level }: KnownSpell, sheet: Sheet): string {
  return `${sheet.rulebook.game.spellLevelName ?? 'Level'} ${level}`;
}
