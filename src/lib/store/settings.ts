import type * as v from 'valibot';
import { database, read, write } from './database';
import { admit, storable, unlessDamaged } from './format';
import { currentFormat } from './migrations';

/** A preference or a draft. It belongs to this phone, and is in no backup. */
export interface Setting<Value> {
  /** What to `watch`. */
  name: string;
  get(): Promise<Value>;
  set(value: Value): Promise<void>;
  /** Changes the value as it is stored now, so that a change made in another tab is not lost. */
  update(change: (stored: Value) => Value): Promise<void>;
  clear(): Promise<void>;
}

/** `fallback` is the value while none is stored, or if the stored one is damaged. */
export function setting<Value, Fallback = Value>(
  name: string,
  schema: v.GenericSchema<unknown, Value>,
  fallback: Fallback
): Setting<Value | Fallback> {
  const shape = { name, schema };
  return {
    name,
    async get() {
      const row = await read(() => database.settings.get(name));
      return (row && unlessDamaged(() => admit(shape, row.value, row.format))) ?? fallback;
    },
    async set(value) {
      if (value === undefined) return this.clear();
      const row = { name, format: currentFormat(), value: storable<unknown>(shape, value) };
      await write([name], () => database.settings.put(row));
    },
    update(change) {
      return write([name], async () => await this.set(change(await this.get())));
    },
    clear: () => write([name], () => database.settings.delete(name))
  };
}
