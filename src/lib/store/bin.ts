import * as v from 'valibot';
import { allKinds, kindNamed } from './all-kinds';
import { writeBackup } from './backup-file';
import { database, read, write } from './database';
import { StoreError } from './errors';
import { soundValueOf } from './kind';
import { moveToBin, putBundle } from './record-rows';
import type { BinReason, BinRow } from './rows';

/** What to `watch`. */
export const bin = { name: 'bin' };

export interface BinItem {
  id: string;
  kind: string;
  title: string;
  reason: BinReason;
  binnedAt: number;
  /** Whether putting it back would send another copy to the bin. */
  replaces: boolean;
}

/** Newest first. Nothing leaves the bin by itself. */
export function listBin(): Promise<BinItem[]> {
  return read(async () => {
    const items = await Promise.all((await database.bin.toArray()).map(itemOf));
    return items.sort((first, second) => second.binnedAt - first.binnedAt);
  });
}

async function itemOf({ bundle, ...item }: BinRow): Promise<BinItem> {
  const { kind, id } = bundle.record;
  return { ...item, kind, replaces: (await database.records.get([kind, id])) !== undefined };
}

async function binRow(id: string): Promise<BinRow> {
  const row = await database.bin.get(id);
  if (!row) throw new StoreError('missing', 'That is no longer in the bin.');
  return row;
}

export function putBack(id: string): Promise<void> {
  return write([...allKinds.map((kind) => kind.name), bin.name], async () => {
    const { bundle } = await binRow(id);
    // It counts as a change, because a backup made while it was in the bin lacks it.
    const record = { ...bundle.record, changedAt: Date.now() };
    await putBundle(kindNamed(record.kind), { ...bundle, record });
    await database.bin.delete(id);
  });
}

export async function exportFromBin(id: string): Promise<string> {
  return writeBackup([(await read(() => binRow(id))).bundle]);
}

export function deleteForGood(ids: string[]): Promise<void> {
  return write([bin.name], () => database.bin.bulkDelete(ids));
}

export interface DamagedRecord {
  kind: string;
  id: string;
  /** Its name, if that much can still be read. */
  name?: string;
}

const namedSchema = v.object({ name: v.string() });

/** Damaged records stay where they are, out of every list, in case a later version can read them. */
export async function listDamaged(): Promise<DamagedRecord[]> {
  const rows = await read(() => database.records.toArray());
  return rows
    .filter((row) => soundValueOf(kindNamed(row.kind), row) === undefined)
    .map(({ kind, id, value }) => ({ kind, id, name: v.is(namedSchema, value) ? value.name : undefined }));
}

export function binDamaged({ kind, id }: DamagedRecord): Promise<void> {
  return write([kind, bin.name], async () => {
    const row = await database.records.get([kind, id]);
    if (row) await moveToBin(kindNamed(kind), row, 'damaged');
  });
}
