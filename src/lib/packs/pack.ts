import { PROCEDURES } from '../engine';
import {
  dice,
  group,
  id,
  line,
  list,
  map,
  oneOf,
  prose,
  reference,
  whole,
  word,
  yesOrNo,
  type ValuesOf
} from './fields';
import type { Part } from './parts/kind';

/* A pack is a game or a house rule as data. It is never run as code. */

export const GAME_FIELDS = {
  round: whole('The seconds in a round: 10 unless given', 1, 3600),
  unarmed: dice('The damage of bare hands: 1d4 unless given'),
  ties: word(
    { pass: 'a tie passes', fail: 'a tie fails' },
    'Whether a roll may equal its target, or must beat it'
  ),
  coin: reference('coin', 'The coin that prices are told in: the first, unless given'),
  weight: line('The unit of weight. A number `load` with no value is then all that is carried'),
  coinsPerWeight: whole('How many coins weigh one of that unit. Without it they weigh nothing', 1),
  itemTags: map(
    line('Tags that a player can switch on for any item, with their words: `{ magic: Enchanted }`')
  ),
  oneLevel: yesOrNo('An award of XP stops 1 short of a second new level, unless the GM allows it'),
  scrolls: yesOrNo('A caster can cast any spell of their list from a scroll, at no cost'),
  coinsPerSlot: whole('How many coins fill a slot. Without it they take no room', 1),
  names: list(reference('table', 'Tables of names. A new character is offered a row of each, in turn')),
  overfilling: word({ allowed: 'allowed', refused: 'refused' }, 'Taking more than the number `slots` holds')
};

/** What house rules are grouped by, on a rulebook's page and in its handout. */
export const TOPICS = {
  creation: 'New characters',
  classes: 'Classes and races',
  fighting: 'Fighting',
  health: 'Health and death',
  gear: 'Gear and money',
  magic: 'Magic',
  skills: 'Skills and checks',
  growth: 'XP and levels',
  company: 'Retainers and downtime'
};

export type Topic = keyof typeof TOPICS;

export const PACK_FIELDS = {
  name: line('What it is called'),
  text: prose('What it is, in your words. Blank lines part the paragraphs'),
  topic: word(TOPICS, 'The heading that it stands under'),
  credit: prose('Whose work it is, and under what licence'),
  rulings: list(prose('What you decided where the book is silent')),
  game: group(GAME_FIELDS, 'Makes it a whole game'),
  roles: map(
    line(
      'The game’s own numbers for those that other rules ask for, such as `{ con: str, save.poison: str }`'
    )
  ),
  needs: list(
    id(
      'Rules, games or capabilities without which it is refused. Of rules and games, also `bx or lotfp` and `not srd35`'
    )
  ),
  restore: list(
    reference(
      'class',
      'Classes to offer again, which a rule that it needs has removed. With no `needs`, any rule'
    )
  ),
  without: list(line('Features that no class or race has, by name')),
  except: list(id('The classes and races that keep those features all the same')),
  fills: list(oneOf(PROCEDURES, 'Procedures that it takes the place of, beyond those that it writes'))
};

/** The fields to lay over something that the rulebook has. */
export interface Change {
  kind: string;
  id: string;
  [field: string]: unknown;
}

export interface Named {
  kind: string;
  id: string;
}

export interface Pack extends ValuesOf<typeof PACK_FIELDS> {
  id: string;
  name: string;
  off?: boolean;
  parts: Part[];
  changes?: Change[];
  remove?: Named[];
  order?: Named[];
}

/** The pack that holds what is edited in place. Its id sorts after every switch's, so that it has the last word. */
export const OUR_CHANGES = 'table.changes';

/** "~" sorts after every letter, so a group's own rules react last, and their content wins. */
export function ruleIdOf({ id }: Pick<Pack, 'id'>): string {
  return `~${id}`;
}
