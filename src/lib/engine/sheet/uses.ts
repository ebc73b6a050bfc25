import type { Power, Traits } from '../wares';
import type { Rulebook } from '../rulebook';
import { counted } from '../words';
import { tagged, type Gear } from './gear';
import { countersOn, USAGE_DIE } from './item-counters';

type Thing = Traits & { ware?: string };

/** As many charges as this are drawn as dots. */
const MOST_DOTS = 6;

/** The id of the move that uses the item, if it can be used. */
export function useOf(item: Gear, { moves }: Rulebook): string | undefined {
  const ware = item.secret?.ware ?? item.ware;
  for (const [id, move] of ware ? moves : []) if (move.uses === ware && !move.removed) return id;
  if (!item.powers?.length) return undefined;
  return tagged(item, 'potion') ? 'quaff' : tagged(item, 'scroll') ? 'read-item' : 'use-power';
}

/** "●●○ charges", "quality 12 of 20", "usage die d8" */
export function countersInWords(item: Thing, rulebook: Rulebook): string[] {
  return countersOn(item, rulebook).map(({ id, name: title, value, max, countsUp }) => {
    const name = title.toLowerCase();
    if (id === USAGE_DIE.id) return value > 0 ? `${name} d${value}` : 'spent';
    if (max === undefined || countsUp) return `${name} ${value}${max === undefined ? '' : ` of ${max}`}`;
    return max > MOST_DOTS || max < 1
      ? `${value} of ${max} ${name}`
      : `${'●'.repeat(value)}${'○'.repeat(max - value)} ${name}`;
  });
}

/** "6d6 fire damage", "Web, level 6" */
export function powerInWords({ name, spell, level, dice, lasts }: Power, { spells }: Rulebook): string {
  const called = name ?? spells.get(spell ?? '')?.name;
  const time =
    lasts &&
    (Number(lasts.amount)
      ? counted(Number(lasts.amount), lasts.unit.slice(0, -1))
      : `${lasts.amount} ${lasts.unit}`);
  const rolls = dice && (dice.of === 'rolled' ? dice.formula : `${dice.formula} ${dice.of}`);
  return [called, rolls, time ?? (spell && level && `level ${level}`)].filter(Boolean).join(', ');
}

/** What is known of a thing's magic, and what is left of it. */
export function usesInWords(item: Thing, rulebook: Rulebook): string[] {
  const { secret, curse, powers = [] } = item;
  const [only] = powers;
  const does =
    powers.length > 1
      ? counted(powers.length, powers.every(({ spell }) => spell) ? 'spell' : 'power')
      : only && powerInWords(only, rulebook);
  return [
    curse === 'known' && 'cursed',
    secret ? 'not identified' : does,
    ...countersInWords(item, rulebook)
  ].filter((words): words is string => Boolean(words));
}
