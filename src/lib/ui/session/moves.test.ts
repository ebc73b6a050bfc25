import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { rulebookFor } from '../../../../tests/support/rulebooks';
import { created, emptyStore, note, noted, notesOf } from '../../../../tests/support/store';
import { request } from '../../engine';
import { Sheet } from '../../engine/sheet/sheet';
import { openCharacter } from '../../store/characters';
import { database } from '../../store/database';
import { hiring } from '../retainers/steps';
import { habit } from './habit.svelte';
import { playMoves, reverseMove, runner } from './moves';

// The hiring's module can also change the page, which nothing here does.
vi.mock('$app/navigation', () => ({}));
vi.mock('$app/paths', () => ({}));

const rulebook = await rulebookFor('eremus');

/** A page that shows one character, and takes what it is given without reading the store. */
function screenOf(first) {
  const show = (stored) => (screen.opened = { stored, sheet: new Sheet(rulebook, stored.character) });
  const characterId = first.character.id;
  const screen = {
    showSaved: async (saved) => void show(saved.find(({ character }) => character.id === characterId)),
    play: (asked) => playMoves([{ characterId, request: asked }], screen),
    reverse: (direction) =>
      reverseMove({ direction, characterId, moveId: screen.opened.stored[direction].id }, screen)
  };
  show(first);
  return screen;
}

async function expectAsStored(...given) {
  expect(runner.refusal).toBeUndefined();
  for (const stored of given) {
    // A move just saved stands as both `undo` and `last`, where its patches are spare.
    const last = { ...stored.last, patches: undefined, inverse: undefined };
    expect({ ...stored, last }).toEqual(await openCharacter(stored.character.id));
  }
}

let screen;

beforeEach(async () => {
  vi.stubGlobal('navigator', {});
  vi.stubGlobal('reportError', console.error);
  await emptyStore();
  await habit.load();
  screen = screenOf(await created('a', rulebook));
});
afterEach(() => {
  vi.restoreAllMocks();
  database.close({ disableAutoOpen: false });
  vi.unstubAllGlobals();
});

describe('one write transaction, and no other, is made by', () => {
  async function transactionsOf(work) {
    const opened = vi.spyOn(IDBDatabase.prototype, 'transaction');
    // Dexie takes hold of that method as it connects.
    database.close({ disableAutoOpen: false });
    await database.open();
    opened.mockClear();
    await work();
    expect(runner.refusal).toBeUndefined();
    return opened.mock.calls.map(([, mode]) => mode);
  }

  test.each([request('roll', { stat: 'save.poison' }), request('heal', { amount: 1 }), note('One')])(
    'a tap on $move',
    async (asked) => {
      expect(await transactionsOf(() => screen.play(asked))).toEqual(['readwrite']);
      expect(screen.opened.stored.last.request).toEqual(asked);
    }
  );

  test('Undo, and Redo', async () => {
    await screen.play(note('One'));
    expect(await transactionsOf(() => screen.reverse('undo'))).toEqual(['readwrite']);
    expect(notesOf(screen.opened.stored)).toEqual([]);
    expect(await transactionsOf(() => screen.reverse('redo'))).toEqual(['readwrite']);
    expect(notesOf(screen.opened.stored)).toEqual(['One']);
  });

  test('each of several taps in a row', async () => {
    const taps = () => Promise.all(['One', 'Two', 'Three'].map((text) => screen.play(note(text))));
    expect(await transactionsOf(taps)).toEqual(Array(3).fill('readwrite'));
    expect(notesOf(screen.opened.stored)).toEqual(['One', 'Two', 'Three']);
  });
});

describe('what is shown without a read is what a read gives', () => {
  async function step(direction) {
    await screen.reverse(direction);
    await expectAsStored(screen.opened.stored);
  }

  test('for one character, to each end of its history and on a new branch', async () => {
    await expectAsStored(screen.opened.stored);
    for (const asked of [note('One'), request('attack', {}), request('wait', { turns: 1 })])
      await expectAsStored(...(await screen.play(asked)));
    for (const direction of ['undo', 'undo', 'undo', 'redo', 'redo', 'redo', 'undo']) await step(direction);
    await expectAsStored(...(await screen.play(note('Two'))));
    await step('undo');
  });

  test('for a move that another tab has overtaken', async () => {
    await noted('a', 'Other tab');
    await expectAsStored(...(await screen.play(note('This tab'))));
    expect(notesOf(screen.opened.stored)).toEqual(['Other tab', 'This tab']);
  });

  test('for a company that passes time, and its Undo and Redo', async () => {
    await Promise.all(['b', 'c'].map((id) => created(id, rulebook)));
    const ids = ['a', 'b', 'c'];
    const clocks = () => Promise.all(ids.map(async (id) => (await openCharacter(id)).character.clock));
    const before = await clocks();
    const moves = ids.map((characterId) => ({ characterId, request: request('wait', { turns: 1 }) }));
    const saved = await playMoves(moves, screen);
    expect(saved).toHaveLength(3);
    await expectAsStored(...saved);
    await step('undo');
    expect(await clocks()).toEqual(before);
    await step('redo');
    expect(await clocks()).toEqual(before.map((clock) => clock + 600));
  });

  test('for a hiring, whose Undo bins the retainer and ends what Redo can reach', async () => {
    await screen.play(note('Before'));
    const [retainer, master] = await playMoves(hiring(screen.opened.sheet, []), screen);
    expect(retainer.character.retainer.master).toBe('a');
    await expectAsStored(retainer, master);
    await screen.play(note('After'));
    await step('undo');
    await step('undo');
    expect(await openCharacter(retainer.character.id)).toBeUndefined();
    expect(screen.opened.stored.redo).toBeUndefined();
    await step('undo');
    await step('redo');
    expect(notesOf(screen.opened.stored)).toEqual(['Before']);
  });
});
