import type { Facts, LazyModifier, Reactions } from '../../../engine';

/** Orthodox training: a penalty on each combat manoeuvre whose feat is lacking. */

const PENALTY = -3;

/** An attack or a check is a manoeuvre only when it has the switch that the feat's own bonus has. */
const MANOEUVRES: Record<string, Omit<LazyModifier, 'value'>[]> = {
  'improved-grapple': [{ to: 'grapple' }, { to: 'attack', when: ['to grapple'] }],
  'improved-trip': [
    { to: 'check.str', situation: 'to trip' },
    { to: 'attack', when: ['to trip'] }
  ],
  'improved-disarm': [{ to: 'attack', unless: ['ranged'], situation: 'to disarm' }],
  'improved-sunder': [{ to: 'attack', unless: ['ranged'], situation: 'to sunder' }],
  'improved-bull-rush': [{ to: 'check.str', situation: 'to shove' }],
  'improved-overrun': [{ to: 'check.str', situation: 'to overrun' }],
  'improved-feint': [{ to: 'skill.bluff', situation: 'to feint' }]
};

export function untrainedManoeuvres(facts: Facts): LazyModifier[] {
  return Object.entries(MANOEUVRES)
    .flatMap(([feat, rolls]) => (facts.has(feat) ? [] : rolls))
    .map((roll) => ({ ...roll, value: PENALTY }));
}

/** A stunt is a manoeuvre, in a game with no feats to train it. */
export const clumsyStunts: Reactions = {
  attacking: {
    adjust(_, swing) {
      if (swing.options.stunt) swing.bonus += PENALTY;
    }
  }
};
