import { readKey } from '../key';
import { highOf, lowOf } from '../span';
import { TableError } from '../table';
import { columnsOf, filled, rollColumn, rowOn, unfold, wordsOn, type GridLine } from './columns';
import { addRow, continueRow, newDraft, quoted, type TableDraft, type DraftRow } from './draft';

const MONTH = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\\.?';
const DATE = new RegExp(
  `^(?:\\d+[-. ]+${MONTH}(?:[- ]\\d+)?|${MONTH}[- ]\\d+|\\d{1,2}[-/.]\\d{1,2}[-/.]\\d{4}|\\d{4}-\\d\\d-\\d\\d.*)$`,
  'i'
);

function refuseDate({ number }: GridLine, cell = ''): void {
  if (!DATE.test(cell.trim())) return;
  throw new TableError(
    `Line ${number} has the date ${quoted(cell.trim())} for its roll. A spreadsheet turns a range such as 1-2 into a date: format that column as text, and type it again.`
  );
}

/** A row typed with a space where the others have a tab or a comma. */
function looseRow(line: GridLine, last: DraftRow | undefined): DraftRow | undefined {
  const key = readKey(wordsOn(line));
  const [span, lastSpan] = [key?.spans[0], last?.spans?.at(-1)];
  if (!key || !span) return undefined;
  const carriesOn = lowOf(span) === (lastSpan ? highOf(lastSpan) + 1 : 1);
  return carriesOn && !/^\p{Ll}/u.test(key.rest) ? { spans: key.spans, text: key.rest } : undefined;
}

/** Reads one table, whose header (which may be empty) and body are known. */
export function readGrid(above: string[], header: string[], lines: GridLine[]): TableDraft {
  const draft = newDraft(above);
  const body = unfold(header, lines);
  const rolls = rollColumn(header) ?? -1;
  for (const line of body) refuseDate(line, line.cells[rolls]);
  const columns = columnsOf(header, body);
  draft.header = header[columns.key ?? rolls];
  draft.subject = filled(header).find((cell) => cell !== draft.header);

  for (const line of body) {
    const row = rowOn(line.cells, columns);
    if (columns.key === undefined) {
      addRow(draft, row);
      continue;
    }
    refuseDate(line, line.cells[columns.key]);
    const numbered = row.spans ? row : looseRow(line, draft.rows.at(-1));
    if (numbered) addRow(draft, numbered);
    else if (draft.rows.length > 0) continueRow(draft, { number: line.number, text: wordsOn(line) });
    else {
      draft.notices.push(`Line ${line.number} has no roll, so it was kept in the table’s note.`);
      draft.above.push(wordsOn(line));
    }
  }
  return draft;
}
