import type { RollTable } from '../../../engine';

/** A table with one row for each face of its die. Every row goes on to the tables in `then`. */
export function evenTable(
  id: string,
  name: string,
  texts: string[],
  { then, ...more }: Pick<RollTable, 'note' | 'role'> & { then?: string[] } = {}
): RollTable {
  const rows = texts.map((text, index) => ({ min: index + 1, max: index + 1, text, ...(then && { then }) }));
  return { id, name, die: `1d${texts.length}`, rows, ...more };
}
