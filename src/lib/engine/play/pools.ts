import type { Pool } from '../sheet/pools';
import { clamp } from '../values';
import type { Play } from './play';

/** Moves a pool within its limits, and gives how far it really moved. */
export function changePool(play: Play, id: string, by: number): number {
  const pool = play.sheet.pool(id);
  if (!pool) return 0;
  if (pool.sums) play.refuse(`“${pool.name}” is a total. Change one of the counters that make it up.`);
  const value = clamp(pool.value + Math.trunc(by), pool.min ?? 0, pool.max ?? Infinity);
  play.character.pools[pool.id] = value;
  if (pool.countsUp && pool.id === play.sheet.resolve('hp'))
    play.excess += Math.max(0, pool.value + Math.trunc(by) - value);
  if (value !== pool.value) play.emit('poolChanged', { id: pool.id, before: pool.value, after: value });
  return value - pool.value;
}

/** Gives health, or takes it, whichever way the pool counts. Gives how far it really moved. */
export function changeHealth(play: Play, id: string, by: number): number {
  const sign = play.sheet.pool(id)?.countsUp ? -1 : 1;
  return sign * changePool(play, id, sign * by);
}

export function setPool(play: Play, id: string, value: number): void {
  changePool(play, id, value - (play.sheet.pool(id)?.value ?? 0));
}

/** Puts a pool back where it starts, which for most is full. */
export function refill(play: Play, id: string): void {
  const pool = play.sheet.pool(id);
  if (pool) play.character.pools[pool.id] = Math.floor(pool.start ?? pool.max ?? 0);
}

export function refillAll(play: Play, when: Pool['refill']): void {
  for (const pool of play.sheet.pools) if (pool.refill === when) refill(play, pool.id);
}

/** Moves a die up or down its sizes, and gives the new size. */
export function stepPool(play: Play, id: string, by: number): number {
  const { steps = [], value = 0 } = play.sheet.pool(id) ?? {};
  const at = steps.findLastIndex((size) => size <= value);
  setPool(play, id, steps[clamp(at + by, 0, steps.length - 1)] ?? 0);
  return play.sheet.value(id);
}

/** Lowers each current value to its maximum, and stores it, so that it does not come back when the maximum does. */
export function settle(play: Play): void {
  const { sheet } = play;
  for (const { id, value } of sheet.pools) play.character.pools[id] = value;

  const life = sheet.pool('hp');
  const before = life && sheet.character.pools[life.id];
  if (life && before !== undefined && before !== life.value)
    play.emit(
      'lifeChanged',
      life.countsUp ? { before: before - life.value, after: 0 } : { before, after: life.value }
    );
}
