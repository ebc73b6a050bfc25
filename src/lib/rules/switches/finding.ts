import { TOPICS } from '../../packs/pack';
import { fold, holdsAll, wordsOf } from '../../tables/search';
import type { Way } from './choosing';
import { offeredIn, type Row } from './rows';

const HEADINGS = { own: 'Your own rules', ...TOPICS, book: 'The game as written' };

/** A topic shows this many rows at first, and any more that about a quarter of all groups change. */
const FIRST_FEW = 3;
const COMMON = 10;

export interface Found {
  row: Row;
  /** The ways that a search names, to show under the row. */
  named: Way[];
}

export interface Section {
  id: string;
  name: string;
  shown: Found[];
  /** One tap away. */
  rest: Found[];
}

function isOffered(row: Row): boolean {
  return row.ways.length === 0
    ? !row.figures || row.figures.length > 0
    : offeredIn(row).length > 0 || Boolean(row.figures?.length);
}

/** `kept` are the ids of rows that stay in view, changed or not. */
export function sectionsOf(rows: Row[], kept: ReadonlySet<string>): Section[] {
  return Object.entries(HEADINGS).flatMap(([id, name]) => {
    const all = rows.filter((row) => row.topic === id && isOffered(row)).map((row) => ({ row, named: [] }));
    const shown = all.filter(
      ({ row }, place) =>
        id === 'own' ||
        row.isChanged ||
        kept.has(row.id) ||
        row.groups >= COMMON ||
        (place < FIRST_FEW && id !== 'book')
    );
    return all.length > 0 ? { id, name, shown, rest: all.filter((each) => !shown.includes(each)) } : [];
  });
}

/** A variant is often written once for each game. Only the one that fits is of interest, or else the first. */
function distinct(ways: Way[]): Way[] {
  const best = ({ name }: Way): Way | undefined =>
    ways.find((way) => way.name === name && !way.obstacle) ?? ways.find((way) => way.name === name);
  return ways.filter((way) => !way.obstacle || best(way) === way);
}

/** What answers a search: first by name, then by what it says, and last what cannot be played here. */
export function search(rows: Row[], query: string): Section[] {
  const words = wordsOf(query);
  const holds = (...texts: (string | undefined)[]): boolean => holdsAll(fold(texts.join(' ')), words);
  const found = rows.flatMap((row) => {
    const { name, book, ways, reading } = row;
    const isNamed = holds(name, row.shortcut?.name);
    const byName = distinct(ways).filter((way) => holds(way.name) || (!isNamed && holds(name, way.name)));
    const isAbout = holds(name, book, row.words, reading?.text);
    const byText = isAbout ? [] : distinct(ways).filter((way) => holds(name, way.name, way.text));
    const playable = byText.filter(({ obstacle }) => !obstacle);
    const named = [byName, playable].find(({ length }) => length > 0) ?? byText;
    if (!isNamed && !isAbout && named.length === 0) return [];
    const isPlayable = isOffered(row) && (isNamed || isAbout || named.some(({ obstacle }) => !obstacle));
    const rank = !isPlayable ? 3 : reading ? 2 : isNamed || byName.length > 0 ? 0 : 1;
    return { row, rank, named: ways.length > 1 ? named : [] };
  });
  return ['Found', 'Also about that', HEADINGS.book, 'For other rulebooks']
    .map((name, place) => ({ id: name, name, shown: found.filter(({ rank }) => rank === place), rest: [] }))
    .filter(({ shown }) => shown.length > 0);
}
