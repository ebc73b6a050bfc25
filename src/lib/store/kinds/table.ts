import { RollTableSchema } from '../../tables/schema';
import type { RollTable } from '../../tables/table';
import { write } from '../database';
import { recordsOf, type Kind } from '../records';

/** The group's own tables, which belong to no rulebook. */
export const kind: Kind<RollTable> = {
  name: 'table',
  schema: RollTableSchema,
  idOf: (table) => table.id,
  titleOf: (table) => table.name
};

export const ownTables = recordsOf(kind);

/** Saves all of them or none, since they may call each other. */
export function saveTables(tables: RollTable[]): Promise<void> {
  return write([kind.name, 'bin'], async () => {
    for (const table of tables) await ownTables.save(table);
  });
}

export function blankTable(id: string): RollTable {
  return { id, name: 'New table', die: '1d6', rows: [] };
}
