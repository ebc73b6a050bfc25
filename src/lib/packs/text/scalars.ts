import * as v from 'valibot';
import { idFrom } from '../../engine';
import { didYouMean } from '../checks/nearest';
import type { Field } from '../fields';
import { schemaOf } from '../schema';
import { RESULT } from '../steps/gear';
import { readDuration, readRoll } from './phrases';
import { fail, NO_SPACE, type Node } from './tree';

export const COMMA =
  ' Between brackets or braces a comma ends a value: put the whole value in "quotes", or on a line of its own.';

/** Letter case, spaces and underscores make no difference to an id or a key. */
export function plainWord(text: string): string {
  return text
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, '-');
}

export function checkBrackets(formula: string, { line, inBrackets }: Node): void {
  if (inBrackets && formula.split('(').length > formula.split(')').length)
    fail(line, `“${formula.slice(0, 40)}” is cut short.${COMMA}`);
}

/** With no space after it, YAML takes a colon or a dash as part of a word. */
export function checkSpacing(words: string, line: number): void {
  if (/^-\p{L}/u.test(words)) fail(line, 'Put a space after the dash.');
  if (/^(?!use up in-use)[\w. -]+:\S/.test(words)) fail(line, NO_SPACE);
}

function convert(node: Node & { kind: 'text' }, field: Field, key: string): unknown {
  const { text, line } = node;
  const wrong = (wanted: string): never =>
    fail(line, `“${key}” takes ${wanted}, not “${text.slice(0, 40)}”.`);
  switch (field.type) {
    case 'formula':
      checkBrackets(text, node);
      return text;
    case 'id':
      return plainWord(text);
    case 'reference':
      if (field.to !== 'gift') return plainWord(text);
      return /^(\[\[ ?)?result( ?\]\])?$/i.test(text)
        ? RESULT
        : idFrom(text) === plainWord(text)
          ? plainWord(text)
          : text;
    case 'price':
      return text.toLowerCase().replace(/(?<=\d),(?=\d{3})/g, '');
    case 'switch':
      return (
        /^(true|yes|on|1)$/i.test(text) || (/^(false|no|off|0)$/i.test(text) ? false : wrong('yes or no'))
      );
    case 'number': {
      if (node.inBrackets && /^0\d\d$/.test(text))
        fail(line, 'Between brackets a comma ends a value, so write thousands without one.');
      // A die may be given for its size.
      const digits = text
        .replace(/[−–]/, '-')
        .replace(/^1?d(?=\d)/i, '')
        .replace(/(?<=\d)[, ](?=\d{3}\b)|%$/g, '');
      return (field.fractions ? /^[+-]?(\d+|\d*\.\d+)$/ : /^[+-]?\d+$/).test(digits)
        ? Number(digits) + 0
        : wrong(field.fractions ? 'a number' : 'a whole number');
    }
    case 'word': {
      const words = Object.keys(field.words);
      return words.includes(plainWord(text))
        ? plainWord(text)
        : fail(line, `“${key}” cannot be “${text.slice(0, 40)}”.${didYouMean(plainWord(text), words)}`);
    }
    case 'duration':
      checkBrackets(text, node);
      return readDuration(text) ?? wrong('a time, such as “1 hour” or “1d4 rounds”');
    case 'roll':
      return (
        readRoll(text) ??
        wrong('how it is tested: dice and then “under”, “over” or “plus”, such as “d20 under”')
      );
    default:
      return text;
  }
}

/** A value, once it is known that it can be stored. */
export function storable<Value>(value: Value, schema: v.GenericSchema, line: number, key: string): Value {
  const [issue] = v.safeParse(schema, value, { abortEarly: true }).issues ?? [];
  if (!issue) return value;
  return fail(
    line,
    issue.message.endsWith('.') ? issue.message : `“${key}” is too large, too small or not whole.`
  );
}

/** A field that takes one word, number or formula. */
export function readScalar(node: Node, field: Field, key: string): unknown {
  if (node.kind !== 'text')
    return fail(
      node.line,
      `“${key}” takes one value, not a list. Words with a colon or brackets go in "quotes".`
    );
  return storable(convert(node, field, key), schemaOf(field), node.line, key);
}
