import { HOUR, MINUTE } from '../time';
import { figure } from '../words';
import { effectsOf } from './conditions';
import type { Play } from './play';
import type { Advance } from './timers';

/** How many moments a long wait may play one by one: of those that come each round, and of any kind. */
const MOST_ROUNDS = 200;
const MOST_MOMENTS = 1100;
/** After this many, the pace so far says how many more are to come. */
const SAMPLE = 20;

/** The work of one wait or rest. It is refused as soon as it is seen to need too much; an hour never does. */
export class Workload {
  private moments = 0;
  private sample?: { clock: number; pools: Record<string, number> };
  private readonly end: number;

  constructor(
    private readonly play: Play,
    private readonly seconds: number
  ) {
    this.end = play.character.clock + seconds;
  }

  get isLong(): boolean {
    return this.seconds > HOUR;
  }

  count({ due }: Advance): void {
    if (due.length === 0 || this.moments++ % SAMPLE !== 0) return;
    const { character, sheet } = this.play;
    const earlier = this.sample;
    this.sample = {
      clock: character.clock,
      pools: Object.fromEntries(sheet.pools.map(({ id, value }) => [id, value]))
    };
    if (!earlier) return;

    const seconds = character.clock - earlier.clock;
    const toCome = this.isLong ? (SAMPLE * this.timeToGo(earlier.pools, seconds)) / seconds : 0;
    const eachRound = this.isLong && seconds / SAMPLE < MINUTE;
    if (this.moments + toCome <= (eachRound ? MOST_ROUNDS : MOST_MOMENTS)) return;
    const names = new Set(due.map((id) => `“${this.play.rulebook.conditions.get(id)?.name}”`));
    const reason = eachRound
      ? 'would go on rolling dice or changing things each round. Pass an hour or less at a time'
      : `would act more than ${figure(MOST_MOMENTS)} times. Pass less of it at once`;
    this.play.refuse(`Too much happens in that time: ${[...names].join(' and ')} ${reason}.`);
  }

  /** Until the time is up, a condition that acts runs out, or a pool reaches its end at this pace. */
  private timeToGo(earlier: Record<string, number>, seconds: number): number {
    const { character, sheet } = this.play;
    const lasting = effectsOf(this.play).flatMap(({ tick, left }) =>
      tick === undefined ? [] : (left ?? [])
    );
    const filling = sheet.pools.flatMap(({ id, value, max = Infinity }) => {
      const moved = value - (earlier[id] ?? value);
      return moved === 0 ? [] : (seconds * Math.max(0, moved > 0 ? max - value : value)) / Math.abs(moved);
    });
    return Math.min(this.end - character.clock, ...lasting, ...filling);
  }
}
