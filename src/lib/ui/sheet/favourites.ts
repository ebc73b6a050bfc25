import { easier, type Stat } from '../../engine/sheet/stat';

const MOST_SHOWN_WHOLE = 15;
const FEWEST_FAVOURITES = 6;

export function isLong(stats: readonly Stat[]): boolean {
  return stats.length > MOST_SHOWN_WHOLE;
}

/** All of a short section. Of a long one, those that are pinned, made up to six with the best of the rest. */
export function favourites(stats: readonly Stat[], pinned: readonly string[]): readonly Stat[] {
  if (!isLong(stats)) return stats;
  const rest = stats.filter(({ id }) => !pinned.includes(id));
  const room = Math.max(0, FEWEST_FAVOURITES - (stats.length - rest.length));
  const worth = (stat: Stat): number => stat.value * easier(stat);
  const hidden = rest.sort((one, other) => worth(other) - worth(one)).slice(room);
  return stats.filter((stat) => !hidden.includes(stat));
}
