import { readKey, readKeyCell } from '../key';
import { lowOf } from '../span';
import { columnsOf, filled, headsKeys, isNamedHeader, wordsOn, type GridLine } from './columns';
import { anchorIn, type TableDraft } from './draft';
import { readGrid } from './grid';
import { isHeaderLine } from './header';

interface SheetLine extends GridLine {
  /** How many of its cells are filled. */
  width: number;
  /** The lowest total of the key that it starts with. */
  start: number | undefined;
  isAfterBlank: boolean;
}

/** The lines of one table. */
interface Block {
  above: SheetLine[];
  header?: SheetLine;
  body: SheetLine[];
  anchor?: string;
}

function isRow({ width, start }: SheetLine): boolean {
  return width > 1 && start !== undefined;
}

function isHeader({ cells, start }: SheetLine, next: SheetLine | undefined): boolean {
  return start === undefined && (isNamedHeader(cells) || headsKeys(cells, next?.cells));
}

function sheetLines(records: GridLine[]): SheetLine[] {
  let isAfterBlank = false;
  return records.flatMap((record) => {
    const cells = filled(record.cells);
    const [span] = readKeyCell(cells[0] ?? '') ?? [];
    const line = { ...record, width: cells.length, start: span && lowOf(span), isAfterBlank };
    isAfterBlank = cells.length === 0;
    return isAfterBlank ? [] : [line];
  });
}

/** Takes from the end of a table the lines that head the next one, back to a row or a blank line. */
function takeHeading(body: SheetLine[], isHeading: (line: SheetLine) => boolean): SheetLine[] {
  const lastRow = body.findLastIndex((line) => !isHeading(line));
  const lastBreak = body.findLastIndex((line) => line.isAfterBlank);
  return body.splice(Math.max(lastRow + 1, lastBreak));
}

/** A header in mid-count is only repeated, as at the top of a page. */
function isRepeat(header: SheetLine, last: SheetLine | undefined, next: SheetLine | undefined): boolean {
  return !header.isAfterBlank && (next?.start ?? -Infinity) > (last?.start ?? Infinity);
}

/** Whether the count starts again here, after a blank line or a title. */
function restarts(line: SheetLine, body: SheetLine[]): boolean {
  if (!isRow(line) || (!line.isAfterBlank && body.at(-1)?.start !== undefined)) return false;
  return (
    (line.start ?? Infinity) <= 1 && body.filter(isRow).length > 1 && line.start === body.find(isRow)?.start
  );
}

/** Parts a sheet into its tables. */
function blocksOf(lines: SheetLine[]): Block[] {
  let block: Block = { above: [], body: [] };
  const blocks = [block];
  lines.forEach((line, index) => {
    const { header, body } = block;
    const last = body.at(-1);
    const anchor = last && anchorIn(wordsOn(line));
    if (anchor) {
      block.anchor = anchor;
    } else if ((header && !last) || !isHeader(line, lines[index + 1])) {
      if (restarts(line, body)) {
        block = { above: [], body: takeHeading(body, ({ start }) => start === undefined) };
        blocks.push(block);
      }
      block.body.push(line);
    } else if (!header && body.filter(isRow).length < 2) {
      block.above = body.splice(0);
      block.header = line;
    } else if (!isRepeat(line, last, lines[index + 1])) {
      const above = takeHeading(
        body,
        (other) => other.width === 1 && (other.start === undefined || other.isAfterBlank)
      );
      block = { above, header: line, body: [] };
      blocks.push(block);
    }
  });
  return blocks;
}

/** With no header known by its words, whatever stands above the first row is title and header. */
function findHeader(block: Block): void {
  const first = block.body.findIndex(isRow);
  if (first <= 0 || columnsOf([], block.body.slice(first)).key === undefined) return;
  block.above = block.body.splice(0, first);
  const last = block.above.at(-1);
  if (last && (last.width > 1 || isHeaderLine(wordsOn(last)))) block.header = block.above.pop();
}

/** Takes the notes that stand apart under a table. */
function takeFooter(body: SheetLine[]): SheetLine[] {
  const lastRow = body.findLastIndex((line) => line.width > 1 || readKey(wordsOn(line)) !== undefined);
  const start = body.findIndex((line, index) => index > lastRow && line.isAfterBlank);
  return start > 0 && body.some(isRow) ? body.splice(start) : [];
}

/** Reads the lines of a spreadsheet, which may hold several tables with titles above them. */
export function readSheet(records: GridLine[]): TableDraft[] {
  return blocksOf(sheetLines(records)).map((block) => {
    if (!block.header) findHeader(block);
    const below = takeFooter(block.body).map(wordsOn);
    const draft = readGrid(block.above.map(wordsOn), block.header?.cells ?? [], block.body);
    return { ...draft, anchor: block.anchor, below };
  });
}
