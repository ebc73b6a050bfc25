import { evenDie } from '../../dice/formula';
import { oddsOf } from '../../dice/odds';
import { MAX_SIDES } from '../../dice/syntax';
import { checkTable } from '../check';
import { MANNERS } from '../export';
import type { Span } from '../span';
import { TableError, type RollTable, type Row } from '../table';
import { chooseDie } from './die';

import type { TableDraft } from './draft';
import { bareHeader, dieIn, namesColumn, namesRolls } from './header';
import { checkRowCount } from './limits';
import { linkRow, type Directory } from './links';

const LONGEST_NAME = 120;

function titleOf({ above: [first = ''] }: TableDraft): string {
  return first.length <= LONGEST_NAME ? first.replace(/^# +|^\*\*(.+)\*\*$/, '$1') : '';
}

/** The table's name: the first line above it, or else its anchor or its header. */
export function nameOf(draft: TableDraft): string | undefined {
  if (draft.name !== undefined) return draft.name || undefined;
  const title = titleOf(draft);
  if (title) return title;
  if (draft.anchor) return draft.anchor.replace(/[-_]/g, ' ');
  const subject = bareHeader(draft.subject ?? dieIn(draft.header ?? '')?.after ?? '').replace(
    /^[-–—:]\s*/,
    ''
  );
  const isGeneral = subject.split(' ').some(namesRolls) || namesColumn(subject);
  return subject && !isGeneral ? subject : undefined;
}

/** The totals of a list's rows: those of its header's die if there is one for each, or else 1 up. */
function numberList(draft: TableDraft): string {
  const named = dieIn(draft.header ?? '')?.die;
  const totals = named ? oddsOf(named)?.totals : undefined;
  if (named && totals?.length === draft.rows.length && draft.rows.every((row) => (row.weight ?? 1) === 1)) {
    draft.rows.forEach((row, index) => (row.spans = [only(totals[index] ?? 0)]));
    return named;
  }
  let top = 0;
  for (const row of draft.rows) row.spans = [{ min: top + 1, max: (top += row.weight ?? 1) }];
  if (top > MAX_SIDES)
    throw new TableError(`The weights may add up to ${MAX_SIDES.toLocaleString('en')} at most.`);
  if (named && named !== evenDie(top)) {
    draft.notices.push(
      `The rows have no numbers and do not fit ${named}, so the table rolls ${evenDie(top)}.`
    );
  }
  return evenDie(top);
}

function only(total: number): Span {
  return { min: total, max: total };
}

/** A d10 shows its ten as 0, so a 0 that comes after the 9 is ten. */
function readZeroAsTen({ rows }: TableDraft): void {
  const [nine, last] = rows.slice(-2);
  const [span] = last?.spans ?? [];
  if (last && nine?.spans?.at(-1)?.max === 9 && span?.min === 0 && span.max === 0) last.spans = [only(10)];
}

/** Settles a draft's die, links and notes. */
export function finish(
  draft: TableDraft,
  heading: Pick<RollTable, 'id' | 'name'>,
  directory: Directory
): RollTable {
  const listDie = draft.rows.some((row) => row.spans) ? undefined : numberList(draft);
  readZeroAsTen(draft);
  const rows = draft.rows.flatMap((row): Row[] => {
    const words = linkRow(row, directory, draft.notices);
    return (row.spans ?? []).map((span) => ({ ...span, ...words }));
  });
  checkRowCount(rows.length);

  const table: RollTable = { ...heading, die: listDie ?? chooseDie(draft, rows), rows };
  if (draft.deck) table.deck = true;
  if (draft.gives) table.gives = draft.gives;
  const above = draft.name === undefined && titleOf(draft) ? draft.above.slice(1) : draft.above;
  const notes = [...above, ...draft.below].filter((line) => {
    const manner = MANNERS.find(([sentence]) => sentence === line);
    Object.assign(table, manner?.[1]);
    return !manner;
  });
  if (notes.length > 0) table.note = notes.join('\n');

  if (draft.overlapsAreMeant && checkTable(table)?.overlaps.length) {
    table.gives = 'every-match';
    draft.notices.push('Some rows share totals. As in Foundry, a roll gives every row that matches.');
  }
  return table;
}
