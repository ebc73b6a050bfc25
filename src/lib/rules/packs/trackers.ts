import {
  ladder,
  spanInWords,
  stageOn,
  type Condition,
  type Move,
  type PoolDefinition,
  type Rule,
  type StatDefinition,
  type RollMethod
} from '../../engine';
import { holds } from './facts';
import { figureOf, isBlank } from './formulas';
import { follow, runOrRefuse } from './running';
import { StepContext, type Context } from './step-context';
import type { PartOf } from './schema';

/** What one part adds to its rule. */
export type Piece = Partial<Rule>;

export const DIE_SIZES = [4, 6, 8, 10, 12, 20];

export function counterPiece({ id, name, text, max, starts, refill, meter }: PartOf<'counter'>): Piece {
  const pool: PoolDefinition = {
    id,
    name,
    text,
    refill,
    role: meter && !isBlank(max) ? 'magic' : undefined,
    max: isBlank(max) ? undefined : (sheet) => figureOf(max, sheet),
    source: max,
    start: starts === 'empty' ? 0 : undefined
  };
  return { pools: () => [pool] };
}

export function diePiece({ id, name, text, size, stepsOn, refill }: PartOf<'die'>, context: Context): Piece {
  const roll: Move = {
    name: `Roll ${name}`,
    hint: `Steps down on ${stepsOn} or less`,
    menu: 'gear',
    run: (play) => runOrRefuse(new StepContext(play, context, name), [{ do: 'use-die', target: id }])
  };
  return {
    pools: () => [{ id, name, text, max: size, steps: [0, ...DIE_SIZES], refill }],
    moves: { [`~roll-${id}`]: roll }
  };
}

/** In formulas a ladder's name is its stage: 0 for none, 1 for the mildest. */
export function ladderPiece({ id, name, stages }: PartOf<'ladder'>): Piece {
  return {
    conditions: ladder(id, stages),
    stats: (facts) => [{ id, name, base: stageOn(stages, facts), source: 'Stage' }]
  };
}

const METHODS: Record<NonNullable<PartOf<'number'>['rolled']>, RollMethod> = {
  'd20-under': { kind: 'under', sides: 20 },
  'd20-over': { kind: 'over', sides: 20 },
  'd20-bonus': { kind: 'bonus', sides: 20 },
  'd6-under': { kind: 'under', sides: 6 },
  'd100-under': { kind: 'under', sides: 100 }
};

export function numberPiece({ id, name, text, value, rolled }: PartOf<'number'>): Piece {
  const stat: StatDefinition = {
    id,
    name,
    text,
    base: (sheet) => figureOf(value, sheet),
    source: value,
    method: rolled && METHODS[rolled],
    section: 'House rules'
  };
  return { stats: () => [stat] };
}

export function bonusPiece({ name, modifiers, only }: PartOf<'bonus'>): Piece {
  return {
    modifiers: () =>
      modifiers.map((modifier) => ({
        ...modifier,
        source: name,
        passing: only?.is === 'compare',
        value: (sheet) => (holds(only, sheet) ? figureOf(modifier.value, sheet) : undefined)
      }))
  };
}

export function conditionPiece(part: PartOf<'condition'>, context: Context): Piece {
  const { id, name, text, modifiers, stacks, lasts, every } = part;
  const condition: Condition = {
    id,
    name,
    text,
    modifiers,
    stacks,
    tone: part.good ? 'good' : 'bad',
    forbids: part.helpless ? ['act'] : [],
    every: every && { [every]: 1 },
    tick: (play) => follow(new StepContext(play, context, name), part.steps),
    expired: (play) => follow(new StepContext(play, context, name), part.ending),
    gained(play, effect) {
      if (!lasts || effect.left !== undefined) return;
      const span = new StepContext(play, context, name).span(lasts);
      effect.left = play.seconds(span);
      play.say(`It lasts ${spanInWords(span)}`);
    }
  };
  return { conditions: [condition] };
}
