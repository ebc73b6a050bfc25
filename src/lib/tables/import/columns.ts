import { readKeyCell } from '../key';
import type { DraftRow } from './draft';
import { bareHeader, namesColumn, namesRolls } from './header';

/** One line of a spreadsheet or a Markdown table. */
export interface GridLine {
  number: number;
  cells: string[];
}

/** Which columns hold what. Every column that is not named here is part of the row's text. */
interface Columns {
  key?: number;
  /** The top of the range, where "From" and "To" are separate columns. */
  upTo?: number;
  weight?: number;
  title?: number;
}

const FROM = /^(?:min(?:imum)?|from|low|start)$/i;
const TO = /^(?:max(?:imum)?|to|high|end)$/i;
const WEIGHT = /^(?:weight|frequency|chance|odds|%)$/i;

export function filled(cells: string[]): string[] {
  return cells.filter((cell) => cell.trim() !== '');
}

function find(header: string[], test: (name: string) => boolean): number | undefined {
  const column = header.findIndex((cell) => test(bareHeader(cell)));
  return column < 0 ? undefined : column;
}

/** The column that the header gives to the rolls. "Number" is that only if no other is. */
export function rollColumn(header: string[]): number | undefined {
  return (
    find(header, (name) => namesRolls(name) && !/^(?:number|no\.?|#)$/i.test(name)) ??
    find(header, namesRolls)
  );
}

function firstFilled(cells: string[]): number {
  return cells.findIndex((cell) => cell.trim() !== '');
}

export function isKey(cell: string | undefined): boolean {
  return cell !== undefined && readKeyCell(cell) !== undefined;
}

/** "Weather, 1d6" is a header, and not a row with its damage, when numbers stand under the die. */
export function headsKeys(cells: string[], next: string[] = []): boolean {
  const column = rollColumn(cells);
  return column !== undefined && filled(cells).length > 1 && !cells.some(isKey) && isKey(next[column]);
}

/** Whether a line's own words say that it is a header. */
export function isNamedHeader(cells: string[]): boolean {
  const names = filled(cells);
  if (names.length < 2 || isKey(names[0])) return false;
  if (namesRolls(names[0] ?? '') || names.every(namesColumn)) return true;
  if (names.some(namesColumn) && names.some(namesRolls)) return true;
  return names.some((name) => FROM.test(name.trim())) && names.some((name) => TO.test(name.trim()));
}

function mostAreKeys(body: GridLine[], column: number): boolean {
  const rows = body.filter(({ cells }) => filled(cells).length > 1 && cells[column]?.trim());
  if (rows.length === 0) return body.some(({ cells }) => isKey(cells[column]));
  return rows.filter(({ cells }) => isKey(cells[column])).length * 2 >= rows.length;
}

/** Under a header that names no roll, numbers that stand alone or do not count on are the rows' own. */
function holdsAmounts(body: GridLine[], column: number): boolean {
  if (body.every(({ cells }) => filled(cells).length === 1)) return true;
  const spans = body.flatMap(({ cells }) => readKeyCell(cells[column] ?? '') ?? []);
  const ends = new Set(spans.map(({ max }) => max));
  return !spans.some(({ min, max }) => min !== max || min === null || min <= 1 || ends.has(min - 1));
}

/** With no header to say so, two columns are a range if each row starts where the last one ended. */
function isRangePair(body: GridLine[], column: number): boolean {
  const pairs = body.map(({ cells }) => cells.slice(column, column + 2).map(Number));
  const runsOn = pairs.every(([from = NaN, to = NaN], index) => {
    return from <= to && from === (pairs[index - 1]?.[1] ?? from - 1) + 1;
  });
  return pairs.length > 1 && runsOn && body.every(({ cells }) => filled(cells).length > 2);
}

/** With no header to say so, the last column has the rolls if its ranges count on from 1. */
function rangesAtEnd(body: GridLine[]): number | undefined {
  const column = (body[0]?.cells.length ?? 0) - 1;
  const spans = body.map(({ cells }) => readKeyCell(cells[column] ?? '')?.[0]);
  const countsOn = spans.every((span, index) => span?.min === (spans[index - 1]?.max ?? 0) + 1);
  const hasRange = spans.some((span) => span?.min !== span?.max);
  return spans.length > 1 && countsOn && hasRange ? column : undefined;
}

export function columnsOf(header: string[], body: GridLine[]): Columns {
  const title = filled(header).length > 2 ? find(header, (name) => /^title$/i.test(name)) : undefined;
  const from = find(header, (name) => FROM.test(name));
  const upTo = find(header, (name) => TO.test(name));
  if (from !== undefined && upTo !== undefined && mostAreKeys(body, from)) return { key: from, upTo, title };

  const named = rollColumn(header);
  if (named !== undefined && mostAreKeys(body, named)) return { key: named, title };

  const first = body.reduce((least, { cells }) => Math.min(least, firstFilled(cells)), Infinity);
  const isWeighted = body.every(({ cells }) => /^[1-9]\d*%?$/.test(cells[first]?.trim() ?? ''));
  if (isWeighted && WEIGHT.test(bareHeader(header[first] ?? ''))) return { weight: first, title };
  if (!mostAreKeys(body, first)) return { key: rangesAtEnd(body), title };
  if (header.length > 0 && holdsAmounts(body, first)) return { title };
  return isRangePair(body, first) ? { key: first, upTo: first + 1, title } : { key: first, title };
}

/** The row on a line. Its spans are absent if the cell for them cannot be read. */
export function rowOn(cells: string[], columns: Columns): DraftRow {
  const at = (column: number | undefined): string =>
    column === undefined ? '' : (cells[column]?.trim() ?? '');
  const special = Object.values(columns);
  const words = filled(cells.filter((_, column) => !special.includes(column)));
  return {
    spans: readKeyCell(filled([at(columns.key), at(columns.upTo)]).join(' to ')),
    weight: columns.weight === undefined ? undefined : parseInt(at(columns.weight), 10),
    title: at(columns.title),
    text: words.map((cell) => cell.trim()).join(' · ')
  };
}

/** Puts one under another the halves of a table printed side by side: d6, Result, d6, Result. */
export function unfold(header: string[], body: GridLine[]): GridLine[] {
  const width = header.findIndex((cell, column) => column > 1 && cell.trim() === header[0]?.trim());
  if (width < 0 || !namesRolls(header[0] ?? '')) return body;
  const starts = header.map((_, column) => column).filter((column) => column % width === 0);
  return starts
    .flatMap((start) => body.map((line) => ({ ...line, cells: line.cells.slice(start, start + width) })))
    .filter(({ cells }) => filled(cells).length > 0);
}

export function wordsOn({ cells }: GridLine): string {
  return filled(cells)
    .map((cell) => cell.trim())
    .join(' · ');
}
