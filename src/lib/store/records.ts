import { database, read, write } from './database';
import { soundValueOf, valueOf, type Kind } from './kind';
import { moveToBin, putChange } from './record-rows';

export type { Kind };

export interface Records<Value> {
  /** What to `watch`. */
  name: string;
  /** Throws a `StoreError` if the record is damaged. */
  get(id: string): Promise<Value | undefined>;
  /** Leaves out damaged records, which the data page lists. */
  all(): Promise<Value[]>;
  /** Adds the record, or saves over the one with its id. */
  save(value: Value): Promise<void>;
  /** Changes the record as it is stored now, so that a change made in another tab is not lost. */
  update(id: string, change: (stored: Value | undefined) => Value): Promise<Value>;
  /** Moves the record to the bin. */
  remove(id: string): Promise<void>;
}

/** The stored records of one kind. Every failure is a `StoreError`. */
export function recordsOf<Value>(kind: Kind<Value>): Records<Value> {
  const { name } = kind;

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
    async get(id) {
      const row = await read(() => database.records.get([name, id]));
      return row && valueOf(kind, row);
    },
    async all() {
      const rows = await read(() => database.records.where({ kind: name }).toArray());
      return rows.map((row) => soundValueOf(kind, row)).filter((value) => value !== undefined);
    },
    async save(value) {
      await update(kind.idOf(value), () => value);
    },
    remove: (id) =>
      write([name, 'bin'], async () => {
        const row = await database.records.get([name, id]);
        if (row) await moveToBin(kind, row, 'deleted');
      })
  };
}
