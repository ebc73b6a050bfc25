import { diceIn, offhandReply } from '../../dice/questions';
import type { Die } from '../../dice/roll';
import { isDead, type Character } from '../character';
import type { Request } from '../move';
import type { Rulebook } from '../rulebook';
import { conditionChanges } from '../sheet/changes';
import { Sheet } from '../sheet/sheet';
import { play } from './run';

export interface Preview {
  refusal?: string;
  /** "Grit 3 → 4 to 10", "Torch ends" */
  changes: string[];
  /** "Grit: d8" */
  dice: string[];
  /** The character may not live through it. */
  deadly: boolean;
}

function poolRanges(before: Sheet, ends: Sheet[]): string[] {
  return before.pools.flatMap(({ id, name, shown }) => {
    const pools = ends.flatMap((sheet) => sheet.pool(id) ?? []).sort((one, other) => one.value - other.value);
    const range = [...new Set(pools.map((pool) => pool.shown))].join(' to ');
    return range === shown || range === '' ? [] : [`${name} ${shown} → ${range}`];
  });
}

/** What a move would do. Nothing is rolled: it is tried once with every die lowest, and once with every die highest. */
export function preview(rulebook: Rulebook, character: Character, request: Request): Preview {
  const extremes: Die[] = [() => 1, (sides) => sides];
  const tries = extremes.map((die) =>
    play(rulebook, character, request, [], (question) => offhandReply(question, die))
  );
  const done = tries.filter((tried) => tried.status === 'done');
  if (done.length === 0) {
    return {
      refusal: tries.find((tried) => tried.status === 'refused')?.reason,
      changes: [],
      dice: [],
      deadly: false
    };
  }

  const before = new Sheet(rulebook, character);
  const ends = done.map((tried) => new Sheet(rulebook, tried.character));
  const conditions = ends.map((sheet) => conditionChanges(before, sheet));
  const certain = (change: string): boolean => conditions.every((each) => each.includes(change));
  const dice = done
    .flatMap(({ entry }) => diceIn(entry.answers))
    .map(({ label, sides }) => `${label}: d${sides}`);
  return {
    changes: [
      ...poolRanges(before, ends),
      ...[...new Set(conditions.flat())].map((change) => (certain(change) ? change : `${change}, perhaps`))
    ],
    dice: [...new Set(dice)],
    deadly: !isDead(character) && done.some((tried) => isDead(tried.character))
  };
}
