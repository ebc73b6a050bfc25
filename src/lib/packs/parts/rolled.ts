import type { Play, RollMethod } from '../../engine';
import { formula, roll, steps, yesOrNo, type Step, type ValuesOf } from '../fields';
import { contextFor, flattened, runOrRefuse, runWithin, STEP_KINDS } from '../steps';
import { TAP, type OwnRoll } from '../steps/rolls';
import type { Piece, Surroundings } from './kind';

/* What a tap on a number does: a roll, or steps. */

export const ROLLED = {
  roll: roll('How it is rolled: `d20 under`, `d20 over`, `2d6 plus`'),
  target: formula('What a `plus` roll must reach, where the GM names no other number'),
  naturals: yesOrNo('The best face always passes, and the worst always fails')
};
export const ROLLED_SENTENCE = ['Roll {roll}', 'against {target}'];
export const TAPPED = steps(
  'What a tap or a `test` does, in place of a `roll`. They know its value as `rating`, and may set `passed` and `total`'
);

export function methodOf(
  { roll, target, naturals }: ValuesOf<typeof ROLLED>,
  around: Surroundings
): RollMethod | undefined {
  return roll && { ...roll, target: target?.trim() || undefined, naturals, tiesFail: around.tiesFail };
}

/** Whether some step gives this name a value. */
function sets(steps: Step[], name: string): boolean {
  return flattened(steps).some(
    (step) => step.target === name || step.name === name || STEP_KINDS[step.do]?.sets?.includes(name)
  );
}

/** Makes a tap on a number play steps. A `test` of it plays them too, and is told how they came out. */
export function tapped(id: string, name: string, steps: Step[] = []): Piece & { move?: string } {
  if (steps.length === 0) return {};
  const [setsTotal, setsPassed] = [sets(steps, 'total'), sets(steps, 'passed')];
  function run(play: Play, { tell }: OwnRoll = {}): void {
    play.say(name);
    const { value: rating = 0, groups = [] } = play.sheet.stat(id) ?? {};
    const earlier = play.outcome.result;
    delete play.outcome.result;
    const context = contextFor(play, name, {
      values: { rating, score: rating, passed: 0, total: 0 },
      tapped: true
    });
    // The steps that asked for the test decide what a cost that cannot be met does.
    (tell ? runWithin : runOrRefuse)(context, steps);

    const roll = context.valueOf('roll') ?? 0;
    const total = setsTotal ? (context.valueOf('total') ?? 0) : roll;
    const told = play.report.outcome.result;
    const passed = setsPassed ? context.valueOf('passed') : told && Number(told === 'success');
    play.outcome.result ??= earlier;
    const values = { roll, total, face: context.valueOf('face') ?? roll };
    tell?.(values, passed);
    const isScore = play.rulebook.scores.some((score) => score.id === id);
    play.emit('ownRoll', {
      id,
      groups: isScore ? ['checks'] : groups,
      values: { ...values, rating, passed: passed ?? 0 }
    });
  }
  return { move: TAP + id, moves: { [TAP + id]: { name, run } } };
}
