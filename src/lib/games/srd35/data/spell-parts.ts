import type { Spell, TimeUnit } from '../../../engine/content';
import type { Modifier } from '../../../engine/modifier';
import { spanInWords } from '../../../engine/time';

export type SpellPart = Omit<Spell, 'id' | 'name' | 'levels' | 'text'>;

/** One line on what a spell does, then its timer, its dice and what it gives the caster. */
export type SpellNote = [text: string, ...parts: SpellPart[]];

export function lasts(amount: number, unit: TimeUnit): SpellPart {
  return { lasts: { amount: `${amount}`, unit }, duration: spanInWords({ [unit]: amount }) };
}

export function perLevel(amount: number, unit: TimeUnit): SpellPart {
  return {
    lasts: { amount: `${amount} * caster.level`, unit },
    duration: `${spanInWords({ [unit]: amount })} a level`
  };
}

/** It can be cast only on oneself, so its modifiers apply at once. */
export const personal: SpellPart = { range: 'Personal' };

export const rounds = perLevel(1, 'rounds');
export const minutes = perLevel(1, 'minutes');
export const tenMinutes = perLevel(10, 'minutes');
export const hours = perLevel(1, 'hours');
export const days = perLevel(1, 'days');

/** The caster level, as far as a spell lets it count. */
export function upTo(cap: number, per = 1): string {
  return per === 1 ? `min(caster.level, ${cap})` : `max(1, min(caster.level / ${per}, ${cap}))`;
}

export function rolls(formula: string, of: string): SpellPart {
  return { dice: { formula, of } };
}

export function deals(formula: string, kind?: string): SpellPart {
  return rolls(formula, kind ? `${kind} damage` : 'damage');
}

/** A die for each caster level, up to a cap. */
export function blasts(cap: number, kind?: string, sides = 6): SpellPart {
  return deals(`(${upTo(cap)})d${sides}`, kind);
}

export function heals(formula: string): SpellPart {
  return rolls(formula, 'healing');
}

export function gives(...modifiers: Modifier[]): SpellPart {
  return { modifiers };
}

export function bonus(type: string, value: Modifier['value'], ...targets: string[]): SpellPart {
  return { modifiers: targets.map((to) => ({ to, value, type })) };
}

export const enlarged: SpellPart = {
  sameAs: 'Enlarge Person',
  ...gives(
    { to: 'size', value: 1, type: 'size' },
    { to: 'str', value: 2, type: 'size' },
    { to: 'dex', value: -2 }
  )
};

export const reduced: SpellPart = {
  sameAs: 'Reduce Person',
  ...gives({ to: 'size', value: -1 }, { to: 'dex', value: 2, type: 'size' }, { to: 'str', value: -2 })
};

export const instant: SpellPart = { duration: 'Instant' };
export const permanent: SpellPart = { duration: 'Permanent' };
export const concentration: SpellPart = { duration: 'Concentration' };
export const untilUsed: SpellPart = { duration: 'Until it is set off or used' };
export const varies: SpellPart = { duration: 'Varies' };
export const oneRound = lasts(1, 'rounds');

export function lastsFor(formula: string, unit: TimeUnit, duration = `${formula} ${unit}`): SpellPart {
  return { lasts: { amount: formula, unit }, duration };
}

/** The timer is for the rounds that it outlasts the caster's attention. */
export function lingers(count: number): SpellPart {
  return lastsFor(`${count}`, 'rounds', `Concentration, and ${count} rounds more`);
}

/** It is laid on one weapon: any, or one of these wares, tags or damage types. */
export function onWeapon(...only: string[]): SpellPart {
  return { weapon: only.length > 0 ? { only } : {} };
}

export function temporaryHitPoints(formula: string): SpellPart {
  return { ...rolls(formula, 'temporary hit points'), ward: { wearsOut: true } };
}

/** A figure that the sheet has no place for, and so shows as a reminder. */
export function shows(to: string, value: Modifier['value']): SpellPart {
  return gives({ to, value, op: 'base' });
}
