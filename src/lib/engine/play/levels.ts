import { levelOf, type Level } from '../character';
import { hasHitDie } from '../sheet/classes';
import type { Sheet } from '../sheet/sheet';
import { figure } from '../words';
import { watchingLife } from './health';
import type { Play } from './play';
import { changePool } from './pools';

/** What a level adds to a maximum it adds to the current value too. A stepping die waits for its refill. */
function growPools(play: Play, before: Sheet): void {
  for (const { id, max, steps, start, sums } of play.sheet.pools) {
    // A pool that fills up, as stress does, is not filled by a level.
    if (start !== undefined || sums) continue;
    const was = before.pool(id)?.max;
    if (max !== undefined && was !== undefined && max > was && !steps) changePool(play, id, max - was);
  }
}

/** Adds a level's record, with an average roll if its class has a hit die, and nothing else. */
export function recordLevel(play: Play, classId?: string, { free }: Pick<Level, 'free'> = {}): Level {
  const { levels } = play.character;
  const bonus = play.sheet.find('con.mod');
  levels.push({ ...(classId && { class: classId }), ...(free && { free }), at: {}, gains: {}, choices: {} });
  const level = levels.at(-1) as Level;
  if (!hasHitDie(level, play.rulebook)) return level;
  level.die = play.sheet.value('hit-die');
  level.roll = Math.ceil(level.die / 2);
  if (bonus !== undefined) level.at['con.mod'] = bonus;
  return level;
}

/** A level that a paper sheet already has: nothing is rolled or asked. */
export function copyLevel(play: Play, classId?: string): void {
  play.emit('levelCopied', { level: recordLevel(play, classId) });
}

/** One level: its hit die, then whatever the rules give for it. */
export function gainLevel(play: Play, classId?: string, how: Pick<Level, 'free'> = {}): Level {
  const { sheet: before, gaining: outer } = play;
  const first = before.character.levels.length === 0;
  const level = recordLevel(play, classId, how);
  if (level.die !== undefined) level.roll = play.emit('hitDie', { sides: level.die, level }).roll ?? 0;

  play.gaining = first ? undefined : level;
  play.emit('levelGained', { level, first });
  play.gaining = outer;
  // A level that another brings with it grows the pools as part of that one.
  if (!first && !outer) watchingLife(play, {}, () => growPools(play, before));
  return level;
}

/** Takes back the newest earned level, with the free ones that came after it. */
export function loseLevel(play: Play): void {
  const { character } = play;
  const from = levelOf(character);
  while (levelOf(character) === from) {
    const level = character.levels.pop() as Level;
    play.emit('levelLost', { level });
  }
}

/** Gives the XP that the character really gets, after the rules' bonuses. */
export function awardXp(play: Play, earned: number): number {
  const { amount } = earned > 0 ? play.emit('xpAwarded', { amount: earned }) : { amount: earned };
  const { character } = play;
  character.xp = Math.max(0, character.xp + amount);
  play.say(`${amount < 0 ? 'Lost' : 'Gained'} ${figure(Math.abs(amount))} XP`, {
    detail: `${figure(character.xp)} in all`
  });
  return amount;
}
