import {
  climb,
  descend,
  figure,
  lose,
  refill,
  stepPool,
  watchingLife,
  type Condition,
  type Rulebook
} from '../../engine';
import { dice, id, needed, reference, type Field } from '../fields';
import { Halt, type StepContext } from './context';
import { stepKind, type StepKind } from './kind';
import { roomIn, targetOf } from './targets';

/* Steps that change a number. */

const TARGET = 'A counter, a score, `money`, `xp`, `amount`, or any other number, which it changes for good';

/** Puts the dice that a step threw under the line that it said, or on a line of their own. */
function showingDice({ play, workings }: StepContext, total: number, work: () => unknown): void {
  const { lines } = play.report;
  const place = lines.length;
  work();
  if (!workings) return;
  const said = lines[place];
  if (said && !said.detail) said.detail = workings;
  else lines.splice(place, 0, { text: `Rolled ${figure(total)}`, detail: workings, aside: true });
}

function reset(context: StepContext, id: string): void {
  const { play } = context;
  if (play.sheet.pool(id)) return watchingLife(play, {}, () => refill(play, id));
  const onItem = targetOf(play.sheet, id, context);
  if (onItem?.start !== undefined && onItem.start !== onItem.value)
    onItem.change(context, onItem.start - onItem.value);
}

function changing(
  how: 'pay' | 'add' | 'subtract' | 'set',
  words: Pick<StepKind, 'about' | 'sentence' | 'example'>
): StepKind {
  return stepKind({
    ...words,
    fields: { target: needed(reference('target', TARGET)), amount: needed(dice('How much')) },
    target: 'target',
    main: 'amount',
    run(context, { target: named = '', amount: formula }) {
      const { play } = context;
      const target = targetOf(play.sheet, named, context);
      if (!target && how === 'pay') throw new Halt(`${play.character.name} has nothing to pay with.`);
      if (!target) return;

      const rolled = context.roll(formula, target.name, { [named]: target.value });
      const amount = how === 'pay' ? Math.max(0, rolled) : rolled;
      if (how === 'pay' && amount > target.value)
        throw new Halt(`${target.name}: that takes ${figure(amount)}, and you have ${figure(target.value)}.`);
      const by = { pay: -amount, subtract: -amount, add: amount, set: amount - target.value }[how];
      showingDice(context, rolled, () => by !== 0 && target.change(context, by));
    }
  });
}

function stagesOf({ conditions }: Rulebook, ladder: string): Condition[] {
  return [...conditions.values()].filter((condition) => condition.ladder === ladder);
}

function moving(
  target: Field<string>,
  words: Pick<StepKind, 'about' | 'sentence' | 'example'>,
  onLadder: (context: StepContext, stages: Condition[]) => unknown,
  onPool: (context: StepContext, id: string) => unknown
): StepKind {
  return stepKind({
    ...words,
    fields: { target: needed(target) },
    target: 'target',
    run(context, { target: id = '' }) {
      const stages = context.play.sheet.pool(id) ? [] : stagesOf(context.play.rulebook, id);
      if (stages.length === 0) return onPool(context, id);
      // A ladder that is only for some passes the rest by.
      const { rulebook, sheet } = context.play;
      const owner = rulebook.conditions.get(stages[0]?.id ?? '')?.rule;
      const isOfPack = rulebook.inForce.some((rule) => rule.isPack && rule.id === owner);
      return (!isOfPack || sheet.defines(id)) && onLadder(context, stages);
    }
  });
}

const STEPPER = reference('stepper', 'A ladder or a usage die');

export const numberSteps: Record<string, StepKind> = {
  add: changing('add', {
    about: 'Raises a number.',
    sentence: ['add {amount} to {target}'],
    example: 'add stress: 1'
  }),
  subtract: changing('subtract', {
    about: 'Lowers a number.',
    sentence: ['take {amount} from {target}'],
    example: 'subtract amount: armour'
  }),
  set: changing('set', {
    about: 'Gives a number a new value.',
    sentence: ['set {target} to {amount}'],
    example: 'set hp.max: 1d6'
  }),
  pay: changing('pay', {
    about: 'Lowers a number, or stops if there is not enough.',
    sentence: ['pay {amount} from {target}'],
    example: 'pay money: 5'
  }),
  let: stepKind({
    about: 'Works something out once, and names it for the steps that follow.',
    fields: { name: needed(id('The name')), amount: needed(dice('Its value')) },
    target: 'name',
    main: 'amount',
    sentence: ['work out {amount}, and call it “{name}”'],
    example: 'let blow: amount',
    run(context, { name = '', amount }) {
      const total = context.roll(amount);
      showingDice(context, total, () => context.values.set(name, total));
    }
  }),
  spill: stepKind({
    about: 'Takes as much of `amount` as a counter or a draining score has, and leaves the rest in `amount`.',
    fields: { target: needed(reference('tracker', 'What takes it')) },
    target: 'target',
    sentence: ['take what you can of the amount from {target}'],
    example: 'spill hp',
    run(context, { target: named = '' }) {
      const pool = context.play.sheet.pool(named);
      const target = pool?.countsUp ? roomIn(pool) : targetOf(context.play.sheet, named, context);
      const taken = Math.min(context.amount, target?.value ?? 0);
      if (taken <= 0) return;
      context.values.set('amount', context.amount - taken);
      target?.change(context, -taken);
    }
  }),
  reset: moving(
    reference('resettable', 'A counter, also one on an item, a draining score, a usage die or a ladder'),
    {
      about: 'Puts it back where it starts, which for most is full.',
      sentence: ['put {target} back where it starts'],
      example: 'reset hp'
    },
    ({ play }, stages) => stages.forEach((stage) => lose(play, stage.id)),
    reset
  ),
  climb: moving(
    STEPPER,
    {
      about: 'One stage worse, or one die larger.',
      sentence: ['go one step up {target}'],
      example: 'climb hunger'
    },
    ({ play }, stages) => climb(play, stages),
    ({ play }, id) => stepPool(play, id, 1)
  ),
  descend: moving(
    STEPPER,
    {
      about: 'One stage milder, or one die smaller.',
      sentence: ['go one step down {target}'],
      example: 'descend hunger'
    },
    ({ play }, stages) => descend(play, stages),
    ({ play }, id) => stepPool(play, id, -1)
  ),
  'use-die': stepKind({
    about: 'Rolls a usage die, which may step down.',
    fields: { target: needed(reference('die', 'The usage die')) },
    target: 'target',
    sentence: ['roll the {target} die'],
    example: 'use die rations',
    run({ play }, { target: id = '' }) {
      const { name = id, stepsOn = 0, value: size = 0 } = play.sheet.pool(id) ?? {};
      if (size === 0) throw new Halt(`${name}: none left.`);
      const detail = `Steps down on ${stepsOn} or less`;
      const face = play.die(size, name, detail);
      const shrinks = face <= stepsOn;
      const tone = shrinks ? 'bad' : 'good';
      play.say(`${name}: ${shrinks ? 'steps down' : 'holds'}`, { badge: String(face), detail, tone });
      if (shrinks) stepPool(play, id, -1);
    }
  })
};
