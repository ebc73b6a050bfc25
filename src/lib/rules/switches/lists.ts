import { offered, type Rulebook } from '../../engine';
import { OUR_CHANGES, type Pack, type Topic } from '../../packs/pack';
import type { RulebookState } from './choosing';
import type { Row } from './rows';

export interface Thing {
  id: string;
  name: string;
  text?: string;
  removed?: boolean;
}

interface List {
  name: string;
  one: string;
  topic: Topic;
  groups: number;
  of(rulebook: Rulebook): Iterable<Thing>;
}

/** What can be edited where it is listed. */
export const LISTS = {
  class: { name: 'Classes', one: 'class', topic: 'classes', groups: 19, of: (book) => book.classes.values() },
  race: {
    name: 'The list of races',
    one: 'race',
    topic: 'classes',
    groups: 8,
    of: (book) => book.races.values()
  },
  score: {
    name: 'The list of scores',
    one: 'score',
    topic: 'creation',
    groups: 3,
    of: (book) => book.scores
  },
  save: { name: 'Saves', one: 'save', topic: 'skills', groups: 3, of: (book) => book.saves },
  skill: { name: 'Skills', one: 'skill', topic: 'skills', groups: 5, of: (book) => book.skills.values() },
  coin: { name: 'Coins', one: 'coin', topic: 'gear', groups: 3, of: (book) => book.coins },
  item: {
    name: 'Weapons, armour and gear',
    one: 'ware',
    topic: 'gear',
    groups: 9,
    of: (book) => book.wares.values()
  },
  spell: { name: 'Spells', one: 'spell', topic: 'magic', groups: 9, of: (book) => book.spells.values() }
} satisfies Record<string, List>;

export type ListKind = keyof typeof LISTS;

export const LIST_KINDS = Object.keys(LISTS) as ListKind[];

export function thingsOf(kind: ListKind, rulebook: Rulebook): Thing[] {
  return [...LISTS[kind].of(rulebook)];
}

/** "Halfling removed; Elf is “Fey”" */
function editsInWords(kind: ListKind, ours: Pack | undefined, { rulebook, plain }: RulebookState): string[] {
  const nameIn = (book: Rulebook, id: string): string | undefined =>
    thingsOf(kind, book).find((thing) => thing.id === id)?.name;
  const here = <T extends { kind: string; id: string }>(edits: T[] = []): T[] =>
    edits.filter((edit) => edit.kind === kind && nameIn(rulebook, edit.id));
  return [
    ...here(ours?.remove).map(({ id }) => `${nameIn(rulebook, id)} removed`),
    ...here(ours?.restore?.map((id) => ({ kind: 'class', id }))).map(
      ({ id }) => `${nameIn(rulebook, id)} added`
    ),
    ...here(ours?.changes).map(({ id, name }) =>
      name && nameIn(plain, id) ? `${nameIn(plain, id)} is “${name}”` : `${nameIn(rulebook, id)} changed`
    ),
    ...(here(ours?.order).length > 0 ? ['In your own order'] : [])
  ];
}

const MOST_NAMED = 4;

function abridged(words: string[], between: string): string {
  return words.slice(0, MOST_NAMED).join(between) + (words.length > MOST_NAMED ? '…' : '');
}

export function listRows(state: RulebookState): Row[] {
  const ours = state.chosen.packs.find(({ id, off }) => id === OUR_CHANGES && !off);
  return LIST_KINDS.flatMap((kind) => {
    const { name, one, topic, groups } = LISTS[kind];
    const things = thingsOf(kind, state.rulebook);
    if (things.length === 0) return [];
    const names = offered(things).map((thing) => thing.name);
    const edits = editsInWords(kind, ours, state);
    const count = names.length === things.length ? `${things.length}` : `${names.length} of ${things.length}`;
    return {
      ...{ id: `list.${kind}`, name, topic, groups, ways: [], isChanged: edits.length > 0 },
      words: `${one} add remove rename order ${things.map((thing) => thing.name).join(' ')}`,
      list: { kind, count, summary: edits.length > 0 ? abridged(edits, '; ') : abridged(names, ', ') }
    };
  });
}
