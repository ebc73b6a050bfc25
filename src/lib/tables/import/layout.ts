/** Puts back into rows what copying from a printed page has run together or pulled apart. */
import { oddsOf } from '../../dice/odds';
import { readKey } from '../key';
import type { Line } from './draft';
import { dieIn, namesColumn } from './header';
import { follows, keysWithin, numberedLines, unrun, type Numbered } from './lines';

const MOST_COLUMNS = 6;

/** Whether each stands on the line under the one before, and carries its count on. */
function isOneColumn(rows: Numbered[]): boolean {
  return rows.slice(1).every((row, index) => {
    const above = rows[index] as Numbered;
    return row.place === above.place + 1 && follows(row, above);
  });
}

/** Cuts each line where the count goes on from `from`, for as long as it does. */
function cutColumn(lines: Line[], from: number): { left: Line[]; right: Line[] } {
  const [left, right]: [Line[], Line[]] = [[...lines], []];
  let next = from;
  for (const [place, line] of lines.entries()) {
    const key = keysWithin(line.text).find(
      ({ low, index }) => low === next && readKey(line.text.slice(0, index))?.rest
    );
    if (!key) break;
    left[place] = { ...line, text: line.text.slice(0, key.index).trim() };
    right.push({ ...line, text: line.text.slice(key.index) });
    next = key.high + 1;
  }
  return { left, right };
}

/** "1 Mill 3 Inn" above "2 Ford 4 Well" is two columns, unless the table's die stops at 2. */
function stackColumns(lines: Line[], columns = 1): Line[] {
  const rows = numberedLines(lines);
  const [first, last] = [rows[0], rows.at(-1)];
  if (!first || !last || columns === MOST_COLUMNS || !isOneColumn(rows)) return lines;
  const die = dieIn(lines[first.place - 1]?.text ?? '')?.die;
  if (die && last.high === oddsOf(die)?.totals.at(-1)) return lines;
  const { left, right } = cutColumn(lines.slice(first.place, last.place + 1), last.high + 1);
  if (right.length < Math.max(2, rows.length - 1)) return lines;
  return [
    ...lines.slice(0, first.place),
    ...left,
    ...stackColumns(right, columns + 1),
    ...lines.slice(last.place + 1)
  ];
}

/** A PDF may give the whole column of rolls first, and then as many lines of text. */
function pairColumns(lines: Line[], rolls: Numbered[]): Line[] | undefined {
  const start = rolls[0]?.place ?? 0;
  const below = lines.slice(start + rolls.length);
  const texts = below.length > rolls.length && namesColumn(below[0]?.text ?? '') ? below.slice(1) : below;
  if (rolls.length < 2 || texts.length !== rolls.length || !isOneColumn(rolls)) return undefined;
  const rows = texts.map((line, index) => ({ ...line, text: `${lines[start + index]?.text} ${line.text}` }));
  return [...lines.slice(0, start), ...rows];
}

export function inRows(lines: Line[]): Line[] {
  if (lines.length === 1) return lines.flatMap(unrun);
  const found = numberedLines(lines);
  if (found.length === 1)
    return lines.flatMap((line, place) => (place === found[0]?.place ? unrun(line) : line));
  const bareRolls = found.filter(({ rest }) => !rest);
  return pairColumns(lines, bareRolls) ?? stackColumns(lines);
}
