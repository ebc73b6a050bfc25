import { Document, isScalar, visit } from 'yaml';
import type { Modifier } from '../../engine';
import { describeSpan } from '../../tables/span';
import {
  keyInText,
  type Duration,
  type Field,
  type Fields,
  type Roll,
  type Step,
  type TableRow
} from '../fields';
import { PACK_FIELDS, type Named } from '../pack';
import { fieldsOf } from '../parts';
import { STEP_KINDS } from '../steps';
import { readModifier, writeDuration, writeModifier, writeRoll } from './phrases';
import { idFor, RULEBOOK_FIELDS, usualName, type WrittenPack } from './read';
import { MODIFIER_FIELDS, ROW_FIELDS } from './values';

/* Everything is written in block style, where no comma can cut a value. */

type Written = string | Written[] | Map<string, Written>;

function isGiven(value: unknown): boolean {
  return value !== undefined && value !== '';
}

function writeFields(holder: object, fields: Fields): Map<string, Written> {
  const given = Object.entries(fields).filter(([key]) => isGiven((holder as Step)[key]));
  return new Map(given.map(([key, field]) => [keyInText(key), writeValue((holder as Step)[key], field)]));
}

function sameModifier(one: Modifier | undefined, other: Modifier): boolean {
  const parts = ({ to, op = 'add', value, type, when = [], unless = [], situation }: Modifier): string =>
    JSON.stringify([to, op, value, type, when, unless, situation]);
  return one !== undefined && parts(one) === parts(other);
}

/** As a phrase, if that reads back the same. */
function modifierText(modifier: Modifier): Written {
  const phrase = writeModifier(modifier);
  if (sameModifier(readModifier(phrase), modifier)) return phrase;
  return writeFields(modifier, MODIFIER_FIELDS);
}

function writeStep(step: Step): Written[] {
  if (step.do === 'if') {
    const [yes = [], no = []] = [step.yes as Step[] | undefined, step.no as Step[] | undefined];
    const opening = new Map([[`if ${String(step.test ?? '').trim()}`, yes.flatMap(writeStep)]]);
    if (no.length !== 1 || no[0]?.do !== 'if')
      return no.length > 0 ? [opening, new Map([['else', no.flatMap(writeStep)]])] : [opening];
    const [chained, ...rest] = writeStep(no[0]) as Map<string, Written>[];
    return [opening, new Map([...(chained ?? [])].map(([key, value]) => [`else ${key}`, value])), ...rest];
  }
  const { fields = {}, target = '', main = '' } = STEP_KINDS[step.do] ?? {};
  const given = writeFields(step, fields);
  const opening = [step.do.replace('-', ' '), given.get(keyInText(target))].filter(Boolean).join(' ');
  const isNamed = !target || given.delete(keyInText(target));
  if (given.size === 0) return [opening];
  return [new Map([[opening, given.size === 1 && isNamed ? (given.get(keyInText(main)) ?? given) : given]])];
}

function writeRows(rows: TableRow[]): Written {
  const words = (row: TableRow): Written =>
    row.title || row.then?.length || row.steps?.length ? writeFields(row, ROW_FIELDS) : row.text;
  if (rows.every(({ min, max }, place) => min === place + 1 && max === min)) return rows.map(words);
  // Rows may share their totals, and a map's keys may not.
  const written = new Map<string, Written>();
  for (const row of rows) {
    let key = describeSpan(row).replace(/[–−]/g, '-');
    while (written.has(key)) key += ' ';
    written.set(key, words(row));
  }
  return written;
}

function writeValue(value: unknown, field: Field): Written {
  switch (field.type) {
    case 'switch':
      return value ? 'yes' : 'no';
    case 'duration':
      return writeDuration(value as Duration);
    case 'roll':
      return writeRoll(value as Roll);
    case 'modifiers':
      return (value as Modifier[]).map(modifierText);
    case 'steps':
      return (value as Step[]).flatMap(writeStep);
    case 'rows':
      return writeRows(value as TableRow[]);
    case 'list':
      return (value as unknown[]).map((each) => (each === null ? '–' : writeValue(each, field.of)));
    case 'map':
      return new Map(Object.entries(value as object).map(([key, each]) => [key, writeValue(each, field.of)]));
    case 'group':
      return writeFields(value as object, field.fields);
    default:
      return String(value);
  }
}

function writePack(pack: WrittenPack): string {
  const { parts, changes = [], remove = [], order = [] } = pack;
  const key = ({ kind, id }: Named): string => `${kind} ${id}`;
  const written = new Map<string, Written>([
    ['name', pack.name],
    ...(pack.id === idFor(pack.name) ? [] : [['id', pack.id] as const]),
    ...(pack.off ? [['off', 'yes'] as const] : []),
    ...writeFields(pack, { ...RULEBOOK_FIELDS, ...PACK_FIELDS }),
    ...parts.map(
      (part) =>
        [
          key(part),
          writeFields(
            part.name === usualName(part) ? { ...part, name: undefined } : part,
            fieldsOf(part.kind)
          )
        ] as const
    ),
    ...changes.map(
      (change) => [`change ${key(change)}`, writeFields(change, fieldsOf(change.kind))] as const
    ),
    ...Object.entries({ remove, order }).flatMap(([word, list]) =>
      list.length > 0 ? [[word, list.map(key)] as const] : []
    )
  ]);
  const document = new Document(written, { schema: 'failsafe', aliasDuplicateObjects: false });
  // A list of numbers holds no comma, and reads better on one line.
  visit(document, {
    // Bare curly quotes would be read as a word processor's straight ones.
    Scalar(_, scalar) {
      if (/^[“„‘]/.test(String(scalar.value))) scalar.type = 'QUOTE_DOUBLE';
    },
    Seq(_, list) {
      list.flow = list.items.every((item) => isScalar(item) && /^(-?[\d.]+|–)$/.test(String(item.value)));
    }
  });
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}

/** `remarks` stand at the top, as a comment. */
export function writePacks(packs: readonly WrittenPack[], remarks = ''): string {
  const comment = remarks && `${remarks.replace(/^/gm, '# ').replace(/ +$/gm, '')}\n\n`;
  return comment + packs.map(writePack).join('---\n');
}
