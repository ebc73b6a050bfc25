import {
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseAllDocuments,
  type YAMLError
} from 'yaml';
import { openBracketIn, tidied } from './tidy';

/* YAML as plain strings, lists and maps, each with its line. */

export const LONGEST_TEXT = 500_000;
export const DEEPEST = 60;
/** Counted with every alias written out. */
export const MOST_VALUES = 100_000;

export interface LineFault {
  line: number;
  message: string;
}

export class TextFault extends Error {
  constructor(
    readonly line: number,
    message: string
  ) {
    super(message);
  }
}

export function fail(line: number, message: string): never {
  throw new TextFault(line, message);
}

export interface Entry {
  key: string;
  line: number;
  value: Node;
  /** It stood between braces with no colon, as the tail of a value that a comma cut does. */
  isBare: boolean;
}

export type Node = { line: number; inBrackets: boolean } & (
  { kind: 'text'; text: string } | { kind: 'list'; items: Node[] } | { kind: 'map'; entries: Entry[] }
);

const QUOTE_IT = 'Words that hold a colon, a # or brackets go in "quotes".';
export const NO_SPACE = 'Put a space after the colon.';
const TOO_DEEP = `Lists and braces can nest ${DEEPEST} deep at most.`;

const CAUSES: Partial<Record<YAMLError['code'], string>> = {
  BAD_INDENT: 'This line is not indented like its neighbours.',
  BLOCK_AS_IMPLICIT_KEY: `This line has two colons, or the next is indented too far. ${QUOTE_IT}`,
  MULTILINE_IMPLICIT_KEY: 'A colon is missing after a key. A line that is only a remark starts with #.',
  MISSING_CHAR: 'A colon, a comma, a closing quote or a closing bracket is missing.',
  BLOCK_IN_FLOW: `A value between brackets has a second colon. ${QUOTE_IT}`,
  UNEXPECTED_TOKEN: `Something stands where it cannot: check the indentation and the brackets. ${QUOTE_IT}`,
  BAD_SCALAR_START: `A value cannot start with that sign. ${QUOTE_IT}`
};

/** The parser goes down a level for each, so this is looked at first. */
function checkNesting(text: string): void {
  let depth = 0;
  for (const [place, line] of text.split('\n').entries()) {
    for (const [bracket] of line.matchAll(/[[\]{}]/g)) {
      depth = Math.max(0, depth + ('[{'.includes(bracket) ? 1 : -1));
      if (depth > DEEPEST) fail(place + 1, TOO_DEEP);
    }
    const lead = /^[-?: ]*/.exec(line)?.[0] ?? '';
    const isIndented = lead.length > DEEPEST * 8 && lead.length < line.length;
    if (isIndented || lead.split(/[-?:] /).length > DEEPEST) fail(place + 1, TOO_DEEP);
  }
}

/** A text may hold several packs, parted by lines of three dashes. */
export function treesOf(typed: string): Node[] {
  if (typed.length > LONGEST_TEXT) fail(1, 'A rulebook’s text can hold 500,000 characters at most.');
  if (/(?![\t\n\r\u0080-\u009f])\p{Cc}/u.test(typed))
    fail(1, 'This is not plain text. Save it from a text editor, and not as a document, a PDF or a picture.');
  const text = tidied(typed);
  checkNesting(text);
  const lineCounter = new LineCounter();
  const lineAt = (offset = 0): number => lineCounter.linePos(offset).line;
  const anchors = new Map<string, unknown>();
  let [count, size] = [0, 0];

  function convert(source: unknown, depth: number, around: Pick<Node, 'line' | 'inBrackets'>): Node {
    const line = isNode(source) ? lineAt(source.range?.[0]) : around.line;
    if (++count > MOST_VALUES)
      fail(line, 'A rulebook can hold 100,000 values at most, with every alias written out.');
    if (depth > DEEPEST) fail(line, TOO_DEEP);
    const here = {
      line,
      inBrackets: around.inBrackets || ((isMap(source) || isSeq(source)) && source.flow === true)
    };
    const inner = (node: unknown, at = line): Node => convert(node, depth + 1, { ...here, line: at });

    if (isAlias(source))
      return inner(
        anchors.get(source.source) ??
          fail(
            line,
            `Nothing above is marked &${source.source}. A value that starts with * goes in "quotes".`
          )
      );
    if (isNode(source) && source.anchor) anchors.set(source.anchor, source);
    if (isSeq(source)) return { ...here, kind: 'list', items: source.items.map((item) => inner(item)) };
    if (!isMap(source)) {
      const words = isScalar(source) ? String(source.value ?? '').trim() : '';
      if ((size += words.length) > LONGEST_TEXT * 2)
        fail(line, 'With every alias written out, this text is over 1,000,000 characters.');
      return { ...here, kind: 'text', text: words };
    }
    const entries = source.items.map(({ key, value }) => {
      const named = inner(key);
      if (named.kind !== 'text') fail(named.line, `A key cannot be a list. ${QUOTE_IT}`);
      return {
        key: named.text,
        line: named.line,
        value: inner(value, named.line),
        isBare: here.inBrackets && value === null
      };
    });
    return { ...here, kind: 'map', entries };
  }

  /** What is left open is noticed lines later, so the line that opened it is named. */
  function refuse({ code, message, pos: [at] }: YAMLError): never {
    const open = openBracketIn(text);
    if (open !== undefined && open <= at)
      fail(lineAt(open), `The ${text[open]} on this line is never closed.`);
    const line = lineAt(Math.min(at, text.trimEnd().length));
    if (/^[ -]*[\p{L}\d. -]+:[^\s]/u.test(text.split('\n')[line - 1] ?? '')) fail(line, NO_SPACE);
    return fail(line, CAUSES[code] ?? `This is not YAML: ${message.split('\n')[0]}.`);
  }

  const documents = parseAllDocuments(text, {
    schema: 'failsafe',
    lineCounter,
    uniqueKeys: false,
    prettyErrors: false
  });
  return [...documents].map((document) => {
    const [error] = document.errors;
    if (error) refuse(error);
    return convert(document.contents, 0, { line: 1, inBrackets: false });
  });
}
