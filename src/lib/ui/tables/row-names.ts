import type { Row } from '$lib/tables/table';

/** A row has no id, so the address names it by its roll, and by its place among rows that share the roll. */
export function nameOfRow(rows: Row[], row: Row): string {
  const twins = rows.filter(({ min, max }) => min === row.min && max === row.max);
  return `${stemOf(row)}${twins.indexOf(row)}`;
}

export function rowNamed<R extends Row>(rows: R[], name: string): R | undefined {
  return rows.find((row) => name.startsWith(stemOf(row)) && name === nameOfRow(rows, row));
}

function stemOf({ min, max }: Row): string {
  return `row-${min ?? ''}_${max ?? ''}_`;
}
