import { idFrom, type CharacterClass, type Procedure, type Rulebook } from '../../engine';
import type { Checker } from '../checks/checker';
import { idsOf, RESERVED } from '../checks/clashes';
import { GROUPS } from '../checks/references';
import type { Step } from '../fields';
import { readsAsName } from '../formulas';
import type { Pack } from '../pack';
import { NUMBER_KINDS } from '../parts';
import type { Part } from '../parts/kind';
import { PROCEDURES } from '../parts/procedure';
import { writtenInGame } from './copies';
import type { ClassPart } from './level-table';

/* A new part: its id, and values that make it work from the start. */

export function freeId(name: string, isTaken: (id: string) => boolean): string {
  const stem = idFrom(name).slice(0, 40) || 'own';
  for (let count = 1; ; count++) {
    const id = count === 1 ? stem : `${stem}-${count}`;
    if (!isTaken(id) && !(id in Object.prototype)) return id;
  }
}

/** Names that steps and modifiers have a meaning for. */
const SPOKEN_FOR = [
  ...RESERVED,
  ...GROUPS.map(({ id }) => id),
  'answer',
  'roll',
  'face',
  'total',
  'passed',
  'min',
  'max',
  'if'
];
const TABLE_KINDS = ['table', 'reference'];

/** An id that replaces nothing. It is fixed from then on, because characters keep their state under it. */
export function idForPart(kind: string, name: string, checker: Checker, packs: readonly Pack[]): string {
  const isNumber = NUMBER_KINDS.includes(kind);
  const family = [NUMBER_KINDS, TABLE_KINDS].find((kinds) => kinds.includes(kind)) ?? [kind];
  const written = packs.flatMap(({ parts }) => parts).filter((part) => family.includes(part.kind));
  const taken = [
    ...written.map(({ id }) => id),
    ...idsOf(kind, checker.rulebook),
    ...idsOf(kind, checker.plain.rulebook)
  ];
  const isInFormulas = isNumber || kind === 'lookup';
  const stem = !isInFormulas || readsAsName(idFrom(name)) ? name : `own ${name.replace(/x(?=\d)/gi, 'x ')}`;
  return freeId(
    stem,
    (id) =>
      taken.includes(id) ||
      (kind === 'move' && taken.includes(`~${id}`)) ||
      // "max(2)" would be read as "ma" times 2.
      (kind === 'lookup' && (id.endsWith('x') || checker.rulebook.tables.has(`lookup-${id}`))) ||
      (isInFormulas && (SPOKEN_FOR.includes(id) || checker.plain.holder(id) !== undefined))
  );
}

/** A new class starts with the numbers of the game's plainest. */
export function plainClass({ classes, capabilities }: Rulebook, id: string, name: string): ClassPart {
  const all = [...classes.values()];
  const model: Partial<CharacterClass> =
    classes.get('fighter') ?? all.find(({ xp }) => xp.length > 1) ?? all[0] ?? {};
  const { hitDie, xp = capabilities.has('classes') ? [0] : [], attack, saves, skillPoints } = model;
  return { kind: 'class', id, name, ...structuredClone({ hitDie, xp, attack, saves, skillPoints }) };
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

/** In a game that is a pack, a new score, save or skill is rolled as the others are. */
function rolledLikeOthers(kind: string, { game }: Rulebook): object | undefined {
  const parts = (game.source as Pack | undefined)?.parts;
  if (!parts) return undefined;
  const {
    roll = { kind: 'under', sides: 20 },
    target,
    naturals,
    modifier,
    drains,
    max
  } = parts.find((part) => part.kind === kind) ?? ({} as Part);
  return structuredClone({ roll, target, naturals, modifier, drains, max });
}

const FIRST_STEPS: Partial<Record<Procedure, Step[]>> = {
  'create.scores': [{ do: 'roll-scores', amount: '3d6' }],
  'create.dice': [{ do: 'roll-scores', amount: '3d6' }],
  'create.placing': [{ do: 'swap-scores' }],
  'create.money': [{ do: 'add', target: 'money', amount: '3d6 * 10' }],
  'create.kit': [{ do: 'take-kit', which: 'usual' }],
  'create.race': [{ do: 'choose', choice: 'race' }],
  'create.class': [{ do: 'choose', choice: 'class' }],
  'create.spells': [{ do: 'choose', choice: 'spells' }],
  attack: [
    { do: 'test', number: 'attack' },
    { do: 'if', test: 'passed', yes: [{ do: 'deal' }] }
  ],
  damage: [{ do: 'subtract', target: 'hp', amount: 'amount' }],
  dying: [{ do: 'die' }],
  'hit-die': [{ do: 'set', target: 'amount', amount: '1d(die)' }]
};

/** It starts as the game's own, where that can be read, and otherwise as the plainest that works. */
export function newProcedure(id: Procedure, plain: Rulebook): Part {
  const steps = writtenInGame({ kind: 'procedure', id }, plain)?.steps ?? FIRST_STEPS[id];
  return { kind: 'procedure', id, name: PROCEDURES[id]?.name ?? id, steps: structuredClone(steps) };
}

function firstFields(kind: string, rulebook: Rulebook): object | undefined {
  switch (kind) {
    case 'counter':
      return { max: '6', starts: 'full' };
    case 'speciality':
      return { among: 'skills', bonus: '1' };
    case 'die':
      return { size: 6, stepsOn: 2 };
    case 'number':
      return { value: '10' };
    case 'score':
      return rolledLikeOthers(kind, rulebook) ?? { roll: { kind: 'under', sides: 20 } };
    case 'save':
      return { value: '15', roll: { kind: 'over', sides: 20 } };
    case 'skill':
      return rolledLikeOthers(kind, rulebook) ?? { ability: usualAbility(rulebook) };
    case 'bonus':
      return { modifiers: [{ to: 'attack', value: -1 }] };
    case 'table':
      return { die: '1d6' };
    case 'item':
      return rulebook.game.isPack ? {} : { category: 'House rules' };
    case 'spell': {
      const [list] = rulebook.game.isPack ? [] : spellLists(rulebook);
      return list ? { levels: { [list]: 1 } } : {};
    }
    case 'weapons':
      return { damageBonus: '1' };
    case 'rolls':
      return { of: 'd100-skills', roll: { kind: 'under', sides: 20 }, value: 'rating / 5' };
    case 'option':
      return { on: 'attack' };
    case 'setting':
    case 'coin':
      return { value: 1 };
  }
}

export function blankPart(kind: string, id: string, name: string, rulebook: Rulebook): Part {
  return kind === 'class'
    ? plainClass(rulebook, id, name)
    : { kind, id, name, ...firstFields(kind, rulebook) };
}
