import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../src/lib/engine';
import { play } from '../../src/lib/engine/play/run';
import { labelOf } from '../../src/lib/engine/sheet/effects';
import { Sheet } from '../../src/lib/engine/sheet/sheet';
import { finished, scripted } from '../support/playing';
import { rulebookFor } from '../support/rulebooks';
import { characterFrom } from './runner/pc';

const eremus = await rulebookFor('eremus');

/** A magic-user with an effect as format 1 stores it. */
function storedWith(effect, sp = 24) {
  return {
    ...characterFrom(eremus, { class: 'magic-user', level: 6, sp }),
    effects: [{ id: 90, ...effect }]
  };
}

function after(character, move, args) {
  return new Sheet(eremus, finished(play(eremus, character, { move, args }, [], scripted())).character);
}

test('R27 a hangover from format 1 returns the points that it held back', () => {
  const character = storedWith({ rule: 'drinking', condition: 'hungover', left: HOUR }, 10);
  expect(after(character, 'wait', { hours: 1 }).value('sp')).toBe(22);
});

test('R28 a recovery from format 1 keeps its progress, and goes on only in bed', () => {
  const character = storedWith({
    rule: 'bleeding-out',
    condition: 'recovering',
    left: 1.5 * DAY,
    rest: true
  });
  const slept = after(character, 'rest', { nights: 9 });
  expect(slept.held.map((held) => labelOf(held, slept))).toEqual(['Recovering · 2 days in bed']);
  expect(after(slept.character, 'rest', { days: 2 }).has('recovering')).toBe(false);
});
