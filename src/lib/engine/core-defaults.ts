import { strikeWith } from './play/attack';
import type { Play } from './play/play';
import { throwFor } from './play/test';
import type { Rule } from './rule';
import { figure } from './words';

/** How a procedure goes where neither the game nor a house rule fills it. */

export const plainInitiative: Rule = {
  id: 'core-initiative',
  name: 'Initiative',
  text: '',
  fills: ['initiative'],
  on: {
    initiative: {
      apply(play, order) {
        const stat = play.sheet.stat('initiative');
        if (!stat?.method) return void (order.total = stat?.value);
        const { total, line } = throwFor(play, stat.id);
        line.text = `Initiative ${figure(total)}`;
        order.total = total;
      }
    }
  }
};

export const plainAttack: Rule = {
  id: 'core-attack',
  name: 'Attacks',
  text: '',
  fills: ['attack'],
  on: { attack: { apply: strikeWith } }
};

/** A die that nobody owns, such as a d7, is the next larger one with its extra faces rolled again. */
export function rollHitDie(play: Play, sides: number): number {
  const note = sides % 2 === 1 ? `Use a d${sides + 1}, and roll any ${sides + 1} again` : undefined;
  const roll = play.die(sides, 'Hit die', note);
  play.say(`Hit die: ${roll}`, { badge: String(roll), detail: `d${sides}` });
  return roll;
}

export const plainHitDie: Rule = {
  id: 'core-hit-die',
  name: 'The hit die',
  text: '',
  fills: ['hit-die'],
  on: { hitDie: { apply: (play, hitDie) => void (hitDie.roll ??= rollHitDie(play, hitDie.sides)) } }
};
