import { formulaFault, parseFormula, statsIn } from '../../dice/formula';
import type { Rulebook } from '../../engine';
import { checkTable } from '../../tables/check';
import { isRollTable } from '../../tables/table';
import type { Checker, Pointed } from './checker';
import { tableOf } from './content';
import { typedName } from './formulas';
import type { Action, Pack, Part, PartKind, PartOf, Step, Test } from './schema';
import { INLINE_FORMULA } from './steps';
import { DIE_SIZES } from './trackers';
import { valuesOf } from './triggers';
import { factFormulas, standingFormulas, stepsOf, type Placed, type Use } from './uses';

type Pointer = [kind: Pointed, id: string];

/** Parts of these kinds are named in formulas, so they share one set of ids. */
export const NUMBER_KINDS: PartKind[] = ['counter', 'die', 'ladder', 'number'];

/** The names that the steps of this part know, beyond the sheet's. */
export function valuesIn(part: Part): string[] {
  const special = part.kind === 'move' ? valuesOf(part.when) : part.kind === 'spell' ? ['caster.level'] : [];
  const made = stepsOf(part).flatMap((step) =>
    step.do === 'roll' ? ['roll'] : step.do === 'ask' ? ['answer'] : []
  );
  return [...new Set([...special, ...made])];
}

function pointerOf(thing: Action | Test): Pointer | undefined {
  if ('condition' in thing) return ['condition', thing.condition];
  if ('is' in thing) {
    if (thing.is === 'roll') return ['roll', thing.stat];
    if (thing.is === 'carries') return ['item', thing.item];
    return 'id' in thing ? [thing.is, thing.id] : undefined;
  }
  if (thing.do === 'table') return ['table', thing.table];
  if ('item' in thing) return [thing.do === 'give-item' ? 'ware' : 'item', thing.item];
  if (!('target' in thing)) return undefined;
  if ('amount' in thing) return ['target', thing.target];
  return [thing.do === 'use-die' ? 'die' : thing.do === 'reset' ? 'resettable' : 'stepper', thing.target];
}

export function inlineFormulas(text: string): string[] {
  return [...text.matchAll(INLINE_FORMULA)].map(([, formula = '']) => formula);
}

function formulasOf(step: Step, use: Use): Placed[] {
  const optional = { ...use, optional: true };
  if (step.do === 'if') {
    const { test } = step;
    if (test.is === 'roll')
      return [
        [test.bonus, optional],
        [test.dc, optional]
      ];
    return test.is === 'compare' ? factFormulas(test, use) : [];
  }
  if (step.do === 'table') return [[step.bonus, optional]];
  if (step.do === 'say') return inlineFormulas(step.text).map((formula) => [formula, use]);
  if ('lasts' in step) return step.lasts ? [[step.lasts.amount, use]] : [];
  return 'amount' in step ? [[step.amount, use]] : [];
}

function formulasIn(part: Part): Placed[] {
  const use = { dice: true, values: valuesIn(part) };
  const placed = [...standingFormulas(part), ...stepsOf(part).flatMap((step) => formulasOf(step, use))];
  if ('lasts' in part && part.lasts) placed.push([part.lasts.amount, use]);
  if (part.kind === 'spell' && part.dice) placed.push([part.dice.formula, use]);
  if (part.kind === 'spell' && part.weapon?.dice) placed.push([part.weapon.dice, { dice: true }]);
  if (part.kind === 'spell' && part.ward?.stops) placed.push([part.ward.stops, use]);
  if (part.kind === 'item' && part.weapon) placed.push([part.weapon.damage, { dice: true }]);
  if (part.kind === 'move') placed.push(...factFormulas(part.only, { values: valuesOf(part.when) }));
  return placed;
}

function pointersIn(part: Part): Pointer[] {
  const things = stepsOf(part).map((step) => (step.do === 'if' ? step.test : step));
  if ('only' in part && part.only) things.push(part.only);
  const pointers = things.map(pointerOf).filter((pointer) => pointer !== undefined);
  if (part.kind === 'move' && (part.when === 'full' || part.when === 'empty'))
    pointers.push(['tracker', part.of ?? '']);
  if (part.kind === 'table')
    pointers.push(...part.rows.flatMap(({ then = [] }) => then.map((id): Pointer => ['table', id])));
  return pointers;
}

function blankWords(step: Step): string | undefined {
  const words =
    step.do === 'say' || step.do === 'ask'
      ? step.text
      : step.do === 'if' && step.test.is === 'asked'
        ? step.test.question
        : 'none needed';
  return words.trim() === '' ? 'A step has no words yet.' : undefined;
}

function tablesCalledBy(id: string, { parts, rulebook }: Checker): string[] {
  const own = parts.findLast((part) => part.kind === 'table' && part.id === id);
  if (own) return pointersIn(own).flatMap(([kind, called]) => (kind === 'table' ? [called] : []));
  const table = rulebook.tables.get(id);
  return table && isRollTable(table) ? table.rows.flatMap(({ then = [] }) => then) : [];
}

/** A row may roll its own table again, as long as some row does not. */
function tableCircle(part: PartOf<'table'>, checker: Checker): string | undefined {
  const rollsAgain = (row: PartOf<'table'>['rows'][number]): boolean =>
    pointersIn({ ...part, rows: [row] }).some(([kind, id]) => kind === 'table' && id === part.id);
  if (part.rows.every(rollsAgain)) return 'A circle: every row rolls this table again.';

  const reached = new Set(tablesCalledBy(part.id, checker).filter((id) => id !== part.id));
  for (const id of reached) {
    const called = tablesCalledBy(id, checker);
    if (called.includes(part.id))
      return `A circle: this table leads to “${checker.nameOf('table', id)}”, which leads back to it.`;
    called.forEach((each) => reached.add(each));
  }
  return undefined;
}

function tableFault(part: PartOf<'table'>, checker: Checker): string | undefined {
  if (part.rows.length === 0) return 'The table has no rows yet.';
  const unreadable = formulaFault(part.die);
  if (unreadable) return unreadable;
  if (statsIn(parseFormula(part.die)).length > 0)
    return 'A table’s die cannot name a number. Give the step that rolls it a bonus instead.';
  const gap = checkTable(tableOf(part))?.faults.find(({ kind }) => kind === 'gap');
  if (gap) return `No row covers ${gap.min === gap.max ? gap.min : `${gap.min}–${gap.max}`}.`;
  return tableCircle(part, checker);
}

/** In a game without levels a class is only a profession. */
export function hasLevels({ game }: Rulebook): boolean {
  return game.classes !== undefined;
}

function shapeFault(part: Part, checker: Checker): string | undefined {
  switch (part.kind) {
    case 'table':
      return tableFault(part, checker);
    case 'counter':
      return part.starts === 'full' && part.max.trim() === ''
        ? 'To start full it needs a maximum.'
        : undefined;
    case 'die':
      return DIE_SIZES.includes(part.size) ? undefined : `The die must be one of d${DIE_SIZES.join(', d')}.`;
    case 'ladder':
      return part.stages.length === 0 ? 'The ladder has no stages yet.' : undefined;
    case 'class':
      if (!hasLevels(checker.plain.rulebook))
        return checker.plain.rulebook.classes.size > 0
          ? undefined
          : 'In this game a class is a profession, so Professions must be on.';
      if (part.hitDie < 1 || part.hitDie > 100) return 'A hit die has from 1 to 100 sides.';
      if (part.xp.length === 0) return 'The class has no levels yet.';
      return part.xp.some((xp, index) => index > 0 && xp <= (part.xp[index - 1] ?? 0))
        ? 'Each level must take more XP than the one before.'
        : undefined;
    default:
      return undefined;
  }
}

function clash(part: Part, checker: Checker): string | undefined {
  if (!NUMBER_KINDS.includes(part.kind)) return undefined;
  const first = checker.parts.find(({ id, kind }) => id === part.id && NUMBER_KINDS.includes(kind));
  const taken =
    checker.plain.usual.some((sheet) => sheet.find(part.id) !== undefined) ||
    (first !== undefined && first !== part);
  return taken ? `Another rule already has a number called “${typedName(part.id)}”.` : undefined;
}

function pointerFault([kind, id]: Pointer, checker: Checker): string | undefined {
  return id === '' ? 'Something is still to be chosen.' : checker.referenceFault(kind, id);
}

/** The first thing wrong with one step, leaving aside those inside its branches. */
export function stepFault(step: Step, values: string[], checker: Checker): string | undefined {
  const pointer = pointerOf(step.do === 'if' ? step.test : step);
  const formulas = formulasOf(step, { dice: true, values });
  return [
    pointer && pointerFault(pointer, checker),
    ...formulas.map((placed) => checker.formulaFault(...placed)),
    blankWords(step)
  ].find(Boolean);
}

/** All that is wrong with one part, in words for its writer. */
export function faultsOf(part: Part, checker: Checker): string[] {
  const faults = [
    part.name.trim() === '' ? 'It needs a name.' : undefined,
    clash(part, checker),
    shapeFault(part, checker),
    ...pointersIn(part).map((pointer) => pointerFault(pointer, checker)),
    ...formulasIn(part).map(([formula, use]) => checker.formulaFault(formula, use)),
    ...stepsOf(part).map(blankWords)
  ];
  return [...new Set(faults.filter((fault) => fault !== undefined))];
}

/** Why a rule has to be set aside, if it has. */
export function ruleFault({ parts }: Pack, checker: Checker): string | undefined {
  for (const part of parts) {
    const [fault] = faultsOf(part, checker);
    if (fault) return `${part.name.trim() || 'One part'}: ${fault}`;
  }
  return undefined;
}
