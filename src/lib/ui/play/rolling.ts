import { request } from '$lib/engine/core';
import type { Request } from '$lib/engine/move';
import type { Sheet } from '$lib/engine/sheet/sheet';
import type { Stat } from '$lib/engine/sheet/stat';

/** The number whose die is thrown when this one is tapped: a score rolls its check. */
export function rolledFor(stat: Stat, sheet: Sheet): Stat | undefined {
  const rolled = stat.rolls ? sheet.stat(stat.rolls) : stat;
  return rolled?.method && rolled;
}

/** What a tap on a number plays, if anything. */
export function tapOn(stat: Stat, sheet: Sheet): Request | undefined {
  if (stat.move) return { move: stat.move, args: { stat: stat.id } };
  return rolledFor(stat, sheet) && request('roll', { stat: stat.id });
}
