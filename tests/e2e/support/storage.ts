import type { Page } from '@playwright/test';

export type Dump = Record<string, Record<string, unknown>[]>;

/** Every row of the app's database, read without the app's help. */
export function dumpDatabase(page: Page): Promise<Dump> {
  return page.evaluate(async () => {
    const opening = indexedDB.open('tankard');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const names = [...opening.result.objectStoreNames];
    const transaction = opening.result.transaction(names);
    const reads = names.map((name) => transaction.objectStore(name).getAll());
    await new Promise((resolve) => (transaction.oncomplete = resolve));
    opening.result.close();
    return Object.fromEntries(names.map((name, index) => [name, reads[index].result]));
  });
}

/** Writes rows straight into the app's database, which must exist already. */
export function loadDump(page: Page, dump: Dump): Promise<unknown> {
  return page.evaluate(async (dump) => {
    const opening = indexedDB.open('tankard');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const transaction = opening.result.transaction(Object.keys(dump), 'readwrite');
    for (const [name, rows] of Object.entries(dump))
      rows.forEach((row) => transaction.objectStore(name).put(row));
    await new Promise((resolve) => (transaction.oncomplete = resolve));
    opening.result.close();
  }, dump);
}

/** Takes a character out of the database without the app's knowing. */
export function loseCharacter(page: Page, id: string): Promise<unknown> {
  return page.evaluate(async (id) => {
    const opening = indexedDB.open('tankard');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const transaction = opening.result.transaction(['records', 'summaries'], 'readwrite');
    transaction.objectStore('records').delete(['character', id]);
    transaction.objectStore('summaries').delete(id);
    await new Promise((resolve) => (transaction.oncomplete = resolve));
    opening.result.close();
  }, id);
}

export const FAULTS = ['a full disk', 'an aborted transaction', 'a dropped connection'] as const;

/** Makes the page's nth write from now on fail. */
export async function failWrite(page: Page, nth: number, fault: (typeof FAULTS)[number]) {
  const armed = await page.evaluateHandle(
    ({ nth, fault }) => {
      const store = IDBObjectStore.prototype;
      const originals = { add: store.add, put: store.put, delete: store.delete };
      const state = { count: 0, lift: () => Object.assign(store, originals) };
      const firstWrites = new WeakMap();
      for (const [name, original] of Object.entries(originals)) {
        store[name] = function (...args) {
          // The roster refreshes its summaries by itself afterwards, which is no part of the action.
          if (!firstWrites.has(this.transaction)) firstWrites.set(this.transaction, this.name);
          if (firstWrites.get(this.transaction) === 'summaries') return original.apply(this, args);
          if (++state.count !== nth) return original.apply(this, args);
          if (fault === 'a full disk') throw new DOMException('Full', 'QuotaExceededError');
          if (fault === 'a dropped connection') {
            this.transaction.db.close();
            throw new DOMException('Connection to Indexed Database server lost', 'UnknownError');
          }
          const request = original.apply(this, args);
          this.transaction.abort();
          return request;
        };
      }
      return state;
    },
    { nth, fault }
  );
  return {
    met: () => armed.evaluate((state, nth) => state.count >= nth, nth),
    lift: () => armed.evaluate((state) => void state.lift())
  };
}
