import { shareInWords } from '$lib/engine/moves/retainers';
import type { Character } from '$lib/engine/character';
import type { Attack } from '$lib/engine/sheet/attacks';
import { labelOf } from '$lib/engine/sheet/effects';
import { chipsOf, defenceOf, drainedScores, shownPools, writtenOf } from '$lib/engine/sheet/layout';
import { isLevelDue } from '$lib/engine/moves/growth';
import { fills } from '$lib/engine/procedures';
import type { Sheet } from '$lib/engine/sheet/sheet';
import { spokenDamage, verbOf } from '$lib/engine/sheet/weapons';
import { figure } from '$lib/engine/words';

/** A rulebook that tries a retainer's nerve in its own way has no use for the number. */
export function hasLoyalty({ rulebook }: Sheet): boolean {
  return !rulebook.inForce.some((rule) => fills(rule, 'loyalty'));
}

/** "Loyalty 7 · ½ share" */
export function termsInWords(sheet: Sheet): string {
  const { retainer } = sheet.character;
  if (!retainer) return '';
  return `${hasLoyalty(sheet) ? `Loyalty ${retainer.loyalty} · ` : ''}${shareInWords(retainer.share)} share`;
}

/** "AC 12", or nothing in a game without that number. */
export function statInWords(sheet: Sheet, id: string): string | undefined {
  const stat = sheet.stat(id);
  return stat && `${stat.short ?? stat.name} ${writtenOf(stat, sheet)}`;
}

/** "HP 3/4 · AC 12 · Poisoned" */
export function stateInWords(sheet: Sheet): string {
  const pools = [...shownPools(sheet).filter(({ role }) => role === 'health'), ...drainedScores(sheet)];
  const initiative = sheet.character.fight?.initiative;
  return [
    ...pools.map(
      (pool) => `${pool.short ?? pool.name} ${pool.shown}${pool.shownMax ? `/${pool.shownMax}` : ''}`
    ),
    statInWords(sheet, defenceOf(sheet)?.id ?? ''),
    initiative !== undefined && `Initiative ${figure(initiative)}`,
    isLevelDue(sheet) && 'A new level is due',
    ...chipsOf(sheet).map((held) => labelOf(held, sheet))
  ]
    .filter(Boolean)
    .join(' · ');
}

/** "Shoot +1", or "Attack d6" where nothing is rolled to hit. */
export function attackInWords(attack: Attack, sheet: Sheet): string {
  const toHit = attack.unrolled ? undefined : sheet.stat(`attack.${attack.id}`);
  return `${verbOf(attack)} ${toHit?.shown ?? spokenDamage(attack, sheet)}`;
}

export function deathInWords({ deaths }: Character): string {
  const cause = deaths.at(-1)?.cause ?? '';
  return cause.startsWith('Died') ? cause : ['Dead', cause].filter(Boolean).join(' · ');
}
