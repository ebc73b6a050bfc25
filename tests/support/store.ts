import { appDice } from '../../src/lib/dice/asking';
import { seededDie } from '../../src/lib/dice/random';
import { blankCharacter, request } from '../../src/lib/engine';
import { play } from '../../src/lib/engine/play/run';
import { builtInRulebooks } from '../../src/lib/rules/sources';
import { openCharacter } from '../../src/lib/store/characters';
import { commit } from '../../src/lib/store/commit';
import { database } from '../../src/lib/store/database';
import { newId } from '../../src/lib/store/ids';
import { rulebookFor } from '../../src/lib/store/rulebooks';
import { finished } from './playing';

export const rulebook = await rulebookFor(builtInRulebooks[0]);

export async function emptyStore() {
  await Promise.all(database.tables.map((table) => table.clear()));
}

/** Every row of every table, to show that nothing has changed. */
export async function dump() {
  return Object.fromEntries(
    await Promise.all(database.tables.map(async (table) => [table.name, await table.toArray()]))
  );
}

export function making(id, book = rulebook, args = {}) {
  const quick = request('create', { mode: 'quick', ...args });
  return {
    rulebook: book,
    ...finished(play(book, blankCharacter(id, book), quick, [], appDice(seededDie(1))))
  };
}

export async function created(id = newId(), book = rulebook, args = {}) {
  return (await commit(newId(), [making(id, book, args)]))[0];
}

export function changeTo(stored, move) {
  return { rulebook, base: stored, ...finished(play(rulebook, stored.character, move)) };
}

export const note = (text) => request('write-note', { text });
export const notesOf = (stored) => stored.character.notes.map(({ text }) => text);

export async function noted(id, text) {
  return (await commit(newId(), [changeTo(await openCharacter(id), note(text))]))[0];
}

/** Makes the nth write from now on fail as a full disk does. `failed` says whether there were that many. */
export function failWrite(nth) {
  const prototype = IDBObjectStore.prototype;
  const originals = { add: prototype.add, put: prototype.put, delete: prototype.delete };
  const fault = { failed: false, lift: () => Object.assign(prototype, originals) };
  let count = 0;
  for (const [name, original] of Object.entries(originals)) {
    prototype[name] = function (...args) {
      if (++count !== nth) return original.apply(this, args);
      fault.failed = true;
      throw new DOMException('Full', 'QuotaExceededError');
    };
  }
  return fault;
}
