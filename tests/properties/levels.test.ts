import { describe, expect, test } from 'vitest';
import { offhandReply } from '../../src/lib/dice/questions';
import { seededDie } from '../../src/lib/dice/random';
import { blankCharacter, levelOf, request } from '../../src/lib/engine';
import { isAtTopLevel } from '../../src/lib/engine/moves/growth';
import { play } from '../../src/lib/engine/play/run';
import { Sheet } from '../../src/lib/engine/sheet/sheet';
import { loadRulebook } from '../../src/lib/rules/load';
import { builtInRulebooks } from '../../src/lib/rules/sources';
import { everyNumberOf } from '../frozen/numbers';
import { arranged, finished, quickCharacter } from '../support/playing';
import { rulebookFor } from '../support/rulebooks';

const SEEDS = [1, 2, 3, 4, 5, 6];
const LEVELS = 4;
const LATE_CHOICES = ['train-skills', 'learn-due-spells', 'choose-feat', 'choose-weapon-groups'];

const rulebooks = await Promise.all([
  ...builtInRulebooks.map(loadRulebook),
  rulebookFor('commoners', { drop: ['commoner-start'] }).then((each) => ({ ...each, name: 'Adventurers' }))
]);

/** The same seed gives the same dice and choices. Trading a level in is not gaining one. */
function answering(seed, replies = {}) {
  const die = seededDie(seed);
  return (question) =>
    ({ path: 'keep', ...replies })[question.id] ??
    offhandReply(question.id === 'class' && seed % 2 ? { ...question, suggested: undefined } : question, die);
}

describe.each(rulebooks)('$name', (rulebook) => {
  const sheetOf = (character) => new Sheet(rulebook, character);
  const after = (character, move, answerer) =>
    finished(play(rulebook, character, move, [], answerer)).character;
  const down = (character) => after(character, request('level-down', {}));

  function whole(character) {
    const sheet = sheetOf(character);
    return {
      ...everyNumberOf(rulebook, character),
      known: character.spells.toSorted(),
      held: sheet.held.map(({ name }) => name).sort()
    };
  }

  /** Makes every choice that is due, each as a move of its own. */
  function chooseLate(character, answerer) {
    return LATE_CHOICES.reduce((soFar, move) => {
      const sheet = sheetOf(soFar);
      const offers = sheet.gather((rule) => rule.banners?.(sheet)).flatMap(({ offers = [] }) => offers);
      if (move !== 'train-skills' && !offers.some(({ request }) => request.move === move)) return soFar;
      const played = play(rulebook, soFar, { move }, [], answerer);
      return played.status === 'done' ? played.character : soFar;
    }, character);
  }

  /** Points that the level would ask for at once are left for later. */
  function up(character, seed) {
    const answerer = answering(seed);
    const later = (question) =>
      question.id === 'skills'
        ? Object.fromEntries(question.fields.map(({ id, value }) => [id, value]))
        : answerer(question);
    return chooseLate(after(character, request('level-up', {}), later), answerer);
  }

  /** Leaves each pool anywhere from nearly empty to full. */
  function worn(character, seed) {
    const die = seededDie(seed);
    return arranged(rulebook, character, (play) => {
      for (const { id, max, role, sums, steps } of play.sheet.pools) {
        if (!max || sums || steps) continue;
        play.character.pools[id] = role === 'health' ? die(max) : die(max) - 1;
      }
    });
  }

  function made(seed) {
    if (seed % 3 > 0) return quickCharacter(rulebook, seed);
    const copying = answering(seed, { level: 3 });
    return after(blankCharacter('paper', rulebook), request('create', { mode: 'paper' }), copying);
  }

  if (quickCharacter(rulebook).levels.length === 0) {
    test('a character with no levels can neither gain nor lose one', () => {
      for (const move of ['level-up', 'level-down'])
        expect(play(rulebook, quickCharacter(rulebook), { move }).status).toBe('refused');
    });
    return;
  }

  test.each(SEEDS)('up and down, and down and up, change nothing: seed %i', (seed) => {
    let character = chooseLate(made(seed), answering(seed));
    const start = levelOf(character);
    for (let step = 0; step < LEVELS && !isAtTopLevel(sheetOf(character)); step++) {
      const day = seed * 101 + step;
      const low = worn(character, day);
      const high = up(low, day);
      expect(whole(down(high))).toEqual(whole(low));

      character = worn(high, day + 50);
      expect(whole(up(down(character), day))).toEqual(whole(character));
    }
    expect(levelOf(character)).toBeGreaterThan(start);
  });
});
