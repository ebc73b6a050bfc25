import type { Modifier } from '../../engine';
import { TIME_UNITS, type Duration, type Roll } from '../fields';

/* Values that are typed as a few words, each read and written. A reader gives nothing for words that it cannot read. */

export function readDuration(text: string): Duration | undefined {
  const [, amount = '', word = ''] =
    /^(.*)\b(round|minute|turn|hour|day|week)s?$/i.exec(text.slice(0, 600)) ?? [];
  const count = /^(an?)?$/i.test(amount.trim()) ? '1' : amount.trim();
  if (word.toLowerCase() === 'week')
    return { amount: /^\d+$/.test(count) ? String(7 * Number(count)) : `7 * (${count})`, unit: 'days' };
  const unit = TIME_UNITS.find((each) => each === `${word.toLowerCase()}s`);
  return unit && { amount: count, unit };
}

export function writeDuration({ amount, unit }: Duration): string {
  return `${amount} ${amount.trim() === '1' ? unit.slice(0, -1) : unit}`;
}

const WAYS = { under: 'under', over: 'over', plus: 'bonus', '+': 'bonus' } as const;

export function readRoll(text: string): Roll | undefined {
  const [, count, sides, way] =
    /^(\d{0,2}) ?d ?(\d{1,3}|%) ?(under|over|plus|\+)$/.exec(text.toLowerCase()) ?? [];
  if (!way) return undefined;
  return {
    kind: WAYS[way as keyof typeof WAYS],
    sides: sides === '%' ? 100 : Number(sides),
    ...(Number(count) > 1 && { count: Number(count) })
  };
}

export function writeRoll({ kind, sides, count }: Roll): string {
  return `${count ?? ''}d${sides} ${kind === 'bonus' ? 'plus' : kind}`;
}

const TARGET = String.raw`\p{L}[\p{L}\d_.]*(?:-\p{L}[\p{L}\d_.]*)*(?![\p{L}\d_.])`;
const OPERATIONS: Record<string, Modifier['op']> = {
  'at most': 'at-most',
  'at least': 'at-least',
  is: 'base',
  '=': 'base',
  times: 'times',
  '×': 'times',
  '*': 'times',
  x: 'times'
};
const CHANGE = new RegExp(
  String.raw`^(${TARGET}) ?(at most |at least |is |times |[=×*+\-−–]|x(?= ?\d)|advantage$|disadvantage$|halved$|doubled$)(.*)$`,
  'iu'
);
const SIGN_FIRST = new RegExp(String.raw`^([+\-−–]\d+) (?:to |on )?(${TARGET})$`, 'iu');
const WORDS: Record<string, Pick<Modifier, 'op' | 'value'>> = {
  advantage: { op: 'edge', value: 1 },
  disadvantage: { op: 'edge', value: -1 },
  halved: { op: 'times', value: 0.5 },
  doubled: { op: 'times', value: 2 }
};

function valueOf(text: string): number | string {
  const digits = text.replace(/[−–]/, '-').replace(/^([+-]) /, '$1');
  return /^[+-]?\d{1,9}(\.\d+)?$/.test(digits) ? Number(digits) : text;
}

/** "attack +1", "hp.max at most 0", "attack + str.mod when melee", "saves +2 against poison" */
export function readModifier(typed: string): Modifier | undefined {
  const [, head = '', situation] =
    /^(.*?)(?: ((?:against|while) .*))?$/i.exec(typed.slice(0, 600).replace(/\s+/g, ' ')) ?? [];
  const [change = '', ...clauses] = head.toLowerCase().split(/ (?=when |unless )/);
  const tags = (word: string): string[] =>
    clauses
      .filter((clause) => clause.startsWith(word))
      .flatMap((clause) =>
        clause
          .slice(word.length)
          .trim()
          .split(/ and | or /)
      );
  const [, signed, to] = SIGN_FIRST.exec(change) ?? [];
  const [, target, sign = '', rest = ''] = CHANGE.exec(to ? `${to} ${signed}` : change) ?? [];
  const [how, amount] = [sign.trim(), rest.trim()];
  if (!target || (amount === '' && !WORDS[how])) return undefined;

  const op = OPERATIONS[how];
  const [when, unless] = [tags('when'), tags('unless')];
  return {
    to: target.replaceAll('_', '-'),
    ...(WORDS[how] ?? { ...(op && { op }), value: valueOf(op || how === '+' ? amount : `-${amount}`) }),
    ...(when.length > 0 && { when }),
    ...(unless.length > 0 && { unless }),
    ...(situation && { situation })
  };
}

export function writeModifier({
  to,
  op = 'add',
  value,
  when = [],
  unless = [],
  situation
}: Modifier): string {
  const text = String(value);
  const sum = text.startsWith('-') ? text : typeof value === 'number' ? `+${text}` : `+ ${text}`;
  const edge = Number(value) < 0 ? 'disadvantage' : 'advantage';
  const change =
    op === 'add' ? sum : op === 'edge' ? edge : `${op === 'base' ? 'is' : op.replace('-', ' ')} ${text}`;
  const clause = (word: string, tags: string[]): string | false =>
    tags.length > 0 && `${word} ${tags.join(' and ')}`;
  return [to, change, clause('when', when), clause('unless', unless), situation].filter(Boolean).join(' ');
}
