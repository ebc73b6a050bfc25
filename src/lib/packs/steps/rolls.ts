import {
  applyRow,
  clamp,
  consult,
  dealDamage,
  figure,
  landed,
  listed,
  rollCheck,
  rollSave,
  rollTest,
  rollToHit,
  signed,
  succeeded,
  tableNamed,
  type Play,
  type RollOptions,
  type Sheet,
  type Stat,
  type Test
} from '../../engine';
import { isRollTable } from '../../tables/table';
import { dice, line, needed, reference, whole } from '../fields';
import { fullId, isBlank } from '../formulas';
import type { StepContext } from './context';
import { stepKind, type StepKind } from './kind';

/* Steps that throw dice. */

/** How the id starts of the move that plays a number's own steps. */
export const TAP = '~tap-';

/** What a `test` gives that move. `passed` is left out where its steps do not say. */
export interface OwnRoll {
  tell?(values: { roll: number; total: number; face: number }, passed: number | undefined): void;
}

export function isRolledBySteps(stat: Stat | undefined): boolean {
  return Boolean(stat?.move?.startsWith(TAP) && !stat.method && !stat.rolls);
}

/** The id of the number that is rolled for a name, which may be a counter's or a skill's bare id. */
export function rolledId(named: string, sheet: Sheet): string {
  return sheet.pool(named)?.rolls ?? fullId(named, sheet);
}

/** The GM is asked only if a later step needs to know, and only once. */
function gmSays({ play, values, name }: StepContext): number {
  const passed = Number(play.confirm('passes', `${name}: does the GM call it a success?`));
  values.set('passed', passed);
  return passed;
}

function testBySteps(context: StepContext, move: string, { bonus = 0, target }: RollOptions): void {
  const { play, values } = context;
  const asked: OwnRoll = {
    tell(rolled, passed) {
      for (const [name, value] of Object.entries(rolled)) values.set(name, value);
      values.set(
        'passed',
        target === undefined ? (passed ?? (() => gmSays(context))) : Number(rolled.total >= target)
      );
    }
  };
  play.bonus += bonus;
  play.rulebook.moves.get(move)?.run(play, asked);
  play.bonus = 0;
}

function rollFor(play: Play, id: string, given: RollOptions): Test {
  const [kind, which] = id.split('.');
  if (kind === 'save' && which) return rollSave(play, which, given);
  return kind === 'check' && which ? rollCheck(play, which, given) : rollTest(play, id, given);
}

function note({ values }: StepContext, test: Test, passed: () => boolean): void {
  values.set('passed', () => Number(passed())).set('face', test.face);
  values.set('total', test.kind === 'bonus' ? test.total : test.face);
}

function test(
  context: StepContext,
  number: string,
  against: string | undefined,
  bonus: string | undefined
): void {
  const { play, about } = context;
  // What the player set on an attack goes to its first roll.
  const {
    bonus: set = 0,
    edge,
    target: named,
    tags
  } = context.values.has('face') ? {} : (about.attack ?? {});
  const given = {
    bonus: set + context.roll(bonus),
    target: isBlank(against) ? named : context.roll(against),
    edge,
    tags
  };
  if (number === 'attack') {
    const strike = (context.strike = rollToHit(play, { ...about.attack, ...given }));
    return note(context, strike.test, () => landed(play, strike));
  }
  const id = rolledId(number, play.sheet);
  const stat = play.sheet.stat(id);
  if (!stat) return void gmSays(context);
  if (stat.move && isRolledBySteps(stat)) return testBySteps(context, stat.move, given);
  const made = rollFor(play, id, given);
  note(context, made, () => succeeded(play, made));
}

/** A total that is off the table gives its first or last row. */
function rollOn(context: StepContext, id: string, at: string | undefined, bonus: string | undefined): void {
  const { play } = context;
  const { die, name, rows } = tableNamed(play, id);
  const lowest = rows.reduce((least, { min }) => Math.min(least, min ?? -Infinity), Infinity);
  const highest = rows.reduce((most, { max }) => Math.max(most, max ?? Infinity), -Infinity);
  const rolled = (): number => context.roll(isBlank(at) ? die : at, name) + context.roll(bonus);
  const total = isBlank(at) && isBlank(bonus) ? undefined : clamp(rolled(), lowest, highest);
  const { results } = consult(play, id, total);
  // A row that only leads to another table leaves the naming to that one.
  const named = results.findLast(({ row, text }) => row?.title ?? text);
  context.result = named?.row?.title ?? named?.text ?? '';
  for (const { table, row } of results) if (row) applyRow(play, table.id, row);
}

export const rollSteps: Record<string, StepKind> = {
  roll: stepKind({
    about: 'Rolls dice and shows them. The steps that follow know the total as `roll`.',
    fields: { amount: needed(dice('The dice')) },
    main: 'amount',
    sentence: ['roll {amount}'],
    sets: ['roll'],
    example: 'roll: 2d6',
    run(context, { amount = '0' }) {
      const rolled = context.roll(amount);
      const { workings, about } = context;
      const bonus = workings && (about.attack ?? about.casting) ? context.takeBonus() : 0;
      const total = rolled + bonus;
      context.values.set('roll', total);
      context.play.outcome.amount ??= total;
      const detail =
        (workings ?? context.described(amount)).replace(new RegExp(`: ${total}$`), '') +
        (bonus === 0 ? '' : `, then ${signed(bonus)}`);
      context.play.say(`Rolled ${figure(total)}`, { badge: figure(total), detail });
    }
  }),
  test: stepKind({
    about: 'Rolls a score, a save, a skill or any other number that is rolled. `test attack` rolls to hit.',
    fields: {
      number: needed(reference('roll', 'What to roll')),
      against: dice('The number to reach, if not its usual one'),
      bonus: dice('What helps this one roll')
    },
    target: 'number',
    main: 'against',
    sentence: ['roll {number}', 'with {bonus}', 'against {against}'],
    sets: ['passed', 'total', 'face'],
    example: 'test save.poison',
    run: (context, { number = '', against, bonus }) => test(context, number, against, bonus)
  }),
  deal: stepKind({
    about: 'Rolls damage to the foe, which is told and never applied. It is then the `amount`.',
    fields: { amount: dice('The dice: the weapon’s own unless given') },
    main: 'amount',
    sentence: ['deal', '{amount}', 'damage'],
    example: 'deal: 1d4',
    run(context, { amount }) {
      const { play, about, strike } = context;
      const dealt = dealDamage(play, {
        ...about.attack,
        strike,
        dice: amount?.trim() || undefined,
        names: context.valueOf
      });
      context.dealt += dealt;
      context.values.set('amount', context.amount + dealt);
    }
  }),
  table: stepKind({
    about: 'Rolls on a table, and does what the row says. Its words are then `[[result]]`.',
    fields: {
      table: needed(reference('table', 'Which')),
      at: dice('The total to read it at, in place of a roll'),
      bonus: dice('What to add to the roll')
    },
    target: 'table',
    main: 'at',
    sentence: ['roll on {table}', 'at {at}', 'adding {bonus}'],
    example: 'table scars: blow',
    run: (context, { table = '', at, bonus }) => rollOn(context, table, at, bonus)
  }),
  'built-in': stepKind({
    about: 'In a copy of a built-in table: does what that table’s row does.',
    fields: { table: needed(line('The table')), row: whole('Its row, counted from 0') },
    target: 'table',
    main: 'row',
    sentence: ['apply what the built-in row does'],
    example: 'built-in fumbles: 0',
    run({ play, about }, { table: id = '', row: index = 0 }) {
      const rule = play.rulebook.inForce.findLast((each) => !each.isPack && each.rowEffects?.[id]);
      const tables = play.rulebook.inForce.flatMap((each) =>
        each.isPack ? [] : listed(each.tables, play.setting)
      );
      const table = tables.findLast((each) => each.id === id);
      const row = table && isRollTable(table) ? table.rows[index] : undefined;
      if (row) rule?.rowEffects?.[id]?.(play, row, about.occasion ?? {});
    }
  })
};
