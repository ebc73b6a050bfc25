import { levelOf, type Level } from '../character';
import type { Sheet } from '../sheet/sheet';
import { easier } from '../sheet/stat';
import { figure } from '../words';
import { watchingLife } from './health';
import type { Play } from './play';
import { changePool } from './pools';

function differences(before: Record<string, number>, after: Record<string, number>): Record<string, number> {
  const gains = Object.entries(after).map(([id, value]) => [id, value - (before[id] ?? 0)] as const);
  return Object.fromEntries(gains.filter(([, gain]) => gain !== 0));
}

/** What a level adds to a maximum it adds to the current value too. A stepping die waits for its refill. */
function growPools(play: Play, before: Sheet): void {
  for (const { id, max, steps, start, sums } of play.sheet.pools) {
    // A pool that fills up, as stress does, is not filled by a level.
    if (start !== undefined || sums) continue;
    const was = before.pool(id)?.max;
    if (max !== undefined && was !== undefined && max > was && !steps) changePool(play, id, max - was);
  }
}

/** Adds a level's record with an average roll, and nothing else. */
export function recordLevel(play: Play, classId: string, { free }: Pick<Level, 'free'> = {}): Level {
  const { levels } = play.character;
  levels.push({ class: classId, die: 0, roll: 0, bonus: play.sheet.value('con.mod'), ...(free && { free }) });
  const level = levels.at(-1) as Level;
  level.die = play.sheet.value('hit-die');
  level.roll = Math.ceil(level.die / 2);
  return level;
}

/** A level that a paper sheet already has: nothing is rolled or asked. */
export function copyLevel(play: Play, classId: string): void {
  play.emit('levelCopied', { level: recordLevel(play, classId) });
}

/** One class level: its hit die, then whatever the rules give for it. */
export function gainLevel(play: Play, classId: string, how: Pick<Level, 'free'> = {}): Level {
  const before = play.sheet;
  const first = before.character.levels.length === 0;
  const level = recordLevel(play, classId, how);
  const { roll = 0 } = play.emit('hitDie', { sides: level.die, level });
  level.roll = roll;
  if (!first) watchingLife(play, {}, () => growPools(play, before));

  play.emit('levelGained', { level, first });
  const { scores, skills } = play.sheet.character;
  const gains = {
    scores: differences(before.character.scores, scores),
    skills: differences(before.character.skills, skills)
  };
  for (const kind of ['scores', 'skills'] as const) {
    if (!first && Object.keys(gains[kind]).length > 0) level[kind] = gains[kind];
  }
  return level;
}

/** Takes back the newest earned level, with the free ones that came after it. */
export function loseLevel(play: Play): void {
  const { character } = play;
  const from = levelOf(character);
  while (levelOf(character) === from) {
    const level = character.levels.pop() as Level;
    for (const kind of ['scores', 'skills'] as const) {
      for (const [id, gain] of Object.entries(level[kind] ?? {}))
        character[kind][id] = Math.max(0, (character[kind][id] ?? 0) - gain);
    }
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

export function changeScore(play: Play, ability: string, by: number): void {
  const id = play.sheet.resolve(ability);
  const name = play.rulebook.game.abilities.find((each) => each.id === id)?.name;
  const { scores } = play.character;
  const from = scores[id];
  if (from === undefined || !name)
    return void play.say(`${ability.toUpperCase()} changes by ${figure(by)}, which this game does not track`);
  scores[id] = Math.max(0, from + by);
  play.say(`${name} ${from} → ${scores[id]}`, { tone: by < 0 ? 'bad' : 'good' });
}

/** Makes a number come to what a paper sheet says, in a way that later levels and conditions still add to. */
export function copyFromPaper(play: Play, id: string, value: number): void {
  const stat = play.sheet.stat(id);
  if (!stat || stat.derived === value) return;
  const { adjustments } = play.character;

  adjustments[stat.id] = (adjustments[stat.id] ?? 0) + (value - stat.derived) * easier(stat);
}
