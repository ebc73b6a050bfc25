import { capitalised, type Option } from '../../engine';
import type { Checker } from '../checks/checker';
import { GROUPS } from '../checks/references';
import type { Pointed } from '../fields';
import { typedName } from '../formulas';
import type { Part } from '../parts/kind';

/* What the editor offers to pick from, and to complete a formula with. */

export interface Choice extends Option {
  group?: string;
}

const OWN = 'Your own';
const LAST = 'Others';

function distinct(choices: Choice[], keyOf = ({ id }: Choice) => id): Choice[] {
  const firsts = new Map<string, Choice>();
  for (const choice of choices) if (!firsts.has(keyOf(choice))) firsts.set(keyOf(choice), choice);
  return [...firsts.values()];
}

function numberGroup(id: string, { samples }: Checker): string {
  const sheet = samples.holder(id);
  if (sheet?.pool(id)) return 'Trackers';
  const stat = sheet?.stat(id);
  if (!stat) return LAST;
  return stat.section ?? (stat.groups?.includes('checks') ? 'Checks' : 'Other numbers');
}

function groupOf(to: Pointed, id: string, checker: Checker): string {
  const { rulebook } = checker;
  switch (to) {
    case 'target':
    case 'roll':
      return id === 'attack' ? LAST : numberGroup(id, checker);
    case 'item':
    case 'ware':
    case 'gift':
      if (id.startsWith('in-use:')) return 'In use';
      if (rulebook.coins.some((coin) => coin.id === id)) return 'Coins';
      return rulebook.wares.get(id)?.category ?? (to === 'gift' && rulebook.spells.has(id) ? 'Spells' : LAST);
    default:
      return 'In the rulebook';
  }
}

const FIRST_GROUPS = [OWN, 'Trackers', 'Saves'];

/** The likeliest come first: the group's own parts, the newest of them first. */
export function choicesOf(to: Pointed, checker: Checker): Choice[] {
  // A number can be changed and a condition can be given, but that is seldom what is meant.
  const isSeldomMeant = ({ kind }: Part): boolean =>
    to === 'gift' ? kind === 'condition' : to === 'target' && kind !== 'counter';
  const own = checker.packs
    .flatMap(({ game, parts }) => (game ? [] : parts))
    .filter((part) => !isSeldomMeant(part))
    .reverse();
  const placeOf = ({ id, name }: Option): number =>
    own.findIndex((part) => part.id === id && part.name === name);
  const isOffered = ({ id }: Option): boolean =>
    to !== 'condition' || !checker.rulebook.conditions.get(id)?.ruled;
  const choices = checker
    .referencesTo(to)
    .filter(isOffered)
    .map((each) => ({
      id: each.id,
      name: capitalised(each.name),
      group: placeOf(each) < 0 ? groupOf(to, each.id, checker) : OWN,
      place: placeOf(each)
    }));
  const rank = ({ group = '' }: Choice): number =>
    FIRST_GROUPS.includes(group) ? FIRST_GROUPS.indexOf(group) : FIRST_GROUPS.length + Number(group === LAST);
  choices.sort((one, other) => rank(one) - rank(other) || one.place - other.place);
  // The thing in use has two ids, and one of them is enough.
  return distinct(choices, ({ id, name }) => (to === 'item' ? name : id));
}

export function modifierTargets(checker: Checker): Choice[] {
  const numbers = choicesOf('target', checker).filter(
    ({ id }) => checker.samples.holder(id)?.stat(id) && !id.endsWith('.dc')
  );
  return distinct([...GROUPS.map((each) => ({ ...each, group: 'All of a kind' })), ...numbers]);
}

/** Each name as it is typed, with what it stands for. */
export function formulaNames({ formulaNames, parts }: Checker): Choice[] {
  const own = parts.flatMap(({ kind, id, name }) =>
    kind === 'setting' ? [{ id, name }] : kind === 'lookup' ? [{ id: `${id}(level)`, name }] : []
  );
  return distinct(
    [...own, ...formulaNames].map(({ id, name }) => ({ id: typedName(id), name: capitalised(name) }))
  );
}

const NAME_AT_END = /(?<![\p{L}\p{M}\d_.])\p{L}[\p{L}\p{M}\d_.]*$/u;
const NO_NAME = /^(d\d*|and|or|not|)$/;
const MOST_COMPLETIONS = 5;

/** The word that `text` ends in, and the names that it may be the start of: by id first, then by name. */
export function completions(text: string, names: readonly Choice[]): { word: string; matches: Choice[] } {
  const word = NAME_AT_END.exec(text)?.[0] ?? '';
  const typed = word.toLowerCase();
  if (NO_NAME.test(typed)) return { word, matches: [] };
  const byId = names
    .filter(({ id }) => id.startsWith(typed))
    .sort((one, other) => one.id.length - other.id.length);
  const byName = names.filter(({ id, name }) =>
    [...id.split('.'), ...name.toLowerCase().split(' ')].some((each) => each.startsWith(typed))
  );
  // A whole name is left alone, so that the list does not cover what comes next.
  return {
    word,
    matches: byId[0]?.id === typed ? [] : distinct([...byId, ...byName]).slice(0, MOST_COMPLETIONS)
  };
}
