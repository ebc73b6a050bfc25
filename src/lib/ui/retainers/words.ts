import { fills } from '$lib/engine/procedures';
import type { Sheet } from '$lib/engine/sheet/sheet';
import { figure } from '$lib/engine/words';

const FRACTIONS: Record<number, string> = { 0.25: '¼', 0.5: '½', 0.75: '¾' };

export function shareInWords(share: number): string {
  return FRACTIONS[share] ?? figure(share);
}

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
  return stat && `${stat.short ?? stat.name} ${stat.shown}`;
}
