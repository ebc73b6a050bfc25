import { dump, emptyStore } from '../../../tests/support/store';
import { inflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { beforeEach, describe, expect, test } from 'vitest';
import { randomPlayer } from '../../../tests/properties/random-play';
import { recruit, veteran } from '../../../tests/support/veteran';
import { seededDie } from '../dice/random';
import { request } from '../engine';
import { preview } from '../engine/play/preview';
import { play } from '../engine/play/run';
import { Sheet } from '../engine/sheet/sheet';
import { faultIn } from '../engine/validity';
import { builtInRulebooks } from '../rules/sources';
import { openCharacter } from '../store/characters';
import { StoreError } from '../store/errors';
import { rulebookFor } from '../store/rulebooks';
import { Collector } from './collector';
import { CodeError } from './errors';
import { frameCount, readFrame, toFrames } from './frames';
import { firstParty, openShownParty, scanInto } from '../party/parties';
import { pack, unpack } from './parcel';
import { packPayload, unpackPayload } from './payload';
import { restoreCopy } from './restoring';
import { soundSheet } from './sheets';
import { lengthen, shorten } from './shorthand';

const rulebooks = await Promise.all(builtInRulebooks.map(rulebookFor));
const revisions = { abcde: 7 };
const codeOf = (character) => packPayload({ kind: 'characters', copies: [{ character, revisions }] });

function playedAtRandom(rulebook, seed) {
  const player = randomPlayer(seededDie(seed));
  let character = recruit(rulebook, seed);
  for (let move = 0; move < 15; move++) {
    const asked = player.nextRequest(new Sheet(rulebook, character));
    character = play(rulebook, character, asked, [], player.answerer).character ?? character;
  }
  return JSON.parse(JSON.stringify(character));
}

/** Every place in a JSON value, as a path. */
function pathsIn(value, path = []) {
  const inner = value instanceof Object ? Object.entries(value) : [];
  return inner.flatMap(([key, each]) => [[...path, key], ...pathsIn(each, [...path, key])]);
}

const ODD_VALUES = [
  undefined,
  null,
  -1,
  0,
  0.5,
  1e9,
  1e300,
  '',
  'dead',
  '__proto__',
  '1d',
  true,
  [],
  {},
  [{}]
];

/** The value with a few of its parts replaced or removed. */
function mutations(value) {
  const change = fc.tuple(
    fc.constantFrom(...pathsIn(value)),
    fc.oneof(fc.constantFrom(...ODD_VALUES), fc.jsonValue({ maxDepth: 1 }))
  );
  return fc.array(change, { minLength: 1, maxLength: 2 }).map((changes) => {
    const changed = structuredClone(value);
    for (const [path, odd] of changes) {
      const parent = path.slice(0, -1).reduce((outer, key) => outer?.[key], changed);
      if (parent instanceof Object) parent[path.at(-1)] = structuredClone(odd);
    }
    return changed;
  });
}

beforeEach(emptyStore);

describe.each(rulebooks)('$name', (rulebook) => {
  test('a played character with a name in any script comes through its frames unchanged', async () => {
    const names = fc.oneof(
      fc.string({ unit: 'binary', minLength: 1 }),
      fc.string({ unit: 'grapheme', minLength: 1 }),
      fc.constantFrom('孫悟空', 'سندباد', 'Добрыня', '\u0003","id":')
    );
    await fc.assert(
      fc.asyncProperty(fc.nat(), names, async (seed, name) => {
        const character = { ...playedAtRandom(rulebook, seed), name };
        const collector = new Collector();
        const collected = toFrames(await codeOf(character))
          .toReversed()
          .map((frame) => collector.add(readFrame(frame)));
        const { copies } = await unpackPayload(collected.at(-1).parcel);
        expect(copies).toEqual([{ character: { ...character, notes: [] }, revisions }]);
        expect(soundSheet(rulebook, { ...character, name: 'Sound' })).toBeDefined();
      }),
      { seed: 6, numRuns: 6 }
    );
  });

  test('a new character takes one frame, and one of level 5 at most two', async () => {
    for (const seed of [1, 2, 3, 4, 5]) expect(frameCount(await codeOf(recruit(rulebook, seed)))).toBe(1);
    expect(frameCount(await codeOf(veteran(rulebook, 1)))).toBeLessThanOrEqual(2);
  });

  test('a fuzzed character with a valid checksum is stored sound, or refused with nothing changed', async () => {
    const original = await unpack(await codeOf(playedAtRandom(rulebook, 1)));
    const outcomes = new Set();
    await fc.assert(
      fc.asyncProperty(mutations(original), async (fuzzed) => {
        await emptyStore();
        const before = await dump();
        let copies;
        try {
          ({ copies } = await unpackPayload(await pack(fuzzed)));
          await scanInto(firstParty(), copies);
        } catch (error) {
          expect(error instanceof CodeError || error instanceof StoreError, String(error)).toBe(true);
          expect(await dump()).toEqual(before);
          return void outcomes.add('refused');
        }
        const [{ sheet }] = (await openShownParty(firstParty())).seats;
        if (!sheet) return void (await expect(restoreCopy(copies[0])).rejects.toThrow('rulebook'));
        const { character } = await openCharacter(await restoreCopy(copies[0]));
        expect(preview(rulebook, character, request('rename', { name: 'Playable' })).refusal).toBeUndefined();
        outcomes.add('stored');
      }),
      { seed: 6, numRuns: 50 }
    );
    expect([...outcomes].sort()).toEqual(['refused', 'stored']);
  });

  test('a fuzzed hand-out with a valid checksum is refused, or leaves a valid character', async () => {
    const character = recruit(rulebook, 1);
    const portion = {
      to: character.id,
      xp: 100,
      coins: { [rulebook.game.standardCoin]: 5 },
      items: [
        { name: 'Ring', count: 1, modifiers: [{ to: 'ac', value: 1 }], weapon: { damage: '1d4', types: [] } }
      ],
      damage: 1,
      conditions: [{ id: 'stunned', name: 'Stunned', for: { rounds: 2 } }],
      awards: [{ id: 'a', kind: 'deed', data: { ability: 'str', pips: 2 } }],
      time: { span: { turns: 1 }, resting: true }
    };
    const original = { format: 1, handOut: { id: 'h', from: 'GM', portions: [portion] } };
    const outcomes = new Set();
    await fc.assert(
      fc.asyncProperty(mutations(original), async (fuzzed) => {
        const { handOut } = await unpackPayload(await pack(fuzzed)).catch((error) => {
          expect(error.fault, String(error)).toBeDefined();
          return {};
        });
        const played =
          handOut &&
          play(rulebook, character, request('receive', { handOut }), [], randomPlayer(seededDie(1)).answerer);
        outcomes.add(played?.status ?? 'refused');
        if (played?.status !== 'done') return;
        expect(faultIn(rulebook, played.character)).toBeUndefined();
        expect(soundSheet(rulebook, played.character)).toBeDefined();
      }),
      { seed: 6, numRuns: 60 }
    );
    expect([...outcomes].sort()).toEqual(['done', 'refused']);
  });
});

test('private notes, and fields that nobody has allowed, stay out of a code', async () => {
  const character = {
    ...recruit(rulebooks[0], 1),
    notes: [{ id: 99, text: 'I stole the idol' }],
    diary: 'Dear diary'
  };
  const carried = inflateRawSync((await codeOf(character)).body).toString();
  expect(carried).toContain(character.name);
  expect(carried).not.toMatch(/idol|diary/);
});

test('a code cannot bring notes of its own', async () => {
  const planted = { ...recruit(rulebooks[0], 1), notes: [{ id: 99, text: 'Planted' }] };
  const { copies } = await unpackPayload(await pack({ format: 2, characters: [[planted, revisions]] }));
  expect(copies[0].character.notes).toEqual([]);
});

test('a payload of a later format asks for an update, whatever its shape', async () => {
  await expect(unpackPayload(await pack({ format: 99, characters: 'new shape' }))).rejects.toThrow(
    'newer Tankard'
  );
});

test('shorthand is undone exactly, and cannot swell past its limit', () => {
  fc.assert(
    fc.property(fc.jsonValue({ stringUnit: 'binary' }), (value) => {
      const json = JSON.stringify({ id: 1, name: value, count: value });
      expect(lengthen(shorten(json), Infinity)).toBe(json);
    }),
    { seed: 6 }
  );
  expect(lengthen('\0'.repeat(100), 1000)).toBeUndefined();
});
