import { capitalised, type Option, type Rulebook } from '../../engine';
import { CAPABILITIES } from '../../engine/capabilities';
import type { Checker } from '../checks/checker';
import { TRIGGERS, type When } from '../parts/triggers';
import { choicesOf, type Choice } from './choices';
import { builtIns } from './copies';
import type { Holder } from './forms';
import { spellLists } from './new-parts';

/* What to offer for a field whose descriptor takes any word. For a map, these are its keys. */

export interface Suggested {
  choices: Choice[];
  /** Nothing else makes sense, so it is picked and never typed. */
  isClosed?: boolean;
}

function inWords(ids: string[]): Option[] {
  return [...new Set(ids)].map((id) => ({ id, name: capitalised(id.replace(/[-.]/g, ' ')) }));
}

function open(ids: string[]): Suggested {
  return { choices: inWords(ids) };
}

function closed(choices: Iterable<Choice>): Suggested {
  return { choices: [...choices], isClosed: true };
}

const KINDS_OF_ROLL = [{ id: 'attack', name: 'Attacks' }, ...inWords(['saves', 'checks', 'skills'])];
const ROLES = [
  'str',
  'dex',
  'con',
  'int',
  'wis',
  'cha',
  'save.poison',
  'save.paralysis',
  'save.breath',
  'save.magic'
];

/** The tags and figures that a game gives its own content are the ones that it reads. */
function among(kind: string, rulebook: Rulebook): { tags?: string[]; figures?: object }[] {
  return builtIns(kind, rulebook) as { tags?: string[]; figures?: object }[];
}

function tagsOf(kind: string, rulebook: Rulebook): string[] {
  const declared = kind === 'item' ? (rulebook.game.itemTags ?? []).map(({ id }) => id) : [];
  return [...declared, ...among(kind, rulebook).flatMap(({ tags = [] }) => tags)].filter(
    (tag) => !tag.includes(':')
  );
}

export function suggestionsFor(
  form: string,
  key: string,
  holder: Holder,
  checker: Checker
): Suggested | undefined {
  const { rulebook } = checker;
  if (key === 'tags') return open(tagsOf(form, rulebook));
  if (key === 'figures') {
    const counters = form === 'item' ? rulebook.itemCounters.keys() : [];
    return open([...counters, ...among(form, rulebook).flatMap(({ figures = {} }) => Object.keys(figures))]);
  }
  const rolls = (): Choice[] => choicesOf('roll', checker).filter(({ id }) => id !== 'attack');
  const wares = [...rulebook.wares.values()];
  switch (`${form}.${key}`) {
    case 'move.when':
      return closed(Object.entries(TRIGGERS).map(([id, { name, group }]) => ({ id, name, group })));
    case 'move.of':
      return closed(
        TRIGGERS[(holder.when ?? 'button') as When].of === 'roll'
          ? [...KINDS_OF_ROLL, ...rolls()]
          : choicesOf('tracker', checker)
      );
    case 'option.on':
      return closed([
        ...KINDS_OF_ROLL,
        { id: 'damage', name: 'Taking damage' },
        { id: 'heal', name: 'Healing' },
        { id: 'rest', name: 'Rests' },
        { id: 'cast', name: 'Spells' },
        ...rolls()
      ]);
    case 'number.section':
      return open(
        checker.samples.usual.flatMap(({ stats }) => stats.flatMap(({ section }) => section ?? []))
      );
    case 'class.kit':
      return closed(choicesOf('ware', checker));
    case 'class.prime':
      return closed(rulebook.scores);
    case 'class.classSkills':
      return closed(rulebook.skills.values());
    case 'casting.list':
      return closed(
        inWords([
          ...spellLists(rulebook),
          ...checker.parts.filter(({ kind }) => kind === 'class').map(({ id }) => id)
        ])
      );
    case 'spell.levels':
      return open(spellLists(rulebook));
    case 'spell.of':
    case 'reverse.of':
      return open(['damage', 'healing']);
    case 'item.category':
      return open(wares.map(({ category }) => category));
    case 'item.ammo':
      return open(wares.flatMap(({ weapon }) => weapon?.ammo ?? []));
    case 'item.types':
    case 'weapon.only':
      return open(['slashing', 'piercing', 'bludgeoning']);
    case 'modifier.when':
    case 'modifier.unless':
      return open(['melee', 'ranged', 'poison', 'magic']);
    case 'do-built-in.table': {
      const ids = rulebook.inForce.flatMap(({ isPack, rowEffects = {} }) =>
        isPack ? [] : Object.keys(rowEffects)
      );
      return closed(choicesOf('table', checker).filter(({ id }) => ids.includes(id)));
    }
    case 'pack.needs': {
      const capabilities = Object.entries(CAPABILITIES).map(([id, { words }]) => ({
        id,
        name: capitalised(words)
      }));
      return closed([...capabilities, rulebook.game, ...checker.plain.rulebook.rules]);
    }
    case 'pack.roles':
      return open(ROLES);
  }
}
