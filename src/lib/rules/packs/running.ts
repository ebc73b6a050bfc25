import { FormulaError } from '../../dice/formula';
import type { Play } from '../../engine';
import { Halt, type StepContext } from './step-context';
import type { Step } from './schema';
import { runSteps } from './steps';

/** The two ways that steps are run: because the player asked, or because something happened. */

const DEEPEST = 20;
const MOST_RUNS = 5000;

interface Progress {
  underWay: (readonly Step[])[];
  runs: number;
}

const progress = new WeakMap<Play, Progress>();

function progressOf(play: Play): Progress {
  const found = progress.get(play) ?? { underWay: [], runs: 0 };
  progress.set(play, found);
  return found;
}

function run(scene: StepContext, steps: readonly Step[]): void {
  const soFar = progressOf(scene.play);
  if (++soFar.runs > MOST_RUNS)
    scene.play.refuse('Too much happens at once. Pass less time, or simplify the rule.');
  if (soFar.underWay.length >= DEEPEST) throw new Halt(`Rules can go at most ${DEEPEST} deep.`);
  soFar.underWay.push(steps);
  try {
    runSteps(scene, steps);
  } finally {
    soFar.underWay.pop();
  }
}

/** A cost that cannot be met refuses the whole move. */
export function runOrRefuse(scene: StepContext, steps: readonly Step[]): void {
  try {
    run(scene, steps);
  } catch (error) {
    if (error instanceof Halt) scene.play.refuse(error.message);
    throw error;
  }
}

/** A cost that cannot be met, or a formula that fails, ends only these steps: the rest or the blow goes on. */
export function follow(scene: StepContext, steps: readonly Step[]): void {
  try {
    run(scene, steps);
  } catch (error) {
    if (!(error instanceof Halt || error instanceof FormulaError)) throw error;
    scene.play.say(error.message, { detail: scene.name, tone: 'bad' });
  }
}

/** A move never sets itself off: "when hurt, take 1 more" costs 1. */
export function isUnderWay(play: Play, steps: readonly Step[]): boolean {
  return progressOf(play).underWay.includes(steps);
}
