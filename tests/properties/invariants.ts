import * as v from 'valibot';
import { expect } from 'vitest';
import { seededDie } from '../../src/lib/dice/random';
import { CharacterSchema, damageInWords } from '../../src/lib/engine';
import { amend, play, redo, undo } from '../../src/lib/engine/play/run';
import { labelOf } from '../../src/lib/engine/sheet/effects';
import * as layout from '../../src/lib/engine/sheet/layout';
import { Sheet } from '../../src/lib/engine/sheet/sheet';
import { finished } from '../support/playing';
import { randomPlayer } from './random-play';

const stored = (value) =>
  JSON.stringify(value, (_, each) =>
    each?.constructor === Object ? Object.fromEntries(Object.entries(each).sort()) : each
  );

/** As they would be stored. Keys are nearly always in the same order, and sorting them is slow. */
function expectSame(actual, expected, what) {
  if (JSON.stringify(actual) !== JSON.stringify(expected))
    expect(stored(actual), what).toBe(stored(expected));
}

const NONSENSE = /NaN|undefined|Infinity|\[object|not a value that the sheet can hold/;

/** Reads all that the screens read. */
function expectSoundSheet(sheet) {
  const words = [
    sheet.title,
    ...sheet.stats.flatMap((stat) => [stat.shown, stat.caption?.(sheet)]),
    ...sheet.pools.flatMap((pool) => [pool.shown, pool.shownMax]),
    ...sheet.attacks.flatMap((attack) => [attack.name, ...attack.notes, damageInWords(attack, sheet)]),
    ...sheet.held.map((held) => labelOf(held, sheet)),
    ...sheet.spells.slice(0, 5).map((spell) => layout.spellPriceOf(spell, sheet)?.text),
    ...layout.bannersOf(sheet).flatMap(({ title, text, figure }) => [title, text, figure]),
    ...layout.remindersOf(sheet)
  ];
  expect(words.join('\n')).not.toMatch(NONSENSE);
  expect(sheet.pools.filter(({ id, max }) => sheet.character.pools[id] > (max ?? Infinity))).toEqual([]);
  const ids = [...sheet.character.items, ...sheet.character.effects].map(({ id }) => id);
  expect(new Set(ids).size).toBe(ids.length);
}

function expectSoundEntry(before, { character, entry }) {
  expect(v.safeParse(CharacterSchema, JSON.parse(JSON.stringify(character))).issues).toBeUndefined();
  expect(entry.summary).not.toBe('');
  expect(entry.lines.flatMap(({ text, detail, badge }) => [text, detail, badge]).join('\n')).not.toMatch(
    NONSENSE
  );
  const kept = structuredClone(entry);
  expectSame(undo(character, kept), before, 'Undo');
  expectSame(redo(before, kept), character, 'Redo');
}

/** A game in which moves are refused keeps every invariant, so no run may complete less than this. */
const LEAST_SHARE = 0.5;

/**
 * Makes a character and plays random moves. No move throws or leaves an invalid character; undo and redo are
 * exact; and the recorded answers alone give the same character and journal. Gives the last character, and the
 * id of each move that was completed.
 */
export function playAtRandom(rulebook, seed, { moves = 40, start } = {}) {
  const die = seededDie(seed);
  const player = randomPlayer(die);
  const completed = [];
  let character = start ?? finished(player.create(rulebook)).character;
  let sheet, last;
  for (let count = 0; count < moves; count++) {
    if (sheet?.character !== character) expectSoundSheet((sheet = new Sheet(rulebook, character)));
    const amendment = last && die(3) === 1 ? player.one(layout.amendmentsTo(last, sheet))?.[0] : undefined;
    const request = amendment ? undefined : player.nextRequest(sheet, last);
    const attempt = (answers, answerer) =>
      amendment
        ? amend(rulebook, character, last, amendment, answers, answerer)
        : play(rulebook, character, request, answers, answerer);
    try {
      const played = attempt([], player.answerer);
      if (played.status === 'refused') {
        expect(played.reason).not.toMatch(NONSENSE);
        continue;
      }
      expectSoundEntry(character, finished(played));
      const again = finished(attempt(amendment ? played.answers : played.entry.answers));
      expectSame([again.character, again.entry.lines], [played.character, played.entry.lines], 'Replay');
      completed.push(amendment ?? request.move);
      ({ character, entry: last } = played);
    } catch (error) {
      error.message = `Seed ${seed}, move ${count + 1}, ${amendment ?? JSON.stringify(request)}: ${error.message}`;
      throw error;
    }
  }
  expect(completed.length / moves, `Seed ${seed}, share completed`).toBeGreaterThanOrEqual(LEAST_SHARE);
  return { character, completed };
}

/** PROPERTY_RUNS raises the number of seeds, for a longer search. */
export function seeds(count) {
  return Array.from({ length: Number(process.env.PROPERTY_RUNS ?? count) }, (_, index) => index + 1);
}
