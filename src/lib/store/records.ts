import { database, read, write } from './database';
import type { Shape } from './format';
import { soundValueOf, valueOf, type Kind } from './kind';
import { moveToBin, putChange } from './record-rows';
import type { BinReason } from './rows';

export type { Kind };

/** Where one record, or a piece of one, is stored. Its `name` is what to `watch`. */
export interface Place<Value> extends Shape<Value> {
  id: string;
  get(): Promise<Value | undefined>;
  /** Makes the change in one transaction, and gives what is then stored. */
  update(change: (stored: Value | undefined) => Value): Promise<Value>;
}

export interface Records<Value> {
  /** What to `watch`. */
  name: string;
  /** Throws a `StoreError` if the record is damaged. */
  get(id: string): Promise<Value | undefined>;
  /** Leaves out damaged records, which the data page lists. */
  all(): Promise<Value[]>;
  /** For a new record. One that may be stored already is changed with `update`. */
  save(value: Value): Promise<void>;
  /** Changes the record as it is stored now, so that a change made in another tab is not lost. */
  update(id: string, change: (stored: Value | undefined) => Value): Promise<Value>;
  at(id: string): Place<Value>;
  /** Moves the record to the bin. */
  remove(id: string, reason?: BinReason): Promise<void>;
}

/** The stored records of one kind. Every failure is a `StoreError`. */
export function recordsOf<Value>(kind: Kind<Value>): Records<Value> {
  const { name, schema } = kind;

  async function get(id: string): Promise<Value | undefined> {
    const row = await read(() => database.records.get([name, id]));
    return row && valueOf(kind, row);
  }

  function update(id: string, change: (stored: Value | undefined) => Value): Promise<Value> {
    return write([name, 'bin'], async () => {
      const row = await database.records.get([name, id]);
      const stored = row && soundValueOf(kind, row);
      if (row && stored === undefined) await moveToBin(kind, row, 'damaged');
      const saved = await putChange(kind, change(stored), stored === undefined ? undefined : row);
      return saved.value;
    });
  }

  return {
    name,
    update,
    get,
    at: (id) => ({ id, name, schema, get: () => get(id), update: (change) => update(id, change) }),
    async all() {
      const rows = await read(() => database.records.where({ kind: name }).toArray());
      return rows.map((row) => soundValueOf(kind, row)).filter((value) => value !== undefined);
    },
    async save(value) {
      await update(kind.idOf(value), () => value);
    },
    remove: (id, reason = 'deleted') =>
      write([name, 'bin'], async () => {
        const row = await database.records.get([name, id]);
        if (row) await moveToBin(kind, row, reason);
      })
  };
}
