import type { Library } from '$lib/rules/library/library';
import type { RollTable } from '$lib/tables/table';

/** A table that a row may be chained to, with the heading to list it under. */
export interface Callable extends RollTable {
  shelf: string;
}

export function callableIn(library: Library): Callable[] {
  return library.listed.flatMap(({ id, shelf }) => {
    const table = library.findTable(id);
    return table ? [{ ...table, shelf }] : [];
  });
}
