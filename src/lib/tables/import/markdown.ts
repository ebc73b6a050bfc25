import { filled, isKey, type GridLine } from './columns';
import { anchorIn, type TableDraft, type Line } from './draft';
import { readGrid } from './grid';
import { inRows } from './layout';
import { readBareList, readPlain } from './plain';

const HEADING = /^#{1,6}\s+/;
const QUOTE = /^(?:>(?:\s+|$))+/;
/** "**1. Mill**" or "1\." */
const MARKED_UP_KEY = /^(?:\*\*\d|\d+\\[.)])/;
const RULE = /^[-=_* ]{3,}$/;
const FRONT_MATTER = /^---\n(?:[\w-]+:.*\n(?:[ -] .*\n)*)+---\n/;

/** A heading with the text under it, and the pipe table that follows, if any. */
interface Section {
  heading?: string;
  lines: Line[];
  header?: string[];
  body: GridLine[];
  anchor?: string;
  /** Its rows were not one to a line. */
  isRearranged?: boolean;
}

function isDivider(text: string): boolean {
  return text.includes('|') && text.includes('-') && /^[\s|:-]+$/.test(text.replace(QUOTE, ''));
}

export function hasPipeTable(text: string): boolean {
  return text.split('\n').some((line) => isDivider(line.trim()));
}

/** Markdown's escapes, line breaks and emphasis, as plain text. */
function unescape(text: string): string {
  return text.replace(
    /\\([!-/:-@[-`{-~])|<br ?\/?>|\*\*(?=[^*\s][^*]{0,200}\*\*)([^*\\]+)\*\*/gi,
    (_, escaped?: string, bold?: string) => escaped ?? bold ?? '\n'
  );
}

function cellsOf(text: string): string[] {
  const cells = [''];
  // An escaped pipe, or one inside a [[wiki|link]], does not part cells.
  for (const [piece] of text
    .replace(QUOTE, '')
    .matchAll(/\\.|\[\[[^[\]\\]*\|[^[\]\\ ][^[\]\\|]*\]\]|[^\\|[]+|./g)) {
    if (piece === '|') cells.push('');
    else cells[cells.length - 1] += piece;
  }
  if (cells[0] === '') cells.shift();
  if (cells.at(-1) === '') cells.pop();
  return cells.map((cell) => unescape(cell.trim()));
}

function linesOf(text: string): Line[] {
  return text
    .replace(FRONT_MATTER, (matter) => matter.replace(/[^\n]/g, ''))
    .split('\n')
    .map((line, index) => ({
      number: index + 1,
      text: line.trim(),
      indent: line.replace('\t', '    ').search(/\S/)
    }))
    .filter((line) => line.text !== '' && !RULE.test(line.text));
}

function sectionsOf(lines: Line[]): Section[] {
  const sections: Section[] = [];
  const open = (heading?: string): Section => {
    const opened = { heading, lines: [], body: [] };
    sections.push(opened);
    return opened;
  };
  let section = open();
  lines.forEach((line, index) => {
    const { number, text } = line;
    if (isDivider(text) && section.header && section.body.length === 0) return;
    if (HEADING.test(text) && !/^# +result/i.test(text)) {
      section = open(unescape(text.replace(HEADING, '')));
    } else if (
      text.includes('|') &&
      isDivider(lines[index + 1]?.text ?? '') &&
      startsTable(section, lines, index)
    ) {
      if (section.header) section = open();
      section.header = cellsOf(text);
    } else if (section.header && anchorIn(text)) {
      section.anchor = anchorIn(text);
    } else if (section.header && text.includes('|')) {
      const cells = cellsOf(text);
      if (filled(cells).length > 0 && !isDivider(text)) section.body.push({ number, cells });
    } else {
      if (section.header) section = open();
      section.lines.push(line);
    }
  });
  return sections.filter(({ heading, lines, header }) => heading || header || lines.length > 0);
}

/** A row of dashes inside a table is no divider: a new table needs a blank line above it. */
function startsTable(section: Section, lines: Line[], index: number): boolean {
  const [before, line] = [lines[index - 1], lines[index]];
  return !section.header || !before?.text.includes('|') || before.number + 1 !== line?.number;
}

function readPipeTable({ header = [], body, anchor }: Section, above: string[]): TableDraft {
  // Some writers put the first row where the header belongs.
  const isHeadless = isKey(header[0]) && header.length > 1 && isKey(body[0]?.cells[0]);
  const first = { number: (body[0]?.number ?? 0) - 2, cells: header };
  const draft = isHeadless ? readGrid(above, [], [first, ...body]) : readGrid(above, header, body);
  return { ...draft, anchor };
}

function headed(drafts: TableDraft[], heading: string | undefined): TableDraft[] {
  if (heading) drafts[0]?.above.unshift(heading);
  return drafts;
}

/** Without the Markdown around its keys. One ">" alone may mean "more than", so it takes two to quote. */
function withoutMarkup(lines: Line[]): Line[] {
  const isQuoted = lines.filter(({ text }) => QUOTE.test(text)).length > 1;
  return lines.flatMap((line) => {
    const text = isQuoted ? line.text.replace(QUOTE, '') : line.text;
    return text ? [{ ...line, text: MARKED_UP_KEY.test(text) ? unescape(text) : text }] : [];
  });
}

function laidOut(section: Section): Section {
  if (section.header) return section;
  const given = withoutMarkup(section.lines);
  const lines = inRows(given);
  return { ...section, lines, isRearranged: lines.length !== given.length };
}

function readSection(section: Section): TableDraft[] {
  if (!section.header) return headed(readPlain(section.lines), section.heading);
  // Lines above a pipe table are its notes, unless they are a list in their own right.
  const unquoted = section.lines.filter((line) => !QUOTE.test(line.text));
  const lists = unquoted.length > 2 ? readPlain(section.lines) : [];
  const notes = lists.length > 0 ? [] : section.lines.map(({ text }) => unescape(text.replace(QUOTE, '')));
  return headed([...lists, readPipeTable(section, notes.filter(Boolean))], section.heading);
}

/** Reads plain text or Markdown: pipe tables, numbered rows and lists, under their headings. */
export function readDocument(text: string): TableDraft[] {
  const sections = sectionsOf(linesOf(text)).map(laidOut);
  const found = sections.map(readSection);
  const drafts = found.flat();
  const prose = sections.filter((section, index) => section.lines.length > 0 && found[index]?.length === 0);
  if (drafts.length === 0)
    return prose.flatMap(({ lines, heading }) => headed([readBareList(lines)], heading));

  for (const [index, { isRearranged }] of sections.entries()) {
    if (isRearranged)
      found[index]?.[0]?.notices.push(
        'The rows were not one to a line, so they were told apart by their numbers.'
      );
  }
  for (const { lines } of prose) {
    const [first, last] = [lines[0]?.number, lines.at(-1)?.number];
    const place = first === last ? `Line ${first} is` : `Lines ${first}–${last} are`;
    drafts[0]?.notices.push(`${place} in no table, and will be left out.`);
  }
  return drafts;
}
