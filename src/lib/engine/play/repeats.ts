import { current } from 'immer';
import type { Character, Effect } from '../character';
import type { Play } from './play';
import { countdownsOf, intervalOf } from './timers';

/*
 * Rules act on the character, and never on the time that a clock or a timer shows. So if a while without dice or
 * questions leaves a character just as it was, apart from the time, the same while will follow again and again
 * until a timer that is running down comes due. Those repeats need not be played.
 */

export interface Moment {
  character: Character;
  /** All of the character but its times, and the ids that it gives out as it goes. */
  likeness: string;
  countdowns: number[];
  /** How many lines have been said, and how many answers given. */
  lines: number;
  answers: number;
}

function momentOf(play: Play): Moment {
  const character = current(play.character);
  const countdowns = countdownsOf(play);
  const rules = { ...character.rules };
  for (const [index, { state }] of play.rulebook.inForce.entries())
    if (state && countdowns[index] !== Infinity) delete rules[state.id];
  const effects = character.effects.map((effect) => ({
    ...effect,
    id: 0,
    left: effect.left !== undefined,
    tick: effect.tick === intervalOf(play, effect)
  }));
  const likeness = JSON.stringify({ ...character, clock: 0, nextId: 0, notes: [], rules, effects });
  const [lines, answers] = [play.report.lines.length, play.asker.answers.length];
  return { character, likeness, countdowns, lines, answers };
}

/** How often what happened in these seconds could happen again before anything else is due. */
function repeatsBetween(from: Moment, to: Moment, seconds: number): number {
  const [before, after] = [from.character, to.character];
  if (from.likeness !== to.likeness || seconds === 0 || after.clock - before.clock !== seconds) return 0;

  const runningDown = (was: number, is: number): number =>
    was - is === seconds ? Math.ceil(is / seconds) - 1 : 0;
  const ofEffect = (is: Effect, index: number): number[] => {
    const was = before.effects[index] ?? is;
    // An effect that is gained afresh each time comes back under a new id, with the same times.
    const renewed = is.id !== was.id;
    if (renewed && is.id - was.id !== after.nextId - before.nextId) return [0];
    return (['left', 'tick'] as const).map((timer) => {
      if (is[timer] === was[timer]) return Infinity;
      return renewed ? 0 : runningDown(was[timer] ?? 0, is[timer] ?? 0);
    });
  };
  const ofRules = to.countdowns.map((is, index) => {
    const was = from.countdowns[index] ?? is;
    return is === Infinity && was === Infinity ? Infinity : runningDown(was, is);
  });
  return Math.max(0, Math.min(...after.effects.flatMap(ofEffect), ...ofRules));
}

/** Leaves the character and the report as that many more repeats would. */
function repeat(play: Play, from: Moment, to: Moment, times: number, resting: boolean): void {
  const onward = (was: number, is: number): number => is + (is - was) * times;
  const { character } = play;
  for (const [index, effect] of character.effects.entries()) {
    const was = from.character.effects[index] ?? effect;
    for (const field of ['id', 'left', 'tick'] as const) {
      const value = effect[field];
      if (value !== undefined) effect[field] = onward(was[field] ?? value, value);
    }
  }
  character.nextId = onward(from.character.nextId, character.nextId);
  character.clock = onward(from.character.clock, character.clock);
  for (const line of play.report.lines.slice(from.lines)) line.times = (line.times ?? 1) * (times + 1);
  play.emit('timePassed', { seconds: character.clock - to.character.clock, resting });
}

/** Whether the dice that were rolled between two moments could have fallen any way, to the same end. */
export type Harmless = (from: Moment, to: Moment) => boolean;

/** Watches one length of time as it passes, for a state that it has been in before. */
export class Repeats {
  private readonly seen = new Map<string, Moment & { left: number; chances: number }>();

  constructor(
    private readonly play: Play,
    private readonly resting: boolean,
    /** The answers so far that could have made a difference. */
    private readonly chances: () => number,
    private readonly harmless: Harmless
  ) {}

  /** Passes as many whole repeats as fit into the seconds that are left, and gives what is left then. */
  skip(left: number): number {
    const now = momentOf(this.play);
    const earlier = this.seen.get(now.likeness);
    const seconds = earlier ? earlier.left - left : 0;
    const times = earlier ? Math.min(repeatsBetween(earlier, now, seconds), Math.floor(left / seconds)) : 0;
    if (!earlier || !(times > 0) || !(earlier.chances === this.chances() || this.harmless(earlier, now))) {
      this.seen.set(now.likeness, { ...now, left, chances: this.chances() });
      return left;
    }

    repeat(this.play, earlier, now, times, this.resting);
    // The lines of what came between are counted already.
    for (const [likeness, moment] of this.seen) if (moment.left <= earlier.left) this.seen.delete(likeness);
    return this.skip(left - times * seconds);
  }
}
