import { FormulaError } from '../../dice/formula';
import type { Play, Sheet } from '../../engine';
import type { Step } from '../fields';
import { figureOf } from '../formulas';
import { allySteps } from './ally';
import { bodySteps } from './body';
import { careerSteps } from './career';
import { Halt, StepContext, type Circumstances } from './context';
import { creationSteps } from './creation';
import { carriedItem, gearSteps } from './gear';
import type { StepKind } from './kind';
import { magicSteps } from './magic';
import { numberSteps } from './numbers';
import { rollSteps } from './rolls';
import { scoreSteps } from './scores';
import { talkSteps } from './talk';
import { targetOf } from './targets';

export const STEP_KINDS: Record<string, StepKind> = {
  ...numberSteps,
  ...bodySteps,
  ...rollSteps,
  ...gearSteps,
  ...magicSteps,
  ...allySteps,
  ...talkSteps,
  ...scoreSteps,
  ...careerSteps,
  ...creationSteps
};

const DEEPEST = 20;
const MOST_RUNS = 5000;

/** By move: the lists of steps that are running, outermost first, and how many have run. */
const progress = new WeakMap<Play, { underWay: (readonly Step[])[]; runs: number }>();

export function contextFor(play: Play, name: string, about: Circumstances = {}): StepContext {
  return new StepContext(play, name, about, (context, step) => STEP_KINDS[step.do]?.run(context, step));
}

export function runWithin(context: StepContext, steps: readonly Step[]): void {
  const { play } = context;
  const soFar = progress.get(play) ?? { underWay: [], runs: 0 };
  progress.set(play, soFar);
  if (++soFar.runs > MOST_RUNS)
    play.refuse('Too much happens at once. Pass less time, or simplify the rule.');
  if (soFar.underWay.length >= DEEPEST) throw new Halt(`Rules can go at most ${DEEPEST} deep.`);
  soFar.underWay.push(steps);
  try {
    context.run(steps);
  } finally {
    soFar.underWay.pop();
  }
}

/** For what the player asked for: a cost that cannot be met refuses the whole move. */
export function runOrRefuse(context: StepContext, steps: readonly Step[] = []): StepContext {
  try {
    runWithin(context, steps);
  } catch (error) {
    if (error instanceof Halt) context.play.refuse(error.message);
    throw error;
  }
  return context;
}

/** For what follows an event: a cost that cannot be met, or a formula that fails, ends only these steps. */
export function runOrStop(context: StepContext, steps: readonly Step[] = []): StepContext {
  try {
    runWithin(context, steps);
  } catch (error) {
    if (!(error instanceof Halt || error instanceof FormulaError)) throw error;
    context.play.say(error.message, { detail: context.name, tone: 'bad' });
  }
  return context;
}

/** A move never sets itself off: "when hurt, take 1 more" costs 1. */
export function isUnderWay(play: Play, steps: readonly Step[] | undefined): boolean {
  return steps !== undefined && (progress.get(play)?.underWay.includes(steps) ?? false);
}

/** Whether the costs that come before any branch could be met. */
export function affordable(steps: readonly Step[] = [], sheet: Sheet): boolean {
  return steps.every(({ do: verb, target, item, amount }) => {
    if (verb === 'use-up') return carriedItem(sheet, String(item)) !== undefined;
    if (verb === 'use-die') return sheet.value(String(target)) > 0;
    return (
      verb !== 'pay' ||
      (targetOf(sheet, String(target))?.value ?? 0) >= Math.max(1, figureOf(String(amount), sheet))
    );
  });
}

/** Every step, those inside branches too. */
export function flattened(steps: readonly Step[] = []): Step[] {
  return steps.flatMap((step) => [step, ...flattened(step.yes as Step[]), ...flattened(step.no as Step[])]);
}
