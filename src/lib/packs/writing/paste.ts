import { idFrom, LARGEST } from '../../engine';
import { readDelimited } from '../../tables/import/delimited';
import { checkImportSize } from '../../tables/import/limits';
import { TableError } from '../../tables/table';
import { readKeyCell } from '../../tables/key';
import type { TableRow } from '../fields';
import { columnHeaded, TOP_LEVEL, withLevels, type Cell, type Column } from './level-table';

/** Rows pasted from a spreadsheet. What cannot be read throws a TableError that names the cause. */

const SEPARATORS = ['\t', '|', ';', ','];
const MOST_ROWS = 2000;
const RULED_LINE = /^:?-{3,}:?$/;

/** The cells of each line that has more than one. So a title above the header is left out. */
export function readGrid(text: string): string[][] {
  checkImportSize(text.length);
  const lines = text.split('\n').filter((line) => line.trim() !== '');
  const separator = SEPARATORS.find(
    (each) => lines.filter((line) => line.includes(each)).length * 2 > lines.length
  );
  if (!separator)
    throw new TableError('No columns were found. Part them with tabs, commas, semicolons or bars.');
  const rows = readDelimited(text, separator)
    .map(({ cells }) => cells.map((cell) => cell.trim()))
    .filter(
      (cells) =>
        cells.filter(Boolean).length > 1 && !cells.some((cell) => RULED_LINE.test(cell) && separator === '|')
    );
  if (rows.length > MOST_ROWS) throw new TableError('At most 2,000 rows can be pasted.');
  const used = Array.from(
    { length: Math.max(0, ...rows.map((cells) => cells.length)) },
    (_, at) => at
  ).filter((at) => rows.some((cells) => cells[at]));
  return rows.map((cells) => used.map((at) => cells[at] ?? ''));
}

/** Reads "2,000", "2.000", "+6/+1", "35%", "3+1", and "19 [+1]" as its bracket. A dash is an empty cell. */
function readCell(text: string, heading: string, level: number): Cell {
  if (/^[\p{Pd}−]*$/u.test(text)) return null;
  const bracketed = /\[(.+)\]/.exec(text)?.[1];
  const digits = /^[+-]?\d+/.exec(
    (bracketed ?? text).replace(/[\p{Pd}−]/gu, '-').replace(/[,.'’\s](?=\d{3}(?!\d))/g, '')
  );
  const value = Number(digits?.[0]) * (/\dk$/i.test(text) ? 1000 : 1);
  if (!(Math.abs(value) <= LARGEST) || /\d[.,]\d{1,2}(?!\d)/.test(text))
    throw new TableError(`Level ${level}, ${heading}: “${text}” is not a whole number.`);
  // Without its bracket, the roll that hits AC 0 counts down from 19.
  return idFrom(heading) === 'thac0' && !bracketed ? 19 - value : value;
}

/** "4", "4th" or "4–6" */
function levelsIn(text: string): number[] {
  const [, from, to = from] = /^(\d+)(?:st|nd|rd|th)?(?:\s*\p{Pd}\s*(\d+))?/u.exec(text) ?? [];
  if (Number(to) > TOP_LEVEL) throw new TableError(`A class can have at most ${TOP_LEVEL} levels.`);
  return from
    ? Array.from({ length: Number(to) - Number(from) + 1 }, (_, index) => Number(from) + index)
    : [];
}

export interface PastedLevels {
  columns: Column[];
  /** The names of the columns that were read, and the headings that name none. */
  read: string[];
  ignored: string[];
}

/** Lays pasted rows over a class's table. A column that is not pasted stays as it is. */
export function readLevels(text: string, current: Column[]): PastedLevels {
  const grid = readGrid(text);
  const isLevel = (heading: string): boolean => /^(levels?|lvl|lv)$/.test(idFrom(heading));
  const start = grid.findIndex((cells) => cells.some(isLevel));
  const headings = grid[start];
  if (!headings) throw new TableError('No column is headed “Level”. Paste the headings too.');

  const levelAt = headings.findIndex(isLevel);
  const rows = grid
    .slice(start + 1)
    .flatMap((cells) => levelsIn(cells[levelAt] ?? '').map((level) => ({ level, cells })))
    .filter(({ level }) => level > 0);
  if (rows.length === 0) throw new TableError('There are no levels under the headings.');
  const stray = rows.findIndex(({ level }, index) => level !== index + 1);
  if (stray >= 0) throw new TableError(`Level ${stray + 1} is missing or out of order.`);

  const named = headings.map((heading, at) => (at === levelAt ? undefined : columnHeaded(heading, current)));
  const twice = named.find((column, at) => column && named.indexOf(column) !== at);
  if (twice) throw new TableError(`Two columns are headed like “${twice.name}”.`);
  if (!named.some(Boolean))
    throw new TableError(
      `No heading names a column of this class: ${current.map(({ name }) => name).join(', ')}.`
    );

  const columns = withLevels(current, rows.length).map((column, index) => {
    const at = named.findIndex((each) => each === current[index]);
    if (at < 0) return column;
    const cells = rows.map(({ level, cells }) => readCell(cells[at] ?? '', headings[at] ?? '', level));
    if ((column.kind === 'xp' || column.kind === 'slots') && cells.some((cell) => (cell ?? 0) < 0))
      throw new TableError(`${column.name} cannot be below 0.`);
    return { ...column, cells };
  });
  return {
    columns,
    read: named.flatMap((column) => column?.name ?? []),
    ignored: headings.filter((heading, at) => heading && at !== levelAt && !named[at])
  };
}

/** "3-8: -1", a line for each row of a lookup. */
export function readLookup(text: string): TableRow[] {
  checkImportSize(text.length);
  const lines = text.split('\n').filter((line) => line.trim() !== '');
  return lines.flatMap((line) => {
    const [key = '', value] = line.split(/[:\t|]/);
    const spans = readKeyCell(key.trim());
    if (!spans || value === undefined)
      throw new TableError(`“${line.slice(0, 40)}” is not a row. Write one as 3-8: -1.`);
    return spans.map((span) => ({ ...span, text: value.trim() }));
  });
}
