import type { Removable } from '../edits';
import { LARGEST, sum } from '../values';
import type { Sheet } from './sheet';
import { show, type StatDefinition } from './stat';

/** A number that is spent and comes back: hit points, spell points, a die that steps down. */
export interface PoolDefinition extends Removable {
  id: string;
  name: string;
  short?: string;
  text?: string;
  /** Health and magic are meters at the top of the Play screen, and a score is shown on its tile. Any other pool is a counter. */
  role?: 'health' | 'magic' | 'score';
  /** The base of the number `<id>.max`. A pool without one has no limit. */
  max?: number | ((sheet: Sheet) => number);
  /** Where the maximum comes from. */
  source?: string;
  /** Where it starts: full unless given, or 0 without a maximum. */
  start?: number;
  /** Health that harm fills, as wounds do. Full is then what 0 is for other health. */
  countsUp?: boolean;
  /** The id of the number that is rolled for it. */
  rolls?: string;
  /** 0 unless given. */
  min?: number;
  /** Its value is a die's size, and moves along these sizes. */
  steps?: number[];
  /** Rolled as a usage die, it steps down on this face or a lower one. */
  stepsOn?: number;
  refill?: 'night' | 'fight' | 'game-night';
  /** Not shown while it is 0. */
  quiet?: boolean;
  /** Ids of other pools. It shows their total, and only they can be changed. */
  sums?: string[];
}

export interface Pool extends Omit<PoolDefinition, 'max'> {
  value: number;
  max?: number;
  /** As the sheet writes them: "9" and "17", or "d6" and "d8". */
  shown: string;
  shownMax?: string;
}

/** What a pool can still lose or, if it counts up, still take. */
export function leftIn({ value, max = 0, countsUp }: Pool): number {
  return countsUp ? max - value : value;
}

export function maximumOf({ id, name, max, source, steps }: PoolDefinition): StatDefinition[] {
  if (max === undefined) return [];
  return [{ id: `${id}.max`, name: `${name}, maximum`, base: max, source, min: 0, format: steps && 'die' }];
}

export function poolOf(definition: PoolDefinition, sheet: Sheet): Pool {
  const max = sheet.find(`${definition.id}.max`);
  const total = definition.sums && sum(definition.sums.map((id) => sheet.value(id)));
  const stored = total ?? sheet.character.pools[definition.id] ?? definition.start ?? max ?? 0;
  const value = Math.floor(Math.min(stored, max ?? Infinity, LARGEST));
  const write = (each: number): string => show({ format: definition.steps && 'die' }, each);
  return {
    ...definition,
    value,
    max,
    shown: write(value),
    shownMax: max === undefined ? undefined : write(max)
  };
}
