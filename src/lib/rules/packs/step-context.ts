import type { Occasion, Play, Rulebook, Span } from '../../engine';
import { workOut, type Values } from './formulas';
import type { Duration, PartOf } from './schema';

/** What every own rule of one rulebook can refer to. */
export interface Context {
  /** The rulebook without its own rules. */
  plain: Rulebook;
  dice: Map<string, PartOf<'die'>>;
  ladders: Map<string, PartOf<'ladder'>>;
}

/** Ends a list of steps early, because a cost cannot be met. */
export class Halt extends Error {}

/** One run through a list of steps. */
export class StepContext {
  readonly values: Values;

  constructor(
    readonly play: Play,
    readonly context: Context,
    /** The move, item, condition or table whose steps these are. */
    readonly name: string,
    values: Record<string, number> = {},
    /** What a built-in rule tells its table, which a copy of that table passes on. */
    readonly occasion: Occasion = {}
  ) {
    this.values = new Map(Object.entries({ roll: 0, answer: 0, amount: 0, ...values }));
  }

  /** What the event is about, which steps may change: the damage, or the bonus bought. */
  get amount(): number {
    return this.values.get('amount') ?? 0;
  }

  roll(formula: string, label = this.name): number {
    return workOut(formula, this.play.sheet, (sides) => this.play.die(sides, label), this.values);
  }

  span({ amount, unit }: Duration, label = this.name): Span {
    return { [unit]: Math.max(1, this.roll(amount, `${label}, ${unit}`)) };
  }
}
