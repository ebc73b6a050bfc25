import type { Events, Play, Reactions } from '../../engine';
import { REROLLED } from '../../games/common/health';
import type { Fire } from './reactions';

/* Moves about the roll of a hit die. */

/** Past the last hit die a level gives a fixed number, which these moves leave alone. */
function isOpen({ character, sheet }: Play, { level }: Events['hitDie']): boolean {
  return character.levels.length <= sheet.value('hit-dice') && level.at[REROLLED] === undefined;
}

function settle(play: Play, hitDie: Events['hitDie'], fire: Fire): void {
  const { roll = 0, sides } = hitDie;
  if (!isOpen(play, hitDie)) return;
  const amount = fire(play, { values: { amount: roll, die: sides }, hitDie });
  if (amount === roll) return;
  hitDie.roll = amount;
  play.say(`The hit die counts as ${amount}`, { badge: String(amount) });
}

export function beforeHitDie(fire: Fire): Reactions {
  return { hitDie: { absorb: (play, hitDie) => hitDie.roll ?? settle(play, hitDie, fire) } };
}

export function afterHitDie(fire: Fire): Reactions {
  return { hitDie: { aftermath: (play, hitDie) => settle(play, hitDie, fire) } };
}
