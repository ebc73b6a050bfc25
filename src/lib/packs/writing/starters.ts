import type { Modifier } from '../../engine';
import type { Checker } from '../checks/checker';
import type { Step, TableRow } from '../fields';
import { typedName } from '../formulas';
import type { Pack } from '../pack';
import type { Part } from '../parts/kind';
import { choicesOf } from './choices';
import { blankPart, idForPart } from './new-parts';

/* Whole sentences to start a rule from, each filled in with what is likeliest. */

export interface Starter {
  name: string;
  hint: string;
  kind: string;
  /** Beyond those of a blank part. */
  fields?(rule: Pack, checker: Checker): object;
  /** A second part that goes with it. */
  second?: { kind: string; fields(first: Part): object };
}

/** A failure worsens the rule's own newest tracker, or else does harm. */
function suffering({ parts }: Pack): Step {
  const tracker = parts.findLast(({ kind }) => kind === 'ladder' || kind === 'counter');
  if (!tracker) return { do: 'damage', amount: '1d6' };
  return tracker.kind === 'ladder'
    ? { do: 'climb', target: tracker.id }
    : { do: 'add', target: tracker.id, amount: '1' };
}

function savingOrSuffering(rule: Pack, checker: Checker): object {
  const rolls = choicesOf('roll', checker);
  const magic = checker.samples.sheets[0].resolve('save.magic');
  const number = (rolls.find(({ id }) => id === magic) ?? rolls.find(({ id }) => id !== 'attack'))?.id;
  return {
    when: 'button',
    steps: [
      { do: 'test', number },
      { do: 'if', test: 'passed', no: [suffering(rule)] }
    ]
  };
}

export const STARTERS: Starter[] = [
  {
    name: 'When…, something happens',
    hint: 'After a fight, heal 1d3',
    kind: 'move',
    fields: () => ({ when: 'fight-end', steps: [{ do: 'heal', amount: '1d3' }] })
  },
  {
    name: 'When…, save or suffer',
    hint: 'When a spell fails, save or be marked',
    kind: 'move',
    fields: savingOrSuffering
  },
  {
    name: 'A standing bonus',
    hint: '+1 to damage',
    kind: 'bonus',
    fields: () => ({ modifiers: [{ to: 'damage', value: 1 }] })
  },
  {
    name: 'A power, once a day',
    hint: 'A button that heals 1d4',
    kind: 'counter',
    fields: () => ({ max: '1', refill: 'night' }),
    second: {
      kind: 'move',
      fields: ({ id }) => ({
        when: 'button',
        pinned: true,
        if: `${typedName(id)}.max`,
        steps: [
          { do: 'pay', target: id, amount: '1' },
          { do: 'heal', amount: '1d4' }
        ]
      })
    }
  },
  {
    name: 'A trait, rolled once',
    hint: 'An omen or a trade, which stays on the sheet',
    kind: 'table',
    second: { kind: 'choice', fields: ({ id }) => ({ table: id }) }
  },
  { name: 'Points to count', hint: 'Stress, luck, favour', kind: 'counter' },
  { name: 'Stages that worsen', hint: 'Hunger, corruption', kind: 'ladder' },
  {
    name: 'A passing condition',
    hint: '−1 to attacks for a turn',
    kind: 'condition',
    fields: () => ({ lasts: { amount: '1', unit: 'turns' }, modifiers: [{ to: 'attack', value: -1 }] })
  },
  { name: 'A die that runs out', hint: 'Rations, arrows', kind: 'die' },
  { name: 'A table to roll on', hint: 'Mishaps, mutations', kind: 'table' }
];

export const STAGE_STAMP_LENGTH = 4;

/** Each stage replaces the one before, so it starts as that one. `stamp` keeps its id from any that was removed. */
export function nextStage({ id, name, stages }: Part, stamp: string): object {
  const all = (stages ?? []) as { modifiers?: Modifier[] }[];
  return {
    id: `${id}-${stamp.toLowerCase()}`,
    name: `${name} ${all.length + 1}`,
    modifiers: all.at(-1)?.modifiers
  };
}

/** Parts are called after their rule, as most rules have one of each kind. */
export function started(
  { kind, fields, second }: Starter,
  rule: Pack,
  checker: Checker,
  packs: readonly Pack[],
  stamp: string
): Part[] {
  const blank = (of: string): Part =>
    blankPart(of, idForPart(of, rule.name, checker, packs), rule.name, checker.rulebook);
  const part: Part = { ...blank(kind), ...fields?.(rule, checker) };
  if (kind === 'ladder')
    part.stages = [{ ...nextStage(part, stamp), modifiers: [{ to: 'attack', value: -1 }] }];
  return second ? [part, { ...blank(second.kind), ...second.fields(part) }] : [part];
}

const MOST_LINES = 20;
const LONGEST_ROW = 150;

/** Whether a table is no more than a short line of words for each face of its die. */
export function isPlainList({ rows = [] }: Part): boolean {
  const isPlain = ({ min, max, text, title, then, steps }: TableRow, place: number): boolean =>
    min === place + 1 &&
    max === min &&
    text.length <= LONGEST_ROW &&
    /^.+$/.test(text) &&
    !title &&
    !then?.length &&
    !steps?.length;
  return (rows as TableRow[]).length <= MOST_LINES && (rows as TableRow[]).every(isPlain);
}
