import Papa from 'papaparse';
import { INLINE_DICE, isRollable } from './roll';
import { describeSpan } from './span';
import { isRollTable, type RollTable, type Row, type Table } from './table';

/** How a table is rolled, as sentences that a person can read and the importer can read back. */
export const MANNERS: [sentence: string, setting: Pick<RollTable, 'deck' | 'gives'>][] = [
  ['Draw without replacement.', { deck: true }],
  ['Take every row that matches the roll.', { gives: 'every-match' }],
  ['Roll once for each row.', { gives: 'each-by-chance' }]
];

/** A spreadsheet would run a cell that starts like this, so it is written after an apostrophe. */
export const FORMULA_START = /^'*[=+\-@\t\r]/;

function notesOf(table: Table): string[] {
  const notes = table.note ? [table.note] : [];
  if (!isRollTable(table)) return notes;
  const manners = MANNERS.filter(([, { deck, gives }]) => (deck ? table.deck : table.gives === gives));
  return [...notes, ...manners.map(([sentence]) => sentence)];
}

/** The header and the rows. Calls to other tables are written as Obsidian's Dice Roller has them. */
function gridOf(table: Table, escape: (text: string) => string, writeText = escape): string[][] {
  if (!isRollTable(table)) return [table.columns, ...table.cells].map((cells) => cells.map(escape));
  const hasTitles = table.rows.some((row) => row.title);
  const cellsOf = (row: Row): string[] => {
    const calls = (row.then ?? []).map((id) => `\`dice: [[^${id}]]\``);
    const text = [writeText(row.text), ...calls].join(' ').trim();
    return [describeSpan(row), ...(hasTitles ? [escape(row.title ?? '')] : []), text];
  };
  return [[`dice: ${table.die}`, ...(hasTitles ? ['Title'] : []), 'Result'], ...table.rows.map(cellsOf)];
}

function escapeMarkdown(text: string): string {
  return text.replace(/[\\|<`*_&]/g, '\\$&').replaceAll('\n', '<br>');
}

/** Obsidian would take [[2d6]] for a link, and has its own way to write a roll. */
function markdownText(text: string): string {
  const pieces = text.split(INLINE_DICE);
  return pieces
    .map((piece, place) => {
      if (place % 2 === 0) return escapeMarkdown(piece);
      return isRollable(piece) ? `\`dice: ${piece}\`` : escapeMarkdown(`[[${piece}]]`);
    })
    .join('');
}

function markdownOf(table: Table): string {
  const [header = [], ...rows] = gridOf(table, escapeMarkdown, markdownText);
  const lines = [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`);
  const notes = notesOf(table).map((note) => `> ${escapeMarkdown(note)}`);
  return [`## ${escapeMarkdown(table.name)}`, ...notes, `${lines.join('\n')}\n^${table.id}\n`].join('\n\n');
}

export function toMarkdown(tables: Table[]): string {
  return tables.map(markdownOf).join('\n');
}

/** Each table has its name and notes above its header. The byte order mark tells Excel it is UTF-8. */
export function toCsv(tables: Table[]): string {
  const records = tables.flatMap((table) => {
    const grid = gridOf(table, (text) => text);
    const isCalled = tables.some(
      (other) => isRollTable(other) && other.rows.some((row) => row.then?.includes(table.id))
    );
    const above = [table.name, ...notesOf(table)].map((text) => [text, '']);
    return [...above, ...grid, ...(isCalled ? [[`^${table.id}`, '']] : []), []];
  });
  return `\uFEFF${Papa.unparse(records, { escapeFormulae: FORMULA_START })}`;
}
