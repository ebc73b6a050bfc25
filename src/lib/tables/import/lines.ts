import { readKey } from '../key';
import type { Key } from '../key';
import { highOf, lowOf } from '../span';
import type { Span } from '../span';
import type { Line } from './draft';

export const BULLET = /^(?:[-*+–—]\s+(?:\[[ x]\]\s+)?|[•◦▪●·‣]\s*)/;

/** A line that starts with a number. It is a row, unless it is the wrapped end of one. */
export interface Numbered extends Key {
  /** Its place among the lines. */
  place: number;
  low: number;
  high: number;
}

/** How many numbered lines ahead the count may pick up again. */
const LOOK_AHEAD = 5;

function numbered(key: Key, place: number): Numbered {
  return { ...key, place, low: Math.min(...key.spans.map(lowOf)), high: Math.max(...key.spans.map(highOf)) };
}

export function numberedLines(lines: Line[]): Numbered[] {
  const texts = lines.map((line) => line.text.replace(BULLET, ''));
  // Among rows like "1 - Wolf", "2 - 3 bears" is row 2.
  const dashed = texts.filter((text) => /^\d+ [-–—] \D/.test(text)).length;
  const doubtful = /^(\d+) [-–—] (?=\d+ \p{L})/u;
  const dashParts = dashed > 0 && dashed >= texts.filter((text) => doubtful.test(text)).length;

  const found = texts.flatMap((text, place) => {
    const key = readKey(dashParts ? text.replace(doubtful, '$1: ') : text);
    return key ? [numbered(key, place)] : [];
  });

  // "6-" above "7-9" is six or less.
  const [first, second] = found;
  if (first?.mark === '-' && second?.mark === '') {
    const open: Span = { min: null, max: first.high };
    found[0] = numbered({ ...first, mark: '', spans: [open] }, first.place);
  }
  return found;
}

export function follows(line: Numbered, previous: Numbered): boolean {
  return line.low === previous.high + 1;
}

/** Whether numbers count the lines, and are not just the start of some, as in "3 wolves". */
export function areKeys(found: Numbered[], lineCount: number): boolean {
  const ends = new Set(found.map((line) => line.high));
  const linked = found.filter((line) => ends.has(line.low - 1)).length;
  const keyLike = found.filter((line) => line.mark || line.low < line.high || !startsSmall(line));
  const startsLow = found.some((line) => line.low <= 1);
  if (linked > 1 || (linked > 0 && (startsLow || keyLike.length > 0)))
    return linked * 3 >= found.length || startsLow;
  if (keyLike.length * 2 <= found.length) return false;
  return found.length * 2 >= lineCount || keyLike.some((line) => line.low <= 1 && line.low < line.high);
}

function startsSmall(line: Numbered): boolean {
  return /^\p{Ll}/u.test(line.rest);
}

/** Whether a line is set out unlike the row above it: in lower case, or without its punctuation. */
function readsAsProse(line: Numbered, row: Numbered): boolean {
  if (row.mark && !line.mark) return true;
  if (!row.rest !== !line.rest) return true;
  return startsSmall(line) && !startsSmall(row) && !line.mark;
}

/** Tells the rows of one stretch of text from wrapped lines that happen to start with a number. */
export class Wrapping {
  private readonly ends: Set<number>;
  private readonly starts = new Map<number, number>();

  constructor(private readonly found: Numbered[]) {
    this.ends = new Set(found.map((line) => line.high));
    for (const { low } of found) this.starts.set(low, (this.starts.get(low) ?? 0) + 1);
  }

  /** `top` is the highest total of the table's die, if that is known. */
  isWrapped(index: number, row: Numbered, top: number | undefined): boolean {
    const [line, ...ahead] = this.found.slice(index, index + LOOK_AHEAD + 1);
    if (!line) return false;
    const countResumes = ahead.some((later) => follows(later, row) && !follows(later, line) && later.low > 1);
    const isOffDie = top !== undefined && line.low > top;
    const isProse = readsAsProse(line, row);
    const isSingle = line.low === line.high;

    if (follows(line, row))
      return isProse && (isOffDie || (ahead[0] !== undefined && follows(ahead[0], row)));
    if (countResumes) return isProse || (isSingle && !line.mark && !this.hasPlace(line));
    if (line.high <= row.high) return isProse;
    if (!isSingle || line.mark) return false;
    return isOffDie ? isProse || startsSmall(line) : isProse && top === undefined && ahead.length === 0;
  }

  /** Whether the line is a row out of order: the only one to carry the count on from some other. */
  private hasPlace({ low }: Numbered): boolean {
    return this.starts.get(low) === 1 && (low === 1 || this.ends.has(low - 1));
  }
}
