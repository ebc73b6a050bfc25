import * as v from 'valibot';
import {
  changePool,
  Count,
  DAY,
  recordOf,
  ruleState,
  stepPool,
  type Condition,
  type Play,
  type Pool
} from '../../engine';
import { Sheet } from '../../engine/sheet/sheet';

export const binge = ruleState(
  'drinking',
  v.object({
    /** The worst stage reached since the last waking, which sets the hangover. */
    worst: Count,
    /** By pool: how much of what the hangover holds back had been spent before it began. */
    spent: v.optional(recordOf(Count))
  }),
  { worst: 0 }
);

const HUNGOVER = 'hungover';

/** In points, or in sizes for a die that steps. */
function gap({ steps }: Pool, high = 0, low = 0): number {
  const rank = (value: number): number => steps?.findLastIndex((size) => size <= value) ?? value;
  return rank(high) - rank(low);
}

/** Each pool that a hangover shrinks: by how much, and how much of that is filled. */
function heldBack(play: Play): { pool: Pool; room: number; filled: number }[] {
  const { rulebook, character } = play.sheet;
  const effects = character.effects.filter(({ condition }) => condition !== HUNGOVER);
  const hangover = { id: 0, rule: binge.id, condition: HUNGOVER };
  const well = new Sheet(rulebook, { ...character, effects });
  const ill = new Sheet(rulebook, { ...character, effects: [...effects, hangover] });
  return well.pools
    .filter(({ sums, start }) => !sums && start === undefined)
    .map((pool) => {
      const { max, value } = ill.pool(pool.id) ?? pool;
      return { pool, room: gap(pool, pool.max, max), filled: gap(pool, pool.value, value) };
    })
    .filter(({ room }) => room > 0);
}

export const hungover: Condition = {
  id: HUNGOVER,
  name: 'Hungover',
  text: 'Half your levels are gone for attacks, saves, skills and spells. The magic that it holds back returns when it ends.',
  modifiers: [{ to: 'level.acting', value: (sheet) => -Math.floor(sheet.value('level') / 2) }],
  gained(play, effect) {
    effect.left ??= DAY;
    // A hangover on top of another keeps the first one's count.
    play.state(binge).spent ??= Object.fromEntries(
      heldBack(play).map(({ pool, room, filled }) => [pool.id, room - filled])
    );
  },
  ended(play) {
    const { spent = {} } = play.sheet.state(binge);
    delete play.state(binge).spent;
    for (const { pool, room } of heldBack(play))
      (pool.steps ? stepPool : changePool)(play, pool.id, Math.max(0, room - (spent[pool.id] ?? 0)));
  }
};

/** A night refills what the hangover holds back, along with the rest. */
export function refillHeldBack(play: Play): void {
  if (!play.sheet.has(HUNGOVER)) return;
  const spent = (play.state(binge).spent ??= {});
  for (const { id, refill } of play.sheet.pools) if (refill === 'night') delete spent[id];
}
