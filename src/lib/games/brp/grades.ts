import type { MoveOption, Play, ReferenceTable, Roll, Test } from '../../engine';

export type Grade = 'critical' | 'special' | 'success' | 'failure' | 'fumble';

const ALWAYS_FAILS = 96;

function thresholds(chance: number): { critical: number; special: number; fumble: number } {
  const twentieth = Math.ceil(Math.max(0, chance) / 20);
  return { critical: twentieth, special: Math.ceil(chance / 5), fumble: Math.min(100, 95 + twentieth) };
}

/** For a d100 test, `total` is the chance. */
export function gradeOf({ face, total: chance }: Pick<Test, 'face' | 'total'>): Grade {
  const { critical, special, fumble } = thresholds(chance);
  if (face >= fumble) return 'fumble';
  if (face > chance || face >= ALWAYS_FAILS) return 'failure';
  if (face <= critical) return 'critical';
  return face <= special ? 'special' : 'success';
}

function isGraded({ groups }: Roll): boolean {
  return groups.includes('d100-skills') || groups.includes('attack');
}

export function grade(_: Play, test: Test): void {
  if (!isGraded(test)) return;
  const result = gradeOf(test);
  test.passed = result !== 'failure' && result !== 'fumble';
  if (result === 'critical' || result === 'fumble') test.result = result;
  if (result !== 'success' && result !== 'failure') test.verdict = result;
}

export const difficultyOptions: MoveOption[] = ['attack', 'skills', 'cast'].map((on) => ({
  id: 'difficulty',
  name: 'Difficulty',
  on,
  choices: [
    { id: 'easy', name: 'Easy ×2' },
    { id: 'difficult', name: 'Difficult ½' }
  ]
}));

export function applyDifficulty({ sheet }: Play, roll: Roll): void {
  const chance = sheet.stat(roll.id, roll.tags)?.value ?? 0;
  if (roll.options.difficulty === 'easy') roll.bonus += chance;
  if (roll.options.difficulty === 'difficult') roll.bonus -= Math.floor(chance / 2);
}

export const gradeTable: ReferenceTable = {
  id: 'skill-results',
  name: 'Criticals, specials and fumbles',
  note: 'A roll of 96 or more always fails.',
  columns: ['Chance', 'Critical up to', 'Special up to', 'Fumble from'],
  cells: Array.from({ length: 24 }, (_, index) => {
    const chance = 5 * (index + 1);
    const { critical, special, fumble } = thresholds(chance);
    return [`${chance - 4}–${chance}`, `${critical}`, `${special}`, `${fumble}`];
  })
};
