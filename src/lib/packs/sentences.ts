import { capitalised, counted, figure, signed, type Feature, type Modifier, type Option } from '../engine';
import { changeInWords } from '../engine/sheet/layout';
import { plainText } from '../tables/roll';
import { GROUPS } from './checks/references';
import type { Duration, Field, Fields, Roll, Step, TableRow } from './fields';
import { FormulaTeller, VALUES } from './formula-words';
import type { Change, Named, Pack } from './pack';
import { fieldsOf, PART_KINDS } from './parts';
import { PRICE } from './parts/item';
import type { Part } from './parts/kind';
import { TRIGGERS, type When } from './parts/triggers';
import { flattened, STEP_KINDS } from './steps';
import { RESULT } from './steps/gear';
import { INLINE_FORMULA } from './steps/talk';
import { builtIns } from './writing/copies';
import { kindInWords } from './writing/kinds';
import { wordingOf } from './writing/labels';

const WAYS = { under: 'at or under it', over: 'at or over it', bonus: 'plus it' };
const MOST_IN_A_SENTENCE = 5;
const LIST = new Intl.ListFormat('en-GB');

export interface OutlineLine {
  /** How many branches hold it. */
  depth: number;
  words: string;
}

/** The words for each side of a branch that the roll or the question just before it decides. */
export function outcomesOf(step: Step, before: Step | undefined): [yes: string, no: string] | undefined {
  if (step.do !== 'if' || step.test !== 'passed') return undefined;
  if (before?.do === 'confirm') return ['on a yes', 'on a no'];
  return before?.do === 'test' ? ['on success', 'on failure'] : undefined;
}

export function sentences(...all: (string | false | undefined)[]): string {
  return all
    .flatMap((each) => (each ? capitalised(/[.!?…]”?$/.test(each) ? each : `${each}.`) : []))
    .join(' ');
}

/** Tells a pack in plain sentences, for the editor's lists, the list of changes and the handout. */
export class Teller extends FormulaTeller {
  /** What a part does, without its writer's own text. */
  part(part: Part): string {
    const told = this.clauses(this.sentenceOf(part), part, fieldsOf(part.kind));
    return sentences(...told.split(/(?<=\.) (?=\p{L})/u));
  }

  feature({ text, level = 1, uses = '', modifiers }: Partial<Feature>): string {
    return sentences(
      level > 1 && `From level ${level}`,
      text,
      uses.trim() && `Uses a day: ${this.formula(uses)}`,
      this.modifiers(modifiers)
    );
  }

  /** A line for each change, one for the removals and one for the order. */
  edits({ changes = [], remove = [], order = [], restore = [], without = [], except = [] }: Pack): string[] {
    const restored = LIST.format(restore.map((id) => this.named({ kind: 'class', id })));
    const keepers = except.length > 0 ? ` but the ${LIST.format(except)}` : '';
    return [
      ...changes.map((change) => this.change(change)),
      this.removal(remove),
      sentences(restored && `Offered again: ${restored}`),
      sentences(without.length > 0 && `Nobody${keepers} has ${LIST.format(without)}`),
      this.order(order)
    ].filter(Boolean);
  }

  change({ kind, id, name, text, ...fields }: Change): string {
    const clauses = this.sentenceOf({ kind, id, name: '' }).join();
    const untold = Object.keys(fields).filter((key) => key !== 'replaces' && !clauses.includes(`{${key}}`));
    const labels = untold.map((key) =>
      wordingOf(kind, key).label.replace(/^\p{Lu}(?=\p{Ll})/u, (first) => first.toLowerCase())
    );
    return sentences(
      `${this.named({ kind, id })} ${name ? `is called ${name}` : 'changes'}`,
      text as string,
      (kind !== 'move' || Object.keys(fields).length > 0) && this.part({ ...fields, kind, id, name: '' }),
      labels.length > 0 && `Changed: ${labels.join(', ')}`
    );
  }

  removal(things: Named[]): string {
    return sentences(
      things.length > 0 &&
        `${LIST.format(things.map((each) => this.named(each)))} ${things.length > 1 ? 'are' : 'is'} left out`
    );
  }

  order(things: Named[]): string {
    return sentences(
      things.length > 0 && `Listed first: ${things.map((each) => this.named(each)).join(', ')}`
    );
  }

  /** A branch is bracketed when more follows or another holds it, so that its own steps read apart. */
  steps(steps: readonly Step[] = [], isInBranch = false): string {
    const told = steps.map((step, place) => {
      const before = steps[place - 1];
      const words = this.step(step, before);
      const isBracketed = step.do === 'if' && (isInBranch || place < steps.length - 1);
      const joint = place === 0 ? '' : !outcomesOf(step, before) ? ', then ' : isBracketed ? ' ' : '; ';
      return joint + (isBracketed ? `(${words})` : words);
    });
    return told.join('');
  }

  /** A part's sentence. Steps that are too many or too nested for one stand under it, a line each. */
  outline(part: Part): { sentence: string; lines: OutlineLine[] } {
    const steps = ['move', 'procedure'].includes(part.kind) ? flattened(part.steps as Step[]) : [];
    const fits = steps.length <= MOST_IN_A_SENTENCE && steps.filter((step) => step.do === 'if').length < 2;
    if (fits) return { sentence: this.part(part), lines: [] };
    const sentence = this.part({ ...part, steps: undefined }).replace(/\.$/, ':');
    return { sentence, lines: this.lines(part.steps as Step[], 0) };
  }

  private lines(steps: readonly Step[] = [], depth: number): OutlineLine[] {
    return steps.flatMap((step, place) => {
      if (step.do !== 'if') return [{ depth, words: sentences(this.step(step)) }];
      return this.sidesOf(step, steps[place - 1]).flatMap(([heading, inner]) => [
        { depth, words: `${capitalised(heading)}:` },
        ...this.lines(inner, depth + 1)
      ]);
    });
  }

  /** The sides of a branch that have steps, each with the words that lead into it. */
  private sidesOf(step: Step, before: Step | undefined): [heading: string, steps: Step[]][] {
    const { yes = [], no = [] } = step as { yes?: Step[]; no?: Step[] };
    const test = this.formula(String(step.test ?? '…'));
    const [ifSo, ifNot] = outcomesOf(step, before) ?? [
      `if ${test}`,
      yes.length > 0 ? 'otherwise' : `unless ${test}`
    ];
    const sides: [string, Step[]][] = [
      [ifSo, yes],
      [ifNot, no]
    ];
    return sides.filter(([, steps]) => steps.length > 0);
  }

  /** A branch is worded by the step `before` it, if that is what decides it. */
  step(step: Step, before?: Step): string {
    if (step.do !== 'if') {
      const { sentence = [], fields = {} } = STEP_KINDS[step.do] ?? {};
      const blanks = Object.keys(fields).filter((key) => fields[key]?.needed && step[key] === undefined);
      const gapped = sentence.map((clause) =>
        blanks.reduce((words, key) => words.replace(`{${key}}`, '…'), clause)
      );
      return this.clauses(gapped, step, fields);
    }
    const sides = this.sidesOf(step, before).map(
      ([heading, steps]) => `${heading}, ${this.steps(steps, true)}`
    );
    return sides.join('; ') || 'nothing hangs on it yet';
  }

  modifiers(modifiers: readonly Modifier[] = []): string {
    return modifiers
      .map(({ to, op, value, situation, when = [], unless = [] }) => {
        const target = GROUPS.find(({ id }) => id === to)?.name ?? this.checker.samples.nameOf(to) ?? to;
        const change = changeInWords(op, typeof value === 'string' ? this.formula(value) : value);
        const terms = [...when, ...unless.map((tag) => `not ${tag}`)].join(', ');
        return [target, op === 'base' ? `is ${change}` : change, terms && `(${terms})`, situation]
          .filter(Boolean)
          .join(' ');
      })
      .join(', ');
  }

  private sentenceOf({ kind, when = 'button', of }: Part): string[] {
    const { sentence = [] } = PART_KINDS[kind] ?? {};
    if (kind !== 'move') return sentence;
    const id = String(of ?? '');
    const subject = GROUPS.find((group) => group.id === id)?.name.toLowerCase() ?? (id && this.nameOf(id));
    const { name, switchOn } = TRIGGERS[when as When];
    const event = name.includes('a tracker')
      ? name.replace('a tracker', () => subject || 'a tracker')
      : `${name}${subject && ` in ${subject}`}`;
    return [
      event,
      ...sentence.filter(
        (clause) => !/\{(when|of)\}/.test(clause) && (switchOn || !clause.includes('{ticked}'))
      )
    ];
  }

  /** By the name that it had before any change. */
  private named({ kind, id }: Named): string {
    const { plain, parts } = this.checker;
    const { scores, saves, coins, conditions, moves } = plain.rulebook;
    const lists: Record<string, Option[]> = {
      score: scores,
      save: saves,
      coin: coins,
      condition: [...conditions.values()]
    };
    const things = [
      ...parts.filter((part) => part.kind === kind),
      ...(lists[kind] ?? builtIns(kind, plain.rulebook))
    ];
    const name =
      things.find((each) => each.id === id)?.name ??
      (kind === 'move' ? (moves.get(id) ?? moves.get(`~${id}`))?.name : plain.nameOf(id));
    return `the ${kindInWords(kind).name.toLowerCase()} “${name ?? capitalised(id.replaceAll('-', ' '))}”`;
  }

  private clauses(clauses: string[], holder: object, fields: Fields): string {
    const told = clauses.flatMap((clause) => {
      let isWhole = true;
      const words = clause.replace(/\{(\w+)\}/g, (_, key: string) => {
        const [field, value] = [fields[key], (holder as Step)[key]];
        const text = field && value !== undefined ? this.value(value, field) : '';
        isWhole &&= text !== '' || value === true;
        return text;
      });
      return isWhole ? [words] : [];
    });
    return told
      .join(' ')
      .replace(/ ([.,;:])(?= |$)/g, '$1')
      .replace(/([.,:])[.;]( |$)/g, '$1$2')
      .replace(/^[.,;:] /, '');
  }

  /** One field's value, as a sentence says it. */
  value(value: unknown, field: Field): string {
    switch (field.type) {
      case 'switch':
        return '';
      case 'formula':
        return String(value).trim() && this.formula(String(value));
      case 'reference':
        return (
          (field.to === 'target' && value !== 'amount' && VALUES[String(value)]) ||
          (this.checker.nameOf(field.to, String(value))?.replace(/^(.*), maximum$/, 'maximum $1') ??
            (String(value) || '…'))
        );
      case 'word':
        return field.words[String(value)] ?? '';
      case 'number':
        return figure(Number(value));
      case 'price':
        return PRICE.exec(String(value))?.[2]
          ? String(value)
          : `${value} ${this.checker.rulebook.game.standardCoin}`;
      case 'prose':
        return plainText(
          String(value).replace(INLINE_FORMULA, (whole, formula: string) =>
            whole === RESULT ? '…' : this.formula(formula)
          )
        );
      case 'duration': {
        const { amount, unit } = value as Duration;
        return `${this.formula(amount)} ${amount.trim() === '1' ? unit.slice(0, -1) : unit}`;
      }
      case 'roll': {
        const { kind, sides, count = '' } = value as Roll;
        return `${count}d${sides} ${WAYS[kind]}`;
      }
      case 'modifiers':
        return this.modifiers(value as Modifier[]);
      case 'steps':
        return this.steps(value as Step[]);
      case 'rows':
        return counted((value as TableRow[]).length, 'row');
      case 'list':
        return (value as unknown[]).map((each) => this.value(each, field.of)).join(', ');
      case 'map':
        return Object.entries(value as object)
          .map(
            ([key, each]) =>
              `${(field.keys && this.checker.nameOf(field.keys, key)) ?? key} ${field.about.startsWith('Added') ? signed(each) : this.value(each, field.of)}`
          )
          .join(', ');
      case 'group':
        return String((value as Part).name ?? '');
      default:
        return String(value).trim();
    }
  }
}
