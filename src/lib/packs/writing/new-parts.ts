import * as v from 'valibot';
import { formulaFault, parseFormula } from '../../../dice/formula';
import {
  capitalised,
  idFrom,
  type CharacterClass,
  type Option,
  type Rulebook,
  type Table
} from '../../../engine';
import { isRollTable } from '../../../tables/table';
import type { Checker } from '../checker';
import { hasLevels, NUMBER_KINDS } from '../faults';
import { typedName } from '../formulas';
import { PartSchema, type Pack, type Part, type PartKind, type PartOf } from '../schema';

export const PART_KINDS: Record<PartKind, { name: string; hint: string; group: string }> = {
  counter: { name: 'Counter', hint: 'Stress, luck, favour: a number with a maximum', group: 'Trackers' },
  die: { name: 'Usage die', hint: 'Rations, arrows, torches: a die that steps down', group: 'Trackers' },
  ladder: { name: 'Ladder', hint: 'Hunger, corruption: stages that carry modifiers', group: 'Trackers' },
  number: { name: 'Number', hint: 'Slots, sanity, honour: a formula on the sheet', group: 'Trackers' },
  move: { name: 'Move', hint: 'A few steps, on a button or after an event', group: 'What happens' },
  condition: { name: 'Condition', hint: 'Modifiers that last a while', group: 'What happens' },
  bonus: { name: 'Standing modifier', hint: 'Holds always, or while something is so', group: 'What happens' },
  table: { name: 'Table', hint: 'Its rows can have effects', group: 'What happens' },
  class: { name: 'Class', hint: 'With a table for each level', group: 'Content' },
  race: { name: 'Race', hint: 'Scores and features', group: 'Content' },
  item: { name: 'Item', hint: 'For the shop', group: 'Content' },
  spell: { name: 'Spell', hint: 'For any caster’s list', group: 'Content' },
  skill: { name: 'Skill', hint: 'Rolled as this game rolls skills', group: 'Content' },
  reference: { name: 'Reference table', hint: 'To read, and never to roll', group: 'Content' }
};

/** Names a part in an address. */
export function keyOf({ kind, id }: Pick<Part, 'kind' | 'id'>): string {
  return `${kind}:${id}`;
}

export function freeId(name: string, isTaken: (id: string) => boolean): string {
  const stem = idFrom(name).slice(0, 40) || 'own';
  for (let count = 1; ; count++) {
    const id = count === 1 ? stem : `${stem}-${count}`;
    if (!isTaken(id) && !(id in Object.prototype)) return id;
  }
}

const RESERVED = [
  'amount',
  'answer',
  'roll',
  'face',
  'money',
  'min',
  'max',
  'attack',
  'damage',
  'saves',
  'checks',
  'skills',
  'abilities'
];

/** "2nd wind" and "d6 pool" would be read as arithmetic. */
function readsAsName(id: string): boolean {
  return formulaFault(typedName(id)) === undefined && parseFormula(typedName(id)).kind === 'stat';
}

export function builtIns(kind: PartKind, plain: Rulebook): Option[] {
  const tables = [...plain.tables.values()];
  switch (kind) {
    case 'class':
      return [...plain.classes.values()];
    case 'race':
      return [...plain.races.values()];
    case 'item':
      return [...plain.wares.values()];
    case 'spell':
      return [...plain.spells.values()];
    case 'skill':
      return [...plain.skills.values()];
    case 'table':
      return tables.filter(isRollTable);
    case 'reference':
      return tables.filter((table) => !isRollTable(table));
    default:
      return [];
  }
}

/** An id that replaces nothing. It is fixed from then on, because characters keep their state under it. */
export function idForPart(kind: PartKind, name: string, checker: Checker, rules: readonly Pack[]): string {
  const plain = checker.plain.rulebook;
  const isNumber = NUMBER_KINDS.includes(kind);
  const rivals = rules
    .flatMap(({ parts }) => parts)
    .filter((part) => part.kind === kind || (isNumber && NUMBER_KINDS.includes(part.kind)));
  const stem = !isNumber || readsAsName(idFrom(name)) ? name : `own ${name.replace(/x(?=\d)/gi, 'x ')}`;
  return freeId(
    stem,
    (id) =>
      [...rivals, ...builtIns(kind, plain)].some((each) => each.id === id) ||
      (kind === 'condition' && checker.rulebook.conditions.has(id)) ||
      ((kind === 'table' || kind === 'reference') && checker.rulebook.tables.has(id)) ||
      (isNumber && (RESERVED.includes(id) || checker.plain.holder(id) !== undefined))
  );
}

function tableData(table: Table, plain: Rulebook): object {
  if (!isRollTable(table)) return { ...table, text: table.note };
  const hasEffects = plain.inForce.some(({ rowEffects }) => rowEffects?.[table.id]);
  const rows = table.rows.map((each, row) =>
    hasEffects ? { ...each, steps: [{ do: 'built-in', table: table.id, row }] } : each
  );
  return { ...table, text: table.note, rows };
}

/** A built-in thing as a part that can be edited. While it keeps its id, it replaces the original. */
export function copyOf(kind: PartKind, id: string, plain: Rulebook): Part {
  const table = (kind === 'table' || kind === 'reference') && plain.tables.get(id);
  const original = table ? tableData(table, plain) : builtIns(kind, plain).find((each) => each.id === id);
  return v.parse(PartSchema, { features: [], steps: [], ...JSON.parse(JSON.stringify(original)), kind });
}

/** A new class starts with the numbers of the game's plainest. */
export function plainClass(rulebook: Rulebook, id: string, name: string): PartOf<'class'> {
  const { classes } = rulebook;
  const all = [...classes.values()];
  const model: Partial<CharacterClass> =
    classes.get('fighter') ?? all.find(({ xp }) => xp.length > 1) ?? all[0] ?? {};
  const {
    hitDie = 6,
    xp = hasLevels(rulebook) ? [0] : [],
    attack = [0],
    saves = {},
    skillPoints
  } = structuredClone(model);
  return { kind: 'class', id, name, hitDie, xp, attack, saves, skillPoints, features: [] };
}

/** The longest first. */
export function spellLists({ classes, spells }: Rulebook): string[] {
  const cast = [...classes.values()].flatMap(({ casting }) => casting?.list ?? []);
  const listed = [...spells.values()].flatMap(({ levels }) => Object.keys(levels));
  const length = (list: string): number => listed.filter((each) => each === list).length;
  return [...new Set([...cast, ...listed])].sort((one, other) => length(other) - length(one));
}

/** Where most skills go with an ability, a new one has to as well, or it would not be rolled. */
function usualAbility({ skills }: Rulebook): string | undefined {
  return [...skills.values()].filter(({ ability }) => ability).length * 2 > skills.size ? 'int' : undefined;
}

export function blankPart(kind: PartKind, id: string, name: string, rulebook: Rulebook): Part {
  switch (kind) {
    case 'counter':
      return { kind, id, name, max: '6', starts: 'full' };
    case 'die':
      return { kind, id, name, size: 6, stepsOn: 2 };
    case 'ladder':
      return { kind, id, name, stages: [] };
    case 'number':
      return { kind, id, name, value: '10' };
    case 'condition':
      return { kind, id, name, modifiers: [], steps: [], ending: [] };
    case 'bonus':
      return { kind, id, name, modifiers: [{ to: 'attack', value: -1 }] };
    case 'move':
      return { kind, id, name, when: 'button', steps: [] };
    case 'table':
      return { kind, id, name, die: '1d6', rows: [] };
    case 'reference':
      return { kind, id, name, columns: [], cells: [] };
    case 'item':
      return { kind, id, name, category: 'House rules', price: 0, steps: [] };
    case 'spell':
      return { kind, id, name, levels: { [spellLists(rulebook)[0] ?? 'spells']: 1 }, steps: [] };
    case 'skill':
      return { kind, id, name, ability: usualAbility(rulebook) };
    case 'race':
      return { kind, id, name, features: [] };
    case 'class':
      return plainClass(rulebook, id, name);
  }
}

function inWords(ids: string[]): Option[] {
  return [...new Set(ids)].map((id) => ({ id, name: capitalised(id.replaceAll('-', ' ')) }));
}

/** The tags and figures that a game gives its own content are the ones that it reads. */
export function tagsAmong(things: Iterable<{ tags?: string[] }>): Option[] {
  return inWords([...things].flatMap(({ tags = [] }) => tags));
}

export function figuresAmong(things: Iterable<{ figures?: Record<string, number> }>): Option[] {
  return inWords([...things].flatMap(({ figures = {} }) => Object.keys(figures)));
}

/** A copy that stands beside its original. A table that rolled itself again now rolls the copy. */
export function renamed(part: Part, id: string, name: string): Part {
  if (part.kind !== 'table') return { ...part, id, name };
  const rows = part.rows.map((row) => ({
    ...row,
    then: row.then?.map((next) => (next === part.id ? id : next))
  }));
  return { ...part, id, name, rows, role: undefined };
}
