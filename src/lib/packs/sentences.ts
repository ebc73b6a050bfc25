import { formulaFault, parseFormula, type Formula } from '../dice/formula';
import { write } from '../dice/describe';
import { operandsOf, type Operator } from '../dice/syntax';
import { capitalised, counted, figure, signed, type Modifier } from '../engine';
import { changeInWords } from '../engine/sheet/layout';
import { plainText } from '../tables/roll';
import type { Checker } from './checks/checker';
import { GROUPS } from './checks/references';
import type { Duration, Field, Fields, Roll, Step, TableRow } from './fields';
import type { Change, Pack } from './pack';
import { fieldsOf, PART_KINDS } from './parts';
import { PRICE } from './parts/item';
import type { Part } from './parts/kind';
import { STEP_KINDS } from './steps';

const SIGNS: Partial<Record<Operator, string>> = {
  ...{
    '>=': 'is at least',
    '>': 'is more than',
    '=': 'is',
    '!=': 'is not',
    '<': 'is less than',
    '<=': 'is at most'
  },
  ...{ '-': '−', '*': '×', '/': '÷' }
};
const WAYS = { under: 'at or under it', over: 'at or over it', bonus: 'plus it' };
/** The names that only steps know. */
const VALUES: Record<string, string> = {
  ...{
    amount: 'the amount',
    answer: 'your answer',
    roll: 'that roll',
    total: 'its total',
    face: 'the die’s face',
    passed: 'that succeeded'
  },
  ...{
    night: 'it was a night’s rest',
    day: 'it was a whole day',
    days: 'the days rested',
    ranged: 'it is a shot',
    score: 'the score',
    level: 'level'
  }
};

export function sentences(...all: (string | false | undefined)[]): string {
  return all
    .flatMap((each) => (each ? capitalised(/[.!?…”]$/.test(each) ? each : `${each}.`) : []))
    .join(' ');
}

/** Tells a pack in plain sentences, for the editor's lists, the list of changes and the handout. */
export class Teller {
  #names?: Map<string, string>;

  constructor(private readonly checker: Checker) {}

  /** What a part does, without its writer's own text. */
  part(part: Part): string {
    const told = this.clauses(
      PART_KINDS[part.kind]?.sentence ?? [],
      part.kind === 'move' ? { when: 'button', ...part } : part,
      fieldsOf(part.kind)
    );
    return sentences(...told.split(/(?<=\.) (?=\p{L})/u));
  }

  /** A line for each change, removal and reordering. */
  edits({ changes = [], remove = [], order = [] }: Pack): string[] {
    const named = ({ kind, id }: Change): string =>
      `${kind} “${this.checker.plain.nameOf(id) ?? id.replaceAll('-', ' ')}”`;
    const changed = ({ name, text, ...change }: Change): string =>
      sentences(
        `The ${named(change as Change)} ${name ? `is called ${name}` : 'changes'}`,
        text as string,
        this.part({ ...change, name: '' } as Part)
      );
    return [
      ...changes.map(changed),
      ...(remove.length > 0
        ? [sentences(`No longer offered: ${remove.map((each) => named({ ...each })).join(', ')}`)]
        : []),
      ...(order.length > 0
        ? [sentences(`Listed first: ${order.map((each) => named({ ...each })).join(', ')}`)]
        : [])
    ];
  }

  /** A branch is bracketed when more follows, so that what is inside it reads apart from what comes after. */
  steps(steps: readonly Step[] = []): string {
    return steps
      .map((step, place) =>
        step.do === 'if' && steps.length > 1 && place < steps.length - 1
          ? `(${this.step(step)})`
          : this.step(step)
      )
      .join(', then ');
  }

  step(step: Step): string {
    const { sentence = [], fields = {} } = STEP_KINDS[step.do] ?? {};
    const isEmptyBranch = step.do === 'if' && !(step.yes as Step[] | undefined)?.length;
    return this.clauses(isEmptyBranch ? ['unless {test},', '{no}'] : sentence, step, fields);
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

  /** "wis * 2" reads "Wisdom × 2". */
  formula(text: string): string {
    return formulaFault(text) ? text : this.term(parseFormula(text));
  }

  private term(formula: Formula, outer?: Formula): string {
    switch (formula.kind) {
      case 'number':
        return figure(formula.value);
      case 'stat':
        return this.nameOf(formula.name);
      case 'negative':
        return `−${this.term(formula.operand, formula)}`;
      case 'not':
        return this.term(formula.operand).replace(/^you (have|are) |^that succeeded$|^/, (start, verb) =>
          verb ? `you ${verb === 'have' ? 'do not have' : 'are not'} ` : start ? 'that failed' : 'not '
        );
      case 'lookup':
        return `${this.checker.rulebook.tables.get(`lookup-${formula.name}`)?.name ?? formula.name} at ${this.term(formula.operand, formula)}`;
      case 'if':
        return `(${this.term(formula.yes)} if ${this.term(formula.test)}, or else ${this.term(formula.no)})`;
      case 'dice':
        return [formula.count, formula.sides].every(({ kind }) => kind === 'number')
          ? write(formula)
          : `${formula.count.kind === 'number' ? formula.count.value : `(${this.term(formula.count)})`}d${formula.sides.kind === 'number' ? formula.sides.value : `(${this.term(formula.sides)})`}`;
      case 'min':
      case 'max':
        return `the ${formula.kind === 'min' ? 'lower' : 'higher'} of ${operandsOf(formula)
          .map((each) => this.term(each, formula))
          .join(' and ')}`;
      default: {
        const rest = formula.terms.map(
          ({ operator, operand }) => `${SIGNS[operator] ?? operator} ${this.term(operand, formula)}`
        );
        const words = [this.term(formula.first, formula), ...rest].join(' ');
        const isPlain =
          !outer ||
          (formula.kind === 'comparison' && /and|or/.test(outer.kind)) ||
          outer.kind === 'comparison' ||
          (formula.kind === 'product' && outer.kind === 'sum');
        return isPlain ? words : `(${words})`;
      }
    }
  }

  private nameOf(id: string): string {
    if (Object.hasOwn(VALUES, id)) return VALUES[id] ?? id;
    const isWorded =
      /^(has|is|class|race|carried|worn|weapon|offhand|armour|shield|item)\.|^(money|fighting)$/.test(id);
    if (isWorded) this.#names ??= new Map(this.checker.formulaNames.map((each) => [each.id, each.name]));
    const part = this.checker.parts.find(
      (each) => each.id === id && (each.kind === 'option' || each.kind === 'setting')
    );
    const name = this.#names?.get(id) ?? this.checker.samples.nameOf(id) ?? (part && `“${part.name}”`);
    return name?.replace(/^(.*), maximum$/, 'maximum $1') ?? id.replaceAll('-', ' ');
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

  private value(value: unknown, field: Field): string {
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
        return plainText(String(value));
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
