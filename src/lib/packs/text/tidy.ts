import { CST, Lexer } from 'yaml';

/* Undoes what editors and chat programs do to text. Every line keeps its number. */

const FENCE = /^(```|~~~)/;
/** A whole value between curly quotes. */
const CURLY_QUOTED = /(?:[“„][^“”"\n]{0,2000}[“”]|‘[^‘’'\n]{0,2000}’)(?= *(?:[,\]}#:\n]|$))/y;
/** The lexer gives these between tokens, and they are not in the text. */
const MARKS: string[] = [CST.DOCUMENT, CST.FLOW_END, CST.SCALAR];

function* tokensOf(text: string): Generator<{ token: string; at: number }> {
  let at = 0;
  for (const token of new Lexer().lex(text)) {
    yield { token, at };
    if (!MARKS.includes(token)) at += token.length;
  }
}

/** Of a Markdown page or a chat message, only what stands between the fences counts. */
function unfenced(text: string): string {
  const lines = text.split('\n');
  let isInside = lines.filter((line) => FENCE.test(line)).length < 2;
  const isPaired = !isInside;
  return lines
    .map((line) => {
      if (!FENCE.test(line)) return isInside ? line : '';
      if (isPaired) isInside = !isInside;
      return '';
    })
    .join('\n');
}

/** Quotes within a sentence stay as they were typed. */
function straightened(text: string): string {
  if (!/[“„‘]/.test(text)) return text;
  let [done, upTo] = ['', 0];
  for (const { token, at } of tokensOf(text)) {
    if (token !== CST.SCALAR || at < upTo) continue;
    CURLY_QUOTED.lastIndex = at;
    const [quoted] = CURLY_QUOTED.exec(text) ?? [];
    if (!quoted) continue;
    done += text.slice(upTo, at) + JSON.stringify(quoted.slice(1, -1));
    upTo = at + quoted.length;
  }
  return done + text.slice(upTo);
}

export function tidied(text: string): string {
  const spaced = unfenced(text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n'))
    .replace(/^[\t\u00a0 ]+/gm, (indent) => indent.replaceAll('\t', '    ').replaceAll('\u00a0', ' '))
    .replace(/([:-])\u00a0/g, '$1 ')
    // YAML takes no bare hyphen between brackets, where a GM types one for "none".
    .replace(/([[,] ?)-(?= ?[,\]])/g, '$1–');
  return straightened(spaced);
}

/** Where the first bracket, brace or quote stands that is never closed. */
export function openBracketIn(text: string): number | undefined {
  const open: number[] = [];
  for (const { token, at } of tokensOf(text)) {
    if (token === '[' || token === '{') open.push(at);
    else if (token === CST.FLOW_END) break;
    else if (/^["']/.test(token) && (token.length === 1 || token.at(-1) !== token[0])) return at;
    else if (token === ']' || token === '}') {
      const opened = open.pop();
      if (opened !== undefined && text[opened] !== (token === ']' ? '[' : '{')) return opened;
    }
  }
  return open.at(-1);
}
