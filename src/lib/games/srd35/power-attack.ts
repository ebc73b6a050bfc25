import type { Modifier } from '../../engine';

/** A light weapon gains nothing for the penalty, and one in two hands gains double. */
export function powerAttack(amount: number): Modifier[] {
  return [
    { to: 'attack', value: -amount, when: ['melee'] },
    { to: 'damage', value: amount, when: ['melee'], unless: ['light-weapon'] },
    { to: 'damage', value: amount, when: ['melee', 'two-handed'], unless: ['paired'] }
  ];
}
