import { classOf, heal, type Events, type Play, type Rest, type Rule } from '../../engine';
import { healsFully, hitPointDamage, hitPoints, hitPointsLost, restThat } from '../common/health';

export const MOST_HIT_DICE = 9;

const plainHitPoints = hitPoints();

function healByDay(play: Play, { day, daysLeft }: Rest): void {
  if (!day) return;
  const { sheet } = play;
  // For someone who is down, the die also decides the day of waking.
  const sure = healsFully(sheet, sheet.value('hp') > 0 ? daysLeft + 1 : 1);
  heal(play, sure ? hitPointsLost(sheet) : play.die(3, 'Hit points'), { natural: true });
}

export const health: Rule[] = [
  { ...plainHitPoints, on: { ...plainHitPoints.on, hitDie: { adjust: fixHighLevels } } },
  hitPointDamage,
  restThat('A full day of rest restores 1d3 hit points.', healByDay)
];

/** Past level 9 a class gains a fixed number, and Constitution adds nothing. */
function fixHighLevels(play: Play, hitDie: Events['hitDie']): void {
  const fixed = classOf(hitDie.level, play.rulebook)?.figures?.['hp-after-9'];
  if (fixed === undefined || play.character.levels.length <= MOST_HIT_DICE) return;
  hitDie.roll = fixed;
  hitDie.level.at['con.mod'] = 0;
}
