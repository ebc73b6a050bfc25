import * as v from 'valibot';
import { expect } from 'vitest';
import { seededDie } from '../../src/lib/dice/random';
import { CharacterSchema, damageInWords } from '../../src/lib/engine';
import { amend, play, redo, undo } from '../../src/lib/engine/play/run';
import { assemble } from '../../src/lib/engine/assemble';
import { labelOf } from '../../src/lib/engine/sheet/effects';
import * as layout from '../../src/lib/engine/sheet/layout';
import { Sheet } from '../../src/lib/engine/sheet/sheet';
import { finished } from '../support/playing';
import { randomPlayer } from './random-play';

const stored = (value) =>
  JSON.stringify(value, (_, each) =>
    each?.constructor === Object ? Object.fromEntries(Object.entries(each).sort()) : each
  );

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
  expect(stored(undo(character, kept))).toBe(stored(before));
  expect(stored(redo(before, kept))).toBe(stored(character));
}

/**
 * Makes a character and plays random moves. No move throws or leaves an invalid character; undo and redo are
 * exact; and the recorded answers alone, under the rules in another order, give the same character.
 */
export function playAtRandom(rulebook, seed, { moves = 40, start } = {}) {
  const die = seededDie(seed);
  const player = randomPlayer(die);
  const shuffled = rulebook.rules
    .map((rule) => [die(1000), rule])
    .sort(([one], [other]) => one - other)
    .map(([, rule]) => rule);
  const reordered = { ...rulebook, ...assemble(rulebook, rulebook.game, shuffled) };

  let character = start ?? finished(player.create(rulebook)).character;
  let last;
  for (let count = 0; count < moves; count++) {
    const sheet = new Sheet(rulebook, character);
    expectSoundSheet(sheet);
    const amendment = last && die(3) === 1 ? player.one(layout.amendmentsTo(last, sheet))?.[0] : undefined;
    const request = amendment ? undefined : player.nextRequest(sheet, last);
    try {
      const played = amendment
        ? amend(rulebook, character, last, amendment, [], player.answerer)
        : play(rulebook, character, request, [], player.answerer);
      if (played.status === 'refused') {
        expect(played.reason).not.toMatch(NONSENSE);
        continue;
      }
      expectSoundEntry(character, finished(played));
      if (request)
        expect(stored(finished(play(reordered, character, request, played.entry.answers)).character)).toBe(
          stored(played.character)
        );
      ({ character, entry: last } = played);
    } catch (error) {
      error.message = `Seed ${seed}, move ${count + 1}, ${amendment ?? JSON.stringify(request)}: ${error.message}`;
      throw error;
    }
  }
  return character;
}

/** PROPERTY_RUNS raises the number of seeds, for a longer search. */
export function seeds(count) {
  return Array.from({ length: Number(process.env.PROPERTY_RUNS ?? count) }, (_, index) => index + 1);
}
