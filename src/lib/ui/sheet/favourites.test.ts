import { expect, test } from 'vitest';
import type { Stat } from '../../engine/sheet/stat';
import { favourites } from './favourites';

function skills(count, method = { kind: 'bonus', sides: 20 }) {
  return Array.from({ length: count }, (_, value) => ({ id: `skill.${value}`, value, method }) as Stat);
}

function shown(stats, pinned: string[] = []) {
  return favourites(stats, pinned).map(({ value }) => value);
}

test('a short section is shown whole', () => {
  expect(shown(skills(15))).toHaveLength(15);
});

test('a long one shows what is pinned, made up to six with the best, in its own order', () => {
  expect(shown(skills(20), ['skill.2'])).toEqual([2, 15, 16, 17, 18, 19]);
});

test('where a number is rolled over, the lowest is the best', () => {
  expect(shown(skills(20, { kind: 'over', sides: 20 }))).toEqual([0, 1, 2, 3, 4, 5]);
});

test('every pin shows, even past six', () => {
  const pinned = skills(8).map(({ id }) => id);
  expect(shown(skills(20), pinned)).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
});
