import { capitalised, type Procedure, type Rule } from '$lib/engine';

export const PROCEDURE_NAMES: Record<Procedure, string> = {
  'create.scores': 'Rolling scores',
  'create.dice': 'Dice for scores',
  'create.placing': 'Placing scores',
  'create.race': 'Choosing a race',
  'create.class': 'Choosing a class',
  'create.skills': 'Starting skills',
  'create.spells': 'Starting spells',
  'create.gear': 'Starting gear',
  'create.money': 'Starting money',
  'create.kit': 'The starting kit',
  initiative: 'Initiative',
  attack: 'Attacks',
  critical: 'Critical hits',
  health: 'Health',
  damage: 'Taking damage',
  dying: 'Dying',
  rest: 'Rest',
  cast: 'The price of spells',
  load: 'Load',
  'hit-die': 'The hit die',
  advance: 'Growing with levels',
  loyalty: 'A retainer’s nerve'
};

const LIST = new Intl.ListFormat('en-GB');
const OPENING = /^.{35,}?[.!?](?=\s|$)/;
const LONGEST_GIST = 110;

export function names(things: { name: string }[]): string {
  return LIST.format(things.map(({ name }) => name));
}

/** A rule's first sentence, or the first few if they are short. */
export function gistOf(text = ''): string {
  const [paragraph = ''] = text.split('\n');
  const first = OPENING.exec(paragraph)?.[0] ?? paragraph;
  return first.length > LONGEST_GIST ? `${first.slice(0, LONGEST_GIST).replace(/\W*\s\S*$/, '')}…` : first;
}

export function byTheBook(book: string | undefined): string {
  return book ? `By the book: ${capitalised(book)}.` : '';
}

/** A default that fills a procedure is known by that, unless its name says no more. */
export function roleOf({ name, text, fills: [procedure] = [] }: Rule): string {
  const role = procedure && PROCEDURE_NAMES[procedure];
  return role && role !== name ? `${role}, while no house rule takes its place` : gistOf(text);
}
