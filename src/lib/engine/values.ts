import * as v from 'valibot';

/** The bounds on every stored value. */

export const LARGEST = 1_000_000_000;
const LONGEST_LIST = 2000;

export const Amount = v.pipe(v.number(), v.minValue(-LARGEST), v.maxValue(LARGEST));
export const Whole = v.pipe(Amount, v.integer());
export const Count = v.pipe(Whole, v.minValue(0));
export const Line = v.pipe(v.string(), v.maxLength(200, 'A name can hold 200 characters at most.'));
export const Prose = v.pipe(v.string(), v.maxLength(100_000, 'A text can hold 100,000 characters at most.'));

// Ids are used as keys, so none may be a name that every object already has.
export const Id = v.pipe(
  Line,
  v.check((id) => id !== '' && !(id in Object.prototype), 'That is not a usable id.')
);

export function listOf<T extends v.GenericSchema>(entry: T): v.GenericSchema<unknown, v.InferOutput<T>[]> {
  return v.pipe(
    v.array(entry),
    v.maxLength(LONGEST_LIST, `A list can hold ${LONGEST_LIST} entries at most.`)
  );
}

export function recordOf<T extends v.GenericSchema>(entry: T): v.RecordSchema<typeof Id, T, undefined> {
  return v.record(Id, entry);
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max);
}

/** Whether two pieces of plain data are alike. It is quick where they share their parts. */
export function sameJson(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return false;
  const fields = Object.entries(one);
  return (
    fields.length === Object.keys(other).length &&
    fields.every(([key, value]) => key in other && sameJson(value, Reflect.get(other, key)))
  );
}
