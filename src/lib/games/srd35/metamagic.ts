import { hasDice, parseFormula } from '../../dice/formula';
import { rollFormula } from '../../dice/roll';
import type { Facts, KnownSpell, Sheet, Spell } from '../../engine';
import { feats, type Feat } from './data/feats';

export function metamagicOf(facts: Facts): Feat[] {
  return feats.filter(({ id, raises }) => raises && facts.has(id));
}

export function featNamed(id: string | undefined): Feat | undefined {
  return id === undefined ? undefined : feats.find((feat) => feat.id === id);
}

/** The level of the slot that the spell needs with this feat. */
export function slotLevel({ level }: KnownSpell, feat: string | undefined): number {
  return level + (featNamed(feat)?.raises ?? 0);
}

function isRolled(formula: string | undefined): boolean {
  return formula !== undefined && hasDice(parseFormula(formula));
}

/** A check, or a roll on a list of colours, is no measure of a spell's strength. */
function hasPotency({ dice }: Spell): boolean {
  return isRolled(dice?.formula) && !/check$|^colour$/.test(dice?.of ?? '');
}

/** False where the feat would buy nothing. */
export function suits(feat: string, spell: Spell): boolean {
  if (feat === 'extend-spell') return spell.lasts !== undefined;
  if (feat === 'empower-spell' || feat === 'maximize-spell')
    return hasPotency(spell) || isRolled(spell.lasts?.amount);
  return true;
}

/** The spell with its dice or its timer as the feat leaves them. */
export function withMetamagic(spell: KnownSpell, feat: string | undefined, sheet: Sheet): KnownSpell {
  const { dice, lasts, caster } = spell;
  const stat = (id: string): number | undefined => (id === 'caster.level' ? caster.level : sheet.find(id));
  const changeDice = (change: (formula: string) => string): KnownSpell => ({
    ...spell,
    dice: dice && hasPotency(spell) ? { ...dice, formula: change(dice.formula) } : dice,
    lasts: lasts && isRolled(lasts.amount) ? { ...lasts, amount: change(lasts.amount) } : lasts
  });
  switch (feat) {
    case 'empower-spell':
      return changeDice((formula) => `(${formula}) * 3 / 2`);
    case 'maximize-spell':
      return changeDice((formula) => String(rollFormula(formula, (sides) => sides, stat).total));
    case 'extend-spell':
      return { ...spell, lasts: lasts && { ...lasts, amount: `2 * (${lasts.amount})` } };
    default:
      return spell;
  }
}
