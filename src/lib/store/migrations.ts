import { toFormat2 } from './format-2';

/** Turns a value of one format into the next. It is given every kind, and returns the others unchanged. */
type Migration = (kind: string, value: unknown) => unknown;

/** The first step leads from format 1 to format 2, and so on. Steps are only ever added. */
export const migrations: Migration[] = [toFormat2];

export function currentFormat(): number {
  return migrations.length + 1;
}
