import { idFrom, type Rulebook } from '../../engine';
import type { Fields } from '../fields';
import { TRIGGERS, type When } from '../parts/triggers';
import { spellLists } from './new-parts';

/* Which fields a form shows, and what a change to one brings with it. Forms are named as in `labels.ts`. */

export type Holder = Record<string, unknown>;

function triggerOf({ when = 'button' }: Holder): When {
  return when as When;
}

function moveFields(move: Holder): string[] {
  const when = triggerOf(move);
  const own =
    when === 'button'
      ? 'pinned'
      : /^(full|empty|natural)/.test(when)
        ? 'of'
        : TRIGGERS[when].switchOn && 'ticked';
  return ['when', ...(own ? [own] : []), 'steps'];
}

/** A game reads a field of its classes only if one of its own has it. */
function classFields(_: Holder, { classes, capabilities, game }: Rulebook): string[] {
  const read = ['skillPoints', 'prime', 'kit'].filter((key) =>
    [...classes.values()].some((each) => key in each)
  );
  return [...(capabilities.has('levels') || game.isPack ? ['hitDie'] : []), ...read, 'features'];
}

function itemFields({ damage, armour }: Holder, { game }: Rulebook): string[] {
  return [
    'price',
    ...(game.weightUnit ? ['weight'] : []),
    ...(armour === undefined ? ['damage'] : []),
    ...(damage ? [] : ['armour'])
  ];
}

/** The fields that matter, in their order. A form that is not here shows them all. */
const LEADING: Record<string, string[] | ((holder: Holder, plain: Rulebook) => string[])> = {
  counter: ['max', 'starts', 'refill', 'meter'],
  die: ['size', 'stepsOn', 'refill'],
  ladder: ['stages'],
  number: ['value', 'roll'],
  move: moveFields,
  condition: ({ every }) => ['lasts', 'modifiers', ...(every ? ['every', 'steps'] : [])],
  bonus: ['if', 'modifiers'],
  table: [],
  reference: [],
  lookup: [],
  procedure: ['steps'],
  option: ['on'],
  class: classFields,
  race: ['scores', 'features'],
  choice: ['from', 'table'],
  item: itemFields,
  spell: ({ levels, dice, lasts }) => [
    'text',
    levels ? 'levels' : 'level',
    'range',
    'lasts',
    ...(lasts ? ['modifiers'] : []),
    'dice',
    ...(dice ? ['of'] : [])
  ],
  skill: (_, { game }) => (game.isPack ? ['start', 'roll'] : ['ability', 'start']),
  score: ['roll', 'modifier'],
  save: ['value', 'roll'],
  coin: ['value'],
  setting: ['value', 'min', 'max'],
  stages: ['name', 'modifiers'],
  features: ['name', 'text', 'uses'],
  casting: ['list', 'kind', 'knows'],
  weapon: ['dice'],
  ward: ['stops'],
  reverse: ['name', 'text'],
  modifier: [],
  pack: ['name', 'text'],
  game: ['round', 'unarmed', 'coin']
};

export function leadingFields(form: string, fields: Fields, holder: Holder, plain: Rulebook): string[] {
  const leading = LEADING[form] ?? Object.keys(fields);
  return (Array.isArray(leading) ? leading : leading(holder, plain)).filter((key) => key in fields);
}

/** Whether it is worth offering, while it has no value. */
export function isOffered(form: string, key: string, holder: Holder): boolean {
  if (form === 'move' && ['pinned', 'of', 'ticked'].includes(key)) return false;
  return form === 'condition' && key === 'steps' ? Boolean(holder.every) : key !== 'replaces';
}

export function hasValue(value: unknown): boolean {
  return !(
    value === undefined ||
    value === '' ||
    value === false ||
    (Array.isArray(value) && value.length === 0)
  );
}

/** A class starts out casting as the game's own caster of that list does. */
function usualCasting(plain: Rulebook, list = spellLists(plain)[0]): object {
  const castings = [...plain.classes.values()].flatMap(({ casting }) => casting ?? []);
  return structuredClone(
    castings.find((casting) => casting.list === list) ?? castings[0] ?? { kind: 'arcane', knows: 'book' }
  );
}

/** The fields to write when one is given this value. Those that come out empty are to be left out. */
export function changesWith(
  form: string,
  key: string,
  value: unknown,
  holder: Holder,
  plain: Rulebook
): Holder {
  switch (`${form}.${key}`) {
    case 'move.when': {
      const kept = moveFields({ when: value });
      const dropped = ['pinned', 'ticked'].filter((each) => !kept.includes(each));
      return { ...Object.fromEntries(dropped.map((each) => [each, undefined])), when: value, of: undefined };
    }
    // Characters hold a stage by its id, which must not follow its name.
    case 'stages.name':
      return { id: holder.id ?? idFrom(String(holder.name)), name: value };
    case 'spell.lasts':
      return { lasts: value, duration: undefined };
    case 'class.casting':
      return { casting: value && usualCasting(plain) };
    default:
      return { [key]: value };
  }
}
