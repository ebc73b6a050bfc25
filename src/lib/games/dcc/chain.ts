import { clamp, type MoveOption, type Play, type ReferenceTable, type Roll } from '../../engine';

export const DICE_CHAIN = [3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 20, 24, 30];

/** A die moved along the chain, which it cannot leave at either end. */
function stepDie(sides: number, steps: number): number {
  if (steps === 0) return sides;
  const at = DICE_CHAIN.findLastIndex((size) => size <= sides);
  return DICE_CHAIN[clamp(at + steps, 0, DICE_CHAIN.length - 1)] ?? sides;
}

const STEPS = [
  { id: '-2', name: '−2d' },
  { id: '-1', name: '−1d' },
  { id: '1', name: '+1d' },
  { id: '2', name: '+2d' }
];

export const chainOptions: MoveOption[] = ['attack', 'saves', 'checks', 'cast'].map((on) => ({
  id: 'chain',
  name: 'Dice chain',
  on,
  choices: STEPS
}));

/** Attacks and spell checks start from the action die. A step up always helps, so it shrinks a die rolled under. */
export function chooseDie({ sheet }: Play, roll: Roll): void {
  if (roll.sides !== 20) return;
  const acts = roll.groups.includes('attack') || roll.id === 'spell-check';
  const steps = Number(roll.options.chain ?? 0) + sheet.value('die-steps');
  const under = sheet.stat(roll.id)?.method?.kind === 'under';
  roll.sides = stepDie(acts ? sheet.value('action-die') : roll.sides, under ? -steps : steps);
}

const STAND_INS: Record<number, string> = {
  3: 'A d6, halved and rounded up',
  5: 'A d10, halved and rounded up',
  7: 'A d8, with any 8 rolled again',
  14: 'A d20, with 15 or more rolled again',
  16: 'A d8, plus 8 if a second die shows even',
  24: 'A d12, plus 12 if a second die shows even',
  30: 'A d10, plus 0, 10 or 20 as a d6 shows 1–2, 3–4 or 5–6'
};

export const chainTable: ReferenceTable = {
  id: 'dice-chain',
  name: 'The dice chain',
  columns: ['Die', 'One step down', 'One step up', 'If nobody owns one'],
  cells: DICE_CHAIN.map((sides) => [
    `d${sides}`,
    `d${stepDie(sides, -1)}`,
    `d${stepDie(sides, 1)}`,
    STAND_INS[sides] ?? ''
  ])
};
