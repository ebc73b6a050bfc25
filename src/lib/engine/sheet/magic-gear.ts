import type { Traits } from '../wares';
import { isDormant } from '../disguise';
import type { Gear } from './gear';
import type { Facts } from './sheet';

/** The magic bonus that counts. */
export function bonusOf(item: Traits): number {
  return isDormant(item) ? 0 : (item.bonus ?? 0);
}

/** What armour gives, with its magic. */
export function armourValue(item: Traits): number {
  return item.armour ? item.armour.bonus + bonusOf(item) : 0;
}

/** A switch on a roll would tell what the thing is for, so it waits until that is known. */
export function modifiersOf(item: Traits): NonNullable<Traits['modifiers']> {
  return isDormant(item) ? [] : (item.modifiers ?? []).filter(({ situation }) => !situation || !item.secret);
}

export function isAmmunition(
  { tags = [], shot }: Traits,
  { gear, rulebook }: Pick<Facts, 'gear' | 'rulebook'>
): boolean {
  const shoots = ({ weapon }: Traits): boolean => tags.includes(weapon?.ammo ?? '');
  return (
    shot !== undefined ||
    (tags.length > 0 && (gear.some(shoots) || [...rulebook.wares.values()].some(shoots)))
  );
}

/** A curse holds on to the living, from the moment that the thing is worn or wielded. */
export function clings(item: Gear, facts: Pick<Facts, 'has'>): boolean {
  return item.curse === 'known' && item.inUse && !facts.has('dead');
}
