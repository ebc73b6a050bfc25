import type { Play, RollMethod } from '../../engine';
import { formula, roll, steps, yesOrNo, type Step, type ValuesOf } from '../fields';
import { contextFor, runOrRefuse } from '../steps';
import type { Piece, Surroundings } from './kind';

/* What a tap on a number does: a roll, or steps. */

export const ROLLED = {
  roll: roll('How it is rolled: `d20 under`, `d20 over`, `2d6 plus`'),
  target: formula('What a `plus` roll must reach, where the GM names no other number'),
  naturals: yesOrNo('The best face always passes, and the worst always fails')
};
export const ROLLED_SENTENCE = ['Roll {roll}', 'against {target}'];
export const TAPPED = steps('What a tap on it does, in place of a `roll`. They know its value as `rating`');

export function methodOf(
  { roll, target, naturals }: ValuesOf<typeof ROLLED>,
  around: Surroundings
): RollMethod | undefined {
  return roll && { ...roll, target: target?.trim() || undefined, naturals, tiesFail: around.tiesFail };
}

/** Makes a tap on a number play steps. */
export function tapped(id: string, name: string, steps: Step[] | undefined): Piece & { move?: string } {
  if (!steps?.length) return {};
  function run(play: Play): void {
    play.say(name);
    const rating = play.sheet.value(id);
    runOrRefuse(contextFor(play, name, { values: { rating, score: rating } }), steps);
  }
  return { move: `~tap-${id}`, moves: { [`~tap-${id}`]: { name, run } } };
}
