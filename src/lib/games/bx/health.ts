import { heal, type Events, type Play, type Rule } from '../../engine';
import { hitPoints, hitPointsLost } from '../common/health';

export const MOST_HIT_DICE = 9;

const plainHitPoints = hitPoints();

export const restingHitPoints: Rule = {
  ...plainHitPoints,
  text: `${plainHitPoints.text} A full day of rest restores 1d3.`,
  on: {
    ...plainHitPoints.on,
    hitDie: { adjust: fixHighLevels },
    rested: {
      apply(play, { day }) {
        if (day && hitPointsLost(play.sheet) > 0) heal(play, play.die(3, 'Hit points'), { natural: true });
      }
    }
  }
};

/** Past level 9 a class gains a fixed number, and Constitution adds nothing. */
function fixHighLevels(play: Play, hitDie: Events['hitDie']): void {
  const fixed = play.rulebook.classes.get(hitDie.level.class)?.figures?.['hp-after-9'];
  if (fixed === undefined || play.character.levels.length <= MOST_HIT_DICE) return;
  hitDie.roll = fixed;
  hitDie.level.bonus = 0;
}
