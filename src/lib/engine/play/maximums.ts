import * as v from 'valibot';
import { ruleState } from '../rule';
import type { Pool } from '../sheet/pools';
import type { Sheet } from '../sheet/sheet';
import { fold } from '../sheet/stat';
import { clamp, Count, recordOf, Whole } from '../values';
import { watchingLife } from './health';
import { raiseBase } from './lasting';
import type { Play } from './play';
import { changePool } from './pools';

/** What a level adds to a maximum it adds to the current value too, and losing it takes both back. */

/** What lost levels could not take back, so that regaining them gives nothing twice. */
export const lostLevels = ruleState(
  'lost-levels',
  v.object({
    /** By pool: the value that it was `left` at, and the one that it would have had without limits. */
    pools: recordOf(v.object({ left: Whole, unlimited: Whole })),
    /** By maximum: what was added to keep it at 1. */
    lent: recordOf(Count),
    /** How many of them came from paper. */
    copied: Count
  }),
  { pools: {}, lent: {}, copied: 0 }
);

/** A stepping die waits for its refill, and a pool that fills up, as stress does, is not filled by a level. */
function followsMaximum({ steps, start }: Pool): boolean {
  return !steps && start === undefined;
}

function movePool(play: Play, pool: Pool, was: Pool | undefined, now: Pool | undefined): void {
  const { id, role, min = 0 } = pool;
  const max = now?.max ?? 0;
  const by = max - (was?.max ?? 0);
  if (by === 0 || (!followsMaximum(pool) && !(was && now))) return;

  const value = was ? (play.character.pools[id] ?? was.value) : 0;
  const carried = play.sheet.state(lostLevels).pools[id];
  const from = carried?.left === value ? carried.unlimited : value;
  const unlimited = followsMaximum(pool) ? Math.floor(Math.min(from + by, max)) : from;
  // A lost level never takes the last point of health.
  const least = by > 0 ? value : role === 'health' ? Math.min(value, 1) : min;
  const most = pool.countsUp && value < (was?.max ?? 0) ? Math.max(0, max - 1) : max;
  const left = Math.floor(clamp(unlimited, least, most));

  if (left !== unlimited) play.state(lostLevels).pools[id] = { left, unlimited };
  else if (carried) delete play.state(lostLevels).pools[id];
  if (!now) delete play.character.pools[id];
  else if (was && left > value) changePool(play, id, left - play.sheet.value(id));
  else play.character.pools[id] = left;
}

/** Does `work`, and moves each current value as far as that moved its maximum. */
export function movingPools(play: Play, work: () => void): void {
  // A level being gained does this once, for all that it brings.
  if (play.gaining) return work();
  const before = play.sheet;
  work();
  const after = play.sheet;
  const pools = new Map([...before.pools, ...after.pools].map((pool) => [pool.id, pool]));
  watchingLife(play, {}, () => {
    for (const [id, pool] of pools)
      if (pool.max !== undefined && !pool.sums) movePool(play, pool, before.pool(id), after.pool(id));
  });
}

/** Takes back what an earlier loss lent, and lends what it takes to keep each maximum of health at 1. */
export function keepHealth(play: Play, before: Sheet): void {
  for (const { id, role, max = 0 } of before.pools) {
    const stat = role === 'health' && max >= 1 ? play.sheet.stat(`${id}.max`) : undefined;
    if (!stat) continue;
    const lent = play.sheet.state(lostLevels).lent[stat.id] ?? 0;
    const steady = stat.reasons.filter(({ passing }) => !passing);
    const needed = Math.max(0, Math.ceil(1 - fold({ ...stat, min: undefined }, steady) + lent));
    if (needed === lent) continue;
    raiseBase(play, stat.id, needed - lent);
    play.state(lostLevels).lent[stat.id] = needed;
  }
}

/** A night's rest makes up for what was spent before a level was lost. */
export function forgiveSpent(play: Play): void {
  if (Object.keys(play.sheet.state(lostLevels).pools).length > 0) play.state(lostLevels).pools = {};
}
