import { oddsOf } from '../../dice/odds';
import { isNamedHeader } from './columns';
import { addRow, anchorIn, continueRow, newDraft, type TableDraft, type Line } from './draft';
import { dieIn, isHeaderLine, namesColumn, namesRolls } from './header';
import { checkTableCount } from './limits';
import { areKeys, BULLET, follows, isNested, numberedLines, Wrapping, type Numbered } from './lines';

function isTitle(text: string): boolean {
  return text.length <= 60 && /^[^\p{Ll}]/u.test(text) && !/[.,;!?]$/.test(text);
}

function startDraft(lines: Line[]): TableDraft {
  const draft = newDraft(lines.map((line) => line.text));
  if (isHeaderLine(draft.above.at(-1) ?? '')) draft.header = draft.above.pop();
  return draft;
}

/** The place of the first line that has a blank line above it, or -1. */
function paragraphBreak(lines: Line[], lineBefore: number): number {
  return lines.findIndex((line, index) => line.number > (lines[index - 1]?.number ?? lineBefore) + 1);
}

/** Reads numbered rows from plain text, which may hold several tables. */
class NumberedReader {
  readonly drafts: TableDraft[] = [];
  private readonly wrapping: Wrapping;
  private draft = newDraft();
  private first: Numbered | undefined;
  private last: Numbered | undefined;
  private top: number | undefined;

  constructor(
    private readonly lines: Line[],
    private readonly found: Numbered[]
  ) {
    this.wrapping = new Wrapping(found);
  }

  read(): TableDraft[] {
    this.found.forEach((line, index) => this.take(line, index));
    this.draft.below = this.endTable(this.linesBefore(this.lines.length), 0).map((line) => line.text);
    return this.drafts;
  }

  private take(line: Numbered, index: number): void {
    if (!this.last) {
      if (this.isNumberedTitle(line, index)) return;
      this.startTable(this.linesBefore(line.place), line);
    } else if (this.restarts(line, index, this.last)) {
      const between = this.linesBefore(line.place);
      this.startTable(this.endTable(between, this.headLength(between)), line);
    } else if (this.wrapping.isWrapped(index, this.last, this.top)) {
      return;
    } else {
      this.continueWith(this.linesBefore(line.place));
    }
    addRow(this.draft, { spans: line.spans, text: line.rest });
    this.last = line;
  }

  /** The lines since the last row, up to a place. */
  private linesBefore(place: number): Line[] {
    return this.lines.slice((this.last?.place ?? -1) + 1, place);
  }

  /** "100 Things in a Pocket", above the row for 1. */
  private isNumberedTitle(line: Numbered, index: number): boolean {
    const [next, afterNext] = this.found.slice(index + 1, index + 3);
    if (!next || line.mark || line.low !== line.high || next.low >= line.low) return false;
    if (isHeaderLine(this.lines[line.place - 1]?.text ?? '')) return false;
    // "00" may stand first, where nought would.
    if (this.lines[line.place]?.text.startsWith('00')) return false;
    if (isHeaderLine(this.lines[next.place - 1]?.text ?? '')) return true;
    return afterNext !== undefined && follows(afterNext, next) && next.low <= 2;
  }

  /** A count that starts again, under a header or with a second row to follow, is a new table. */
  private restarts(line: Numbered, index: number, last: Numbered): boolean {
    if (!this.first || line.low > last.high) return false;
    const above = line.place - 1 > last.place ? (this.lines[line.place - 1]?.text ?? '') : '';
    const next = this.found[index + 1];
    const countsOn = next !== undefined && follows(next, line) && !follows(next, last);
    if (isHeaderLine(above)) return line.low <= 1 || countsOn;
    return countsOn && line.low <= this.first.low && last.high > this.first.high;
  }

  /** How many of the lines between two tables are surely the second one's title and header. */
  private headLength(between: Line[]): number {
    const header = isHeaderLine(between.at(-1)?.text ?? '') ? 1 : 0;
    const title = between.at(-1 - header);
    return header + (title && isTitle(title.text) ? 1 : 0);
  }

  /** Gives the last row its remaining lines, up to a blank one, and returns those left over. */
  private endTable(lines: Line[], reserved: number): Line[] {
    const owed = this.last?.rest ? 0 : 1;
    const rowEnd = owed ? lines[0] : this.lines[this.last?.place ?? 0];
    const gap = paragraphBreak(lines.slice(owed), rowEnd?.number ?? 0);
    const count = Math.max(owed, Math.min(lines.length - reserved, gap < 0 ? Infinity : gap + owed));
    this.continueWith(lines.slice(0, count));
    return lines.slice(count);
  }

  private continueWith(lines: Line[]): void {
    for (const line of lines) {
      const anchor = anchorIn(line.text);
      if (anchor) this.draft.anchor = anchor;
      // A PDF repeats the header on each page.
      else if (line.text !== this.draft.header) continueRow(this.draft, line);
    }
  }

  private startTable(above: Line[], first: Numbered): void {
    this.draft = startDraft(above);
    checkTableCount(this.drafts.push(this.draft));
    this.first = first;
    const die = dieIn(this.draft.header ?? '')?.die;
    this.top = die ? oddsOf(die)?.totals.at(-1) : undefined;
  }
}

function readMarkedList(lines: Line[], marker: RegExp): TableDraft {
  const start = lines.findIndex((line) => marker.test(line.text));
  const draft = startDraft(lines.slice(0, start));
  for (const line of lines.slice(start)) {
    if (marker.test(line.text) && !isNested(line, lines[start]))
      addRow(draft, { text: line.text.replace(marker, '') });
    else if (anchorIn(line.text)) draft.anchor = anchorIn(line.text);
    else continueRow(draft, line);
  }
  return draft;
}

/** The tables in lines that are numbered or bulleted. Mere prose gives none. */
export function readPlain(lines: Line[]): TableDraft[] {
  const found = numberedLines(lines);
  // Markdown lets every item of a list be numbered "1."
  if (found.length > 1 && found.every((line) => line.high === 1 && line.mark === '.')) {
    return [readMarkedList(lines, /^1\.\s*/)];
  }
  const bullets = lines.filter((line) => BULLET.test(line.text));
  const hasOwnNumbers = found.some((line) => !BULLET.test(lines[line.place]?.text ?? ''));
  const [first] = found;
  const isHeaded = first?.low === 1 && isHeaderLine(lines[first.place - 1]?.text ?? '');
  const isKeyed =
    (isHeaded || areKeys(found, lines.length)) && (hasOwnNumbers || found.length >= bullets.length);
  if (isKeyed) return new NumberedReader(lines, found).read();
  return bullets.length > 0 ? [readMarkedList(lines, BULLET)] : [];
}

/** Lines with no numbers or bullets: each is a row, but for a header or a title set apart. */
export function readBareList(lines: Line[]): TableDraft {
  const header = lines.slice(0, 3).findIndex(({ text }, index) => {
    if (namesRolls(text) || isNamedHeader(text.split(/[\t,;]/))) return true;
    if (index === 0 && (namesColumn(text) || text.endsWith(':'))) return true;
    return isHeaderLine(text) && dieIn(text)?.die === `1d${lines.length - index - 1}`;
  });
  const [first, ...others] = lines;
  const isSetApart =
    others.length > 1 &&
    paragraphBreak(lines, (first?.number ?? 1) - 1) === 1 &&
    paragraphBreak(others.slice(1), others[0]?.number ?? 0) !== 0;
  const start = header >= 0 ? header + 1 : Number(isSetApart);
  const draft = startDraft(lines.slice(0, start));
  for (const line of lines.slice(start)) addRow(draft, { text: line.text });
  draft.notices.push('The lines have no numbers, so each is a row, and all are equally likely.');
  return draft;
}
