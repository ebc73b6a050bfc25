import type { Level } from '../character';
import type { Score } from '../content';
import { offered } from '../edits';
import { AVERAGE_SCORE, lasting, lastingOfKind, scoreOf } from '../lasting';
import { lastingValue, sheetAtLevel } from '../sheet/lasting';
import { easier } from '../sheet/stat';
import { figure } from '../words';
import type { Play } from './play';

/** Books a lasting change to `level`, or else to the level being gained, or else to the character's base. */
export function raise(play: Play, id: string, by: number, level: Level | undefined = play.gaining): void {
  if (!level) return raiseBase(play, id, by);
  level.gains[id] = (level.gains[id] ?? 0) + by;
  if (level.gains[id] === 0) delete level.gains[id];
}

/** For a change that outlives every level, even one that is being gained. */
export function raiseBase(play: Play, id: string, by: number): void {
  const { base } = play.character;
  base[id] = (base[id] ?? 0) + by;
  // A score of 0 is not the same as no score.
  if (base[id] === 0 && !scoreNamed(play, id)) delete base[id];
}

function scoreNamed(play: Play, id: string): Score | undefined {
  return offered(play.rulebook.scores).find((each) => each.id === id);
}

export function setLasting(play: Play, id: string, value: number): void {
  raise(play, id, value - lasting(play.character, id));
}

/** Takes back every lasting number `<kind>.<id>`, whichever level gave it. */
export function clearLasting(play: Play, kind: string): void {
  const { base, levels } = play.character;
  for (const id of Object.keys(lastingOfKind(play.character, kind)))
    for (const book of [base, ...levels.map(({ gains }) => gains)]) delete book[`${kind}.${id}`];
}

/** The scores that the rulebook has not removed, by id. */
export function scoresOf({
  rulebook,
  character
}: Pick<Play, 'rulebook' | 'character'>): Record<string, number> {
  return Object.fromEntries(offered(rulebook.scores).map(({ id, min }) => [id, scoreOf(character, id, min)]));
}

export function setScores(play: Play, scores: Record<string, number>): void {
  for (const [id, score] of Object.entries(scores)) setLasting(play, id, score);
}

export function changeScore(play: Play, ability: string, by: number): void {
  const id = play.sheet.resolve(ability);
  const { name, min } = scoreNamed(play, id) ?? {};
  if (!name)
    return void play.say(`${ability.toUpperCase()} changes by ${figure(by)}, which this game does not track`);
  play.character.base[id] ??= min === undefined ? AVERAGE_SCORE : 0;
  const from = scoreOf(play.character, id, min);
  const to = Math.max(min ?? 0, from + by);
  setLasting(play, id, to);
  play.say(`${name} ${figure(from)} → ${figure(to)}`, { tone: by < 0 ? 'bad' : 'good' });
}

/** Paper does not say what each level rolled, so each is given its share of the total. */
function copyHealth(play: Play, id: string, total: number): void {
  const { sheet } = play;
  const { levels } = play.character;
  const derived = levels.map((_, index) => lastingValue({ id }, sheetAtLevel(sheet, index + 1)));
  const [first = 0, last = 0] = [derived[0], derived.at(-1)];
  let booked = 0;
  for (const [index, level] of levels.entries()) {
    const soFar = derived[index] ?? 0;
    const share = last > first ? soFar / last : (index + 1) / levels.length;
    const by = Math.max(Math.min(1, total), Math.round(total * share)) - soFar - booked;
    raise(play, id, by, index > 0 ? level : undefined);
    booked += by;
  }
}

/** Makes a number come to what a paper sheet says, in a way that later levels and conditions still add to. */
export function copyFromPaper(play: Play, id: string, value: number): void {
  const { sheet } = play;
  const stat = sheet.stat(id);
  if (!stat) return;
  const pool = sheet.pools.find((each) => `${each.id}.max` === stat.id);
  if (pool?.role === 'health' && sheet.character.levels.length > 1) return copyHealth(play, stat.id, value);
  if (pool) return raise(play, stat.id, value - lastingValue(stat, sheet));
  if (stat.derived === value) return;
  const { adjustments } = play.character;
  adjustments[stat.id] = (adjustments[stat.id] ?? 0) + (value - stat.derived) * easier(stat);
}
