import { clamp } from '../values';
import { mirrored, type Stat } from './stat';

const [WORST_AC, BEST_AC] = [9, -3];

export interface MatrixCell {
  /** As it is written. */
  ac: number;
  /** The same AC, as a roll's target. */
  target: number;
  needs: number;
}

/** What the d20 must show against each descending AC. A 20 always hits and a 1 never does. Empty where AC ascends. */
export function attackMatrix(toHit: Stat): MatrixCell[] {
  if (toHit.downFrom === undefined) return [];
  return Array.from({ length: WORST_AC - BEST_AC + 1 }, (_, place) => {
    const target = mirrored(toHit, WORST_AC - place);
    return { ac: WORST_AC - place, target, needs: clamp(target - toHit.value, 2, 20) };
  });
}
