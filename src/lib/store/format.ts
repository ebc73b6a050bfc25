import * as v from 'valibot';
import { limitInWords } from '../engine/limits';
import { newerData, StoreError } from './errors';
import { currentFormat, migrations } from './migrations';

/** A named sort of value, and the shape that it must have. */
export interface Shape<Value> {
  name: string;
  schema: v.GenericSchema<unknown, Value>;
}

/** Milliseconds since 1970, up to the last moment that a `Date` can hold. */
export const timeSchema = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));

/** The one way in for whatever comes from the database, a file or a code: migrate, then validate. */
export function admit<Value>(shape: Shape<Value>, value: unknown, format: number): Value {
  if (format > currentFormat()) throw newerData();
  if (!Number.isInteger(format) || format < 1) throw damaged(shape, 'it names no format');
  const result = v.safeParse(shape.schema, migrate(shape, value, format), { abortEarly: true });
  if (result.success) return result.output;
  const path = v.getDotPath(result.issues[0]);
  throw damaged(shape, path ? `its “${path}” cannot be read` : 'it cannot be read');
}

/** For a value on its way to storage or into a code. What is stored is exactly what a backup would hold. */
export function storable<Value>(shape: Shape<Value>, value: unknown): Value {
  const result = v.safeParse(shape.schema, JSON.parse(JSON.stringify(value)), { abortEarly: true });
  if (result.success) return result.output;
  throw new StoreError(
    'refused',
    limitInWords(result.issues[0]) ?? `That is not a value that a ${shape.name} can hold.`
  );
}

/** Runs a read, and gives undefined if it meets damage, so that one bad record never hides the rest. */
export function unlessDamaged<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof StoreError && error.fault === 'damaged') return undefined;
    throw error;
  }
}

function migrate(shape: Shape<unknown>, value: unknown, format: number): unknown {
  try {
    return migrations.slice(format - 1).reduce((older, step) => step(shape.name, older), value);
  } catch {
    throw damaged(shape, 'it cannot be brought up to date');
  }
}

export function damaged(shape: Shape<unknown>, reason: string): StoreError {
  return new StoreError('damaged', `This ${shape.name} is damaged: ${reason}.`);
}
