import { expect, test } from 'vitest';
import { describeFormula, FormulaError, formulaFault, parseFormula } from '../../src/lib/dice/formula';
import { seededDie } from '../../src/lib/dice/random';
import { rollFormula } from '../../src/lib/dice/roll';
import { request } from '../../src/lib/engine';
import { play } from '../../src/lib/engine/play/run';
import { loadRulebook } from '../../src/lib/rules/load';
import { readRulebookText, rulebookText } from '../../src/lib/rules/rulebook-text';
import { imported } from '../support/own-games';
import { MANUAL, SMALL_CAIRN } from '../support/pack-samples';
import { finished, quickCharacter, scripted } from '../support/playing';
import { playAtRandom, seeds } from './invariants';

const OF_FORMULAS =
  `0 1 6 20 1,000 99999999999 d d6 d% d66 ! kh kl dl ro cs < <= = != > + - * x / ( ( ) ) , min( max( if(
  and or not level hp.max has.x grit( . _ é 孫`.split(/\s+/);
const OF_YAML = [
  ...OF_FORMULAS,
  ...`: - [ ] { } " ' “ ” # &a *a ! | > ? --- % @ \\ __proto__ constructor toString yes game name steps`.split(
    ' '
  ),
  ...[': ', '- ', '\n', '\n  ', '\t', ' ']
];
const GAMES = [SMALL_CAIRN, MANUAL.Lantern, MANUAL.Cinders, MANUAL['Border Reivers']];

const one = (things, die) => things[die(things.length) - 1];
const noise = (pieces, most, die) => Array.from({ length: die(most) }, () => one(pieces, die)).join('');

/** One slip: a word or a number for another, a line lost, doubled or moved, or a stray sign. */
function mutated(text, die) {
  const lines = text.split('\n');
  const at = die(lines.length) - 1;
  const swap = (pattern, others) => {
    const { 0: word, index } = one([...text.matchAll(pattern)], die);
    return text.slice(0, index) + one(others, die) + text.slice(index + word.length);
  };
  return one(
    [
      () => swap(/[a-z][a-z.]+/g, text.match(/[a-z][a-z.]+/g)),
      () => swap(/\b\d[\dd]*/g, ['0', '-1', '1/0', '999999999', '1000d6', '1d0', 'hp', 'level', '0.5', '']),
      () => swap(/[\w.]+|./g, OF_YAML),
      () => lines.toSpliced(at, 1).join('\n'),
      () => lines.toSpliced(at, 0, one(lines, die)).join('\n')
    ],
    die
  )();
}

/** Gives whether the text made a rulebook. A `veteran` of the game as it was follows it too. */
async function expectFaultsOrPlay(text, seed, veteran) {
  try {
    const { faults, data, packs } = await readRulebookText(text);
    for (const { line, message } of faults) {
      expect(line).toBeGreaterThan(0);
      expect(line).toBeLessThanOrEqual(text.split('\n').length);
      expect(message).not.toMatch(/undefined|\[object|NaN/);
    }
    expect(faults.length > 0 || packs !== undefined || data !== undefined).toBe(true);
    if (!data) return false;
    const rulebook = await loadRulebook(data);
    const adopt = () =>
      finished(play(rulebook, veteran, request('adopt', { had: [] }), [], scripted())).character;
    playAtRandom(rulebook, seed, {
      moves: 12,
      start: veteran && seed % 2 ? adopt() : quickCharacter(rulebook)
    });
    expect(await imported(await rulebookText(data))).toEqual(data);
    return true;
  } catch (error) {
    error.message += `\nSeed ${seed}:\n${text}`;
    throw error;
  }
}

test('any formula is refused with a reason, or rolls a whole number and reads back the same', () => {
  const read = seeds(20_000).filter((seed) => {
    const die = seededDie(seed);
    const text = noise(OF_FORMULAS, 7, die);
    if (formulaFault(text)) return false;
    const written = describeFormula(parseFormula(text));
    expect(describeFormula(parseFormula(written)), text).toBe(written);
    try {
      expect(rollFormula(text, die, () => 3).total, text).toSatisfy(Number.isSafeInteger);
    } catch (error) {
      if (!(error instanceof FormulaError)) throw error;
    }
    return true;
  });
  expect(read.length).toBeGreaterThan(seeds(20_000).length / 20);
});

test('a game with slips in it gets faults with lines, or can be played', async () => {
  const veterans = await Promise.all(
    GAMES.map(async (text) => quickCharacter(await loadRulebook(await imported(text))))
  );
  let played = 0;
  for (const seed of seeds(120)) {
    const die = seededDie(seed);
    const place = die(GAMES.length) - 1;
    const once = mutated(GAMES[place], die);
    played += Number(
      await expectFaultsOrPlay(die(2) === 1 ? once : mutated(once, die), seed, veterans[place])
    );
  }
  expect(played).toBeGreaterThan(seeds(120).length / 10);
});

test('so does noise', async () => {
  for (const seed of seeds(1000)) {
    const die = seededDie(seed);
    await expectFaultsOrPlay(
      one(['', 'game:\n', 'game:\nmove m:\n  - '], die) + noise(OF_YAML, 20, die),
      seed
    );
  }
});
