import { noteConnection } from './connection';
import { asStoreError } from './errors';
import { admit, unlessDamaged, type Shape } from './format';
import { DATABASE_NAME, DATABASE_VERSION, TABLES } from './layout';
import type { SettingRow } from './rows';

/* The few reads that showing a sheet takes, in plain IndexedDB, so that the app opens without loading Dexie. */

/** Dexie numbers its versions in tenths. */
const NATIVE_VERSION = DATABASE_VERSION * 10;

let connection: Promise<IDBDatabase> | undefined;

export function resultOf<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = (): void => resolve(request.result);
    request.onerror = (): void => reject(request.error);
  });
}

/** Several reads that see one state. Await only `resultOf` inside, and never call it from a Dexie transaction. */
export async function peek<Result>(work: (transaction: IDBTransaction) => Promise<Result>): Promise<Result> {
  try {
    const database = await (connection ??= connect());
    const result = await work(database.transaction(Object.keys(TABLES)));
    noteConnection('worked');
    return result;
  } catch (error) {
    // iOS drops the connection in the background, so the next attempt opens a new one.
    disconnect();
    if (error instanceof DOMException) noteConnection('lost');
    throw asStoreError(error);
  }
}

/** A setting's value, or nothing if none is stored or the stored one is damaged. */
export async function peekAtSetting<Value>(shape: Shape<Value>): Promise<Value | undefined> {
  const row = await peek((transaction) =>
    resultOf<SettingRow | undefined>(transaction.objectStore('settings').get(shape.name))
  );
  return row && unlessDamaged(() => admit(shape, row.value, row.format));
}

async function connect(): Promise<IDBDatabase> {
  const database = (await openIfCurrent()) ?? (await openThroughDexie());
  database.onversionchange = disconnect;
  database.onclose = disconnect;
  return database;
}

function disconnect(): void {
  connection?.then(
    (database) => database.close(),
    () => undefined
  );
  connection = undefined;
}

async function openIfCurrent(): Promise<IDBDatabase | undefined> {
  const request = indexedDB.open(DATABASE_NAME);
  // There is no database yet, and opening would leave an empty one.
  request.onupgradeneeded = (): void => request.transaction?.abort();
  const database = await resultOf(request).catch(() => undefined);
  if (database && database.version >= NATIVE_VERSION) return database;
  database?.close();
}

/** Only Dexie makes the database, or brings its tables up to date. */
async function openThroughDexie(): Promise<IDBDatabase> {
  const { read } = await import('./database');
  await read(async () => undefined);
  return await resultOf(indexedDB.open(DATABASE_NAME));
}
