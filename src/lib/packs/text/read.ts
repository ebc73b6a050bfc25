import { capitalised, idFrom } from '../../engine';
import { didYouMean } from '../checks/nearest';
import { id, line, list, map, yesOrNo, type Fields, type ValuesOf } from '../fields';
import { PACK_FIELDS, type Named, type Pack } from '../pack';
import { fieldsOf, NUMBER_KINDS, PART_KINDS } from '../parts';
import type { Part } from '../parts/kind';
import { PROCEDURES } from '../parts/procedure';
import { PackSchema, PartSchema } from '../schema';
import { plainWord, readScalar, storable } from './scalars';
import { fail, TextFault, treesOf, type Entry, type Node } from './tree';
import { ValueReader } from './values';

/** What only the first pack of a text may say: the rulebook that they all stand in. */
export const RULEBOOK_FIELDS = {
  extends: id('The built-in rulebook that it changes'),
  rules: list(id('The built-in house rules that are on, if not that rulebook’s own')),
  settings: map(list(line('The values of settings, by their ids')))
};

export const HEADING: Fields = {
  ...PACK_FIELDS,
  ...RULEBOOK_FIELDS,
  id: id('Its id, if not from its name. Keep it when you rename a game, so that its characters can follow'),
  off: yesOrNo('It is switched off')
};
const MOST_FAULTS = 20;
/** Each may be worked out from the one before, and the sheet goes down a level for each. */
const MOST_NUMBERS = 250;

export type WrittenPack = Pack & ValuesOf<typeof RULEBOOK_FIELDS>;

export interface Reading {
  packs: WrittenPack[];
  faults: TextFault[];
  /** The words of the parts that could not be read, if all else can be judged without them. */
  unread?: Set<string>;
  lineOf(holder: object, key?: string | number): number | undefined;
}

function namedBy(words: string, at: number, reader: ValueReader): Named {
  const [word = '', ...rest] = words.trim().split(/\s+/);
  const kind = word.toLowerCase();
  if (!Object.hasOwn(PART_KINDS, kind)) {
    const isAlone = rest.length === 0;
    const valid = [
      ...(isAlone ? [...Object.keys(HEADING), 'remove', 'order'] : ['change']),
      ...Object.keys(PART_KINDS)
    ];
    const example = PART_KINDS[kind.replace(/e?s$/, '')] ?? PART_KINDS[kind.replace(/s$/, '')];
    const hint =
      isAlone && example?.example
        ? ` Each part has a line of its own, such as “${example.example.split(':')[0]}:”.`
        : didYouMean(kind, valid);
    fail(at, `There is no ${isAlone ? 'key' : 'kind of part'} “${word.slice(0, 40)}”.${hint}`);
  }
  if (rest.length === 0) fail(at, `Give it an id, as in “${PART_KINDS[kind]?.example.split(':')[0]}”.`);
  const node: Node = { kind: 'text', text: rest.join(' '), line: at, inBrackets: false };
  return reader.note({ kind, id: readScalar(node, id(''), 'id') as string }, at);
}

function readEntry(pack: WrittenPack, entry: Entry, reader: ValueReader): void {
  const { key, line: at, value } = entry;
  const word = plainWord(key);
  // "game:" with nothing after it is a game with every default.
  if (word === 'game' && value.kind === 'text' && /^(|yes|true)$/i.test(value.text))
    return void reader.note(Object.assign(pack, { game: {} }), at, word);
  if (Object.hasOwn(HEADING, word))
    return void reader.fields(pack, { ...value, kind: 'map', entries: [entry] }, HEADING, 'A pack');
  if (word === 'remove' || word === 'order') {
    const items = value.kind === 'list' ? value.items : [value];
    const named = items.map((item) =>
      item.kind === 'text' && /\s/.test(item.text)
        ? namedBy(item.text, item.line, reader)
        : fail(item.line, `Write each as a kind and an id, as in “${word}: [class elf]”.`)
    );
    return void (pack[word] = [...(pack[word] ?? []), ...named]);
  }

  const [, changed] = /^change\s+(.*)/i.exec(key) ?? [];
  const part = namedBy(changed ?? key, at, reader) as Part;
  const what = `${/^[aeiou]/.test(part.kind) ? 'An' : 'A'} ${part.kind}`;
  const isBareSteps =
    part.kind === 'procedure' &&
    value.kind === 'map' &&
    !value.entries.some((each) => Object.hasOwn(fieldsOf('procedure'), plainWord(each.key)));
  reader.fields(
    part,
    isBareSteps ? { ...value, kind: 'list', items: [value] } : value,
    fieldsOf(part.kind),
    what,
    PART_KINDS[part.kind]?.main
  );
  storable({ ...part, name: part.name ?? '' }, PartSchema, at, key);
  if (changed) return void (pack.changes ??= []).push(part);
  if (pack.parts.some((other) => other.kind === part.kind && other.id === part.id))
    fail(at, `“${key}” is written twice.`);
  part.name ??= usualName(part);
  pack.parts.push(part);
}

/** The name of a part that gives none. */
export function usualName({ kind, id }: Named): string {
  const procedure =
    kind === 'procedure' && Object.hasOwn(PROCEDURES, id) && PROCEDURES[id as keyof typeof PROCEDURES]?.name;
  return (
    procedure ||
    (/^(ac|hp)$/.test(id) || (kind === 'score' && id.length <= 3)
      ? id.toUpperCase()
      : capitalised(id.replace(/[-.]/g, ' ')))
  );
}

/** The id of a pack that gives none. */
export function idFor(name: string): string {
  return idFrom(name)
    .slice(0, 60)
    .replace(/^(constructor)?$/, 'pack');
}

/** House rules with no name go by their first part, so that one does not take the place of another. */
function nameFor({ game, extends: base, parts, changes = [] }: WrittenPack): string {
  const [first = changes[0]] = parts;
  return game ? 'Our game' : base || !first ? 'Our rules' : String(first.name || usualName(first));
}

function wordsIn(node: Node): string[] {
  if (node.kind === 'text') return idFrom(node.text).split('-');
  return node.kind === 'list' ? node.items.flatMap(wordsIn) : node.entries.flatMap(wordsOf);
}

function wordsOf({ key, value }: Entry): string[] {
  return [...idFrom(key).split('-'), ...wordsIn(value)];
}

/** A heading or a class brings names that its own words do not hold. */
function standsAlone({ key }: Entry): boolean {
  return /\s/.test(key.trim()) && !/\bclas/i.test(key);
}

/** Reads the form of a text. Whether its packs make sense is for the checks to say. */
export function readPacks(text: string): Reading {
  const reader = new ValueReader();
  const faults: TextFault[] = [];
  const broken: Entry[] = [];
  function noting<T>(work: () => T): T | undefined {
    try {
      return faults.length < MOST_FAULTS ? work() : undefined;
    } catch (error) {
      if (!(error instanceof TextFault)) throw error;
      faults.push(error);
    }
  }

  const trees = (noting(() => treesOf(text)) ?? []).filter(
    (tree) => tree.kind !== 'text' || tree.text !== ''
  );
  if (trees.length + faults.length === 0) faults.push(new TextFault(1, 'There is nothing here to read.'));
  const packs = trees.map((tree) => {
    const pack = reader.note({ parts: [] } as unknown as WrittenPack, tree.line);
    const entries = noting(() =>
      tree.kind === 'map'
        ? tree.entries
        : fail(tree.line, 'This is not a pack. One starts with a line such as “name: Our rules”.')
    );
    for (const entry of entries ?? []) {
      const before = faults.length;
      noting(() => readEntry(pack, entry, reader));
      if (faults.length > before && standsAlone(entry)) broken.push(entry);
    }
    pack.name ??= nameFor(pack);
    pack.id ??= idFor(pack.name);
    if (faults.length === broken.length) noting(() => storable(pack, PackSchema, tree.line, pack.name));
    return pack;
  });
  const surplus = packs
    .flatMap(({ parts }) => parts)
    .filter(({ kind }) => [...NUMBER_KINDS, 'save', 'skill'].includes(kind))[MOST_NUMBERS];
  if (surplus)
    faults.push(
      new TextFault(
        reader.lineOf(surplus) ?? 1,
        `A sheet can hold ${MOST_NUMBERS} scores, skills, counters and other numbers at most.`
      )
    );
  const isJudged = faults.length === broken.length && faults.length < MOST_FAULTS;
  const unread = isJudged ? new Set(broken.flatMap(wordsOf)) : undefined;
  return { packs, faults, unread, lineOf: (holder, key) => reader.lineOf(holder, key) };
}
