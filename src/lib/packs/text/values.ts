import { ModifierSchema, type Modifier } from '../../engine';
import { readKeyCell } from '../../tables/key';
import { didYouMean } from '../checks/nearest';
import {
  id,
  keyInText,
  line,
  list,
  oneOf,
  prose,
  reference,
  steps,
  type Field,
  type Fields,
  type Step,
  type TableRow
} from '../fields';
import { DEEPEST_BRANCH } from '../schema';
import { STEP_KINDS } from '../steps';
import type { StepKind } from '../steps/kind';
import { readModifier } from './phrases';
import { checkBrackets, checkSpacing, COMMA, plainWord, readScalar, storable } from './scalars';
import { fail, type Entry, type Node } from './tree';

export const ROW_FIELDS: Fields = {
  title: line(''),
  text: prose(''),
  then: list(reference('table', '')),
  steps: steps('')
};
export const MODIFIER_FIELDS: Fields = {
  to: id(''),
  value: line(''),
  op: oneOf(['base', 'add', 'times', 'at-least', 'at-most', 'edge'], ''),
  type: id(''),
  when: list(id('')),
  unless: list(id('')),
  situation: line('')
};

function isBlank(node: Node): boolean {
  return node.kind === 'text' && node.text === '';
}

/** "hit-die", "Hit die" and "hitDie" are one key. */
function squeezed(key: string): string {
  return key.toLowerCase().replace(/[\s_-]/g, '');
}

/** Turns the nodes of one text into values, and remembers the line that each came from. */
export class ValueReader {
  private readonly lines = new WeakMap<object, Map<string, number>>();

  lineOf(holder: object, key: string | number = ''): number | undefined {
    const lines = this.lines.get(holder);
    return lines?.get(String(key)) ?? lines?.get('');
  }

  note<T extends object>(holder: T, line: number, key: string | number = ''): T {
    this.lines.set(holder, (this.lines.get(holder) ?? new Map()).set(String(key), line));
    return holder;
  }

  /** Fills `into` from a map, or from a lone value if there is a `main` field for it. */
  fields<T extends object>(into: T, node: Node, fields: Fields, what: string, main?: string, depth = 0): T {
    if (isBlank(node)) return into;
    const words = Object.keys(fields).map(keyInText);
    const isRows =
      main === 'rows' &&
      node.kind === 'map' &&
      node.entries.length > 0 &&
      readKeyCell(node.entries[0]?.key ?? '');
    if (node.kind !== 'map' || isRows) {
      // "casting: yes" is a caster with every default.
      if (!main && node.kind === 'text' && /^(yes|true)$/i.test(node.text)) return into;
      if (!main && node.kind === 'text') checkSpacing(node.text, node.line);
      if (!main) fail(node.line, `${what} takes fields, such as { ${words[0] ?? 'name'}: … }.`);
      return this.put(into, main, node, fields, depth);
    }
    for (const entry of node.entries) {
      const key = Object.keys(fields).find(
        (each) => squeezed(each) === squeezed(entry.key).replace('armor', 'armour')
      );
      const hint = (): string =>
        entry.isBare && !/^\S+$/.test(entry.key.replace(')', ' '))
          ? COMMA
          : didYouMean(entry.key, words) + (entry.isBare ? COMMA : '');
      if (!key) checkSpacing(entry.key, entry.line);
      if (!key) fail(entry.line, `${what} has no field “${entry.key.slice(0, 40)}”.${hint()}`);
      if (key in into) fail(entry.line, `“${entry.key}” is given twice.`);
      // A switch may stand alone between braces.
      const value: Node =
        entry.isBare && fields[key]?.type === 'switch'
          ? { ...entry.value, kind: 'text', text: 'yes' }
          : entry.value;
      this.note(this.put(into, key, value, fields, depth), entry.line, key);
    }
    return into;
  }

  private put<T extends object>(into: T, key: string, node: Node, fields: Fields, depth: number): T {
    if (isBlank(node)) return into;
    return this.note(
      Object.assign(into, { [key]: this.value(node, fields[key] as Field, keyInText(key), depth) }),
      node.line,
      key
    );
  }

  private value(node: Node, field: Field, key: string, depth = 0): unknown {
    switch (field.type) {
      case 'steps':
        return this.steps(node, depth);
      case 'rows':
        return this.rows(node);
      case 'modifiers':
        return this.each(node, (item) => this.modifier(item));
      case 'list':
        return this.each(node, (item) =>
          field.gaps && item.kind === 'text' && /^[-–—−]?$/.test(item.text)
            ? null
            : this.value(item, field.of, key)
        );
      case 'map':
        return this.map(node, field.of, key);
      case 'group':
        return this.fields(
          this.note({}, node.line),
          node,
          field.fields,
          `“${key}”`,
          'name' in field.fields ? 'name' : undefined
        );
      default:
        return readScalar(node, field, key);
    }
  }

  /** One value stands for a list of one. */
  private each<T>(node: Node, read: (item: Node) => T): T[] {
    const items = node.kind === 'list' ? node.items : [node];
    const values = this.note(items.map(read), node.line);
    items.forEach((item, place) => this.note(values, item.line, place));
    return values;
  }

  private map(node: Node, of: Field, key: string): Record<string, unknown> {
    if (node.kind !== 'map') return fail(node.line, `“${key}” takes names with values, such as { str: 9 }.`);
    const values: Record<string, unknown> = this.note({}, node.line);
    for (const entry of node.entries) {
      const name = readScalar(
        { ...entry.value, line: entry.line, kind: 'text', text: entry.key },
        id(''),
        key
      ) as string;
      if (entry.isBare) fail(entry.line, `“${entry.key}” has no value.${COMMA}`);
      values[name] = this.value(entry.value, of, name);
      this.note(values, entry.line, name);
    }
    return values;
  }

  private modifier(node: Node): Modifier {
    const checked = (modifier: Modifier): Modifier =>
      this.note(storable(modifier, ModifierSchema, node.line, 'modifiers'), node.line);
    if (node.kind === 'map' && node.entries.some(({ key }) => plainWord(key) === 'to')) {
      const { value = '0', ...modifier } = this.fields<{ value?: string }>(
        {},
        node,
        MODIFIER_FIELDS,
        'A modifier'
      );
      return checked({
        ...modifier,
        value: /^-?\d+(\.\d+)?$/.test(value) ? Number(value) : value
      } as Modifier);
    }
    // "ac: +1" is read as "ac +1".
    const [entry] = node.kind === 'map' && node.entries.length === 1 ? node.entries : [];
    const text =
      node.kind === 'text'
        ? node.text
        : entry?.value.kind === 'text'
          ? `${entry.key} ${entry.value.text.replace(/^\d/, '+$&')}`
          : '';
    const modifier =
      readModifier(text) ??
      fail(
        node.line,
        `“${text.slice(0, 40)}” is not a modifier. Write a list of them, each like “attack +1”, “speed halved” or “hp.max at most 0”.`
      );
    if (typeof modifier.value === 'string') checkBrackets(modifier.value, node);
    return checked(modifier);
  }

  private rows(node: Node): TableRow[] {
    if (node.kind === 'text') return fail(node.line, 'Rows are a list, or totals with a colon after each.');
    if (node.kind === 'list')
      return node.items.map((item, place) => this.row(item, { min: place + 1, max: place + 1 }));
    return node.entries.flatMap(({ key, line, value, isBare }) => {
      const spans =
        readKeyCell(key) ??
        fail(line, `“${key.slice(0, 40)}” is not a total, such as 3, 1-4 or 12+.${isBare ? COMMA : ''}`);
      return spans.map((span) => this.row(value, span));
    });
  }

  private row(node: Node, span: Pick<TableRow, 'min' | 'max'>): TableRow {
    const row = this.note({ ...span }, node.line) as TableRow;
    const isFields =
      node.kind === 'map' &&
      (node.entries.length > 1 || node.entries.some(({ key }) => Object.hasOwn(ROW_FIELDS, plainWord(key))));
    if (isFields || node.kind === 'text')
      return Object.assign(this.fields(row, node, ROW_FIELDS, 'A row', 'text'), { text: row.text ?? '' });
    // "Title: words" reads as YAML's own kind of pair.
    const [pair] = node.kind === 'map' ? node.entries : [];
    if (pair?.value.kind === 'text' && /^\p{Lu}/u.test(pair.key))
      return Object.assign(row, { title: pair.key, text: pair.value.text });

    // What a row says first is its text in the library, unless that needs a character to fill it in.
    const [first, ...rest] = this.steps(node, 0);
    const opensWithWords =
      first?.do === 'say' && first.text && !/\[\[[^\]]*\p{L}{2}/u.test(String(first.text));
    return Object.assign(
      row,
      opensWithWords ? { text: first.text, steps: rest } : { text: '', steps: first ? [first, ...rest] : [] }
    );
  }

  private steps(node: Node, depth: number): Step[] {
    const lines = (node.kind === 'list' ? node.items : [node]).flatMap((item): Entry[] => {
      if (item.kind === 'list') fail(item.line, 'A step cannot be a list. Is a dash or a bracket doubled?');
      return item.kind === 'map'
        ? item.entries
        : [{ key: item.text, line: item.line, value: { ...item, text: '' }, isBare: false }];
    });
    const all: Step[] = this.note([], node.line);
    /** The `if` that an `else` would belong to, and how deep it lies. */
    let open: { step: Step; depth: number } | undefined;
    for (const entry of lines.filter(({ key }) => key !== '')) {
      const [, otherwise, rest = ''] = /^(else|otherwise)\b ?(.*)$/is.exec(entry.key) ?? [];
      if (!otherwise) {
        const step = this.step(entry, depth);
        all.push(step);
        open = step.do === 'if' ? { step, depth } : undefined;
        continue;
      }
      if (!open) fail(entry.line, '“else” must follow an “if”, indented just as far.');
      if (rest !== '' && !/^if\b/i.test(rest)) fail(entry.line, 'Write “else:” or “else if …:”.');
      const next: Step | undefined =
        rest === '' ? undefined : this.step({ ...entry, key: rest }, open.depth + 1);
      open.step.no = next ? [next] : this.steps(entry.value, open.depth + 1);
      open = next && { step: next, depth: open.depth + 1 };
    }
    return all;
  }

  private step({ key, line, value }: Entry, depth: number): Step {
    if (depth > DEEPEST_BRANCH) fail(line, `Branches can go ${DEEPEST_BRANCH} deep at most.`);
    checkSpacing(key, line);
    const [first = '', second = '', ...others] = key.replace(/^if\(/i, 'if (').split(/\s+/);
    const isTwoWords = Object.hasOwn(STEP_KINDS, `${first}-${second}`.toLowerCase());
    const verb = (isTwoWords ? `${first}-${second}` : first).toLowerCase();
    const words = [...(isTwoWords ? [] : [second]), ...others].join(' ').trim();
    if (!Object.hasOwn(STEP_KINDS, verb)) {
      const verbs = [...Object.keys(STEP_KINDS).map((each) => each.replace('-', ' ')), 'else'];
      const typed = verbs.some((each) => each.endsWith(` ${second}`) || each.startsWith(`${verb} `))
        ? `${verb} ${second}`
        : verb;
      fail(
        line,
        `There is no step “${first.slice(0, 40)}”.${value.inBrackets && key.endsWith(')') ? COMMA : didYouMean(typed.trim(), verbs)}`
      );
    }

    const { fields, target, main, example } = STEP_KINDS[verb] as StepKind;
    const step = this.note({ do: verb }, line);
    // With no target to name, the words after the verb are its value: "heal 1d6".
    const named = target ?? main;
    if (words !== '' && !named) fail(line, `Nothing follows this verb. Write it like “${example}”.`);
    if (words !== '' && named)
      this.put(step, named, { ...value, line, kind: 'text', text: words }, fields, depth);
    if (verb === 'if') return Object.assign(step, { yes: this.steps(value, depth + 1) });
    // "gain: stunned" names the target after the colon.
    const lone = words === '' ? named : main;
    if (value.kind !== 'map' && !isBlank(value) && (!lone || lone in step))
      fail(line, `This step takes no such value. Write it like “${example}”.`);
    return this.fields(step, value, fields, `The step “${verb.replace('-', ' ')}”`, lone, depth + 1);
  }
}
