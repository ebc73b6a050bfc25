import { allKinds, kindNamed } from './all-kinds';
import type { Backup } from './backup-file';
import { checksumOf } from './checksum';
import { database, read, write } from './database';
import { soundValueOf, type Kind } from './kind';
import { currentFormat } from './migrations';
import { addToBin, journalRows, putBundle, titleOf } from './record-rows';
import { compareRevisions } from './revisions';
import type { Bundle, RecordRow } from './rows';

/**
 * What a restore does with one record:
 * - `add`: this phone lacks it.
 * - `update`: the backup's copy is newer, and this phone's goes to the bin.
 * - `keep both`: each has changes that the other lacks, so the backup's is added as a twin.
 * - `pass over`: likewise, for a kind that has no twins; this phone's was changed last, so the backup's is binned.
 * - `keep newer` and `same`: nothing.
 * - `set aside`: the backup's copy is damaged, and goes to the bin.
 */
export type Outcome = 'add' | 'update' | 'keep both' | 'pass over' | 'keep newer' | 'same' | 'set aside';

export interface RestoreStep {
  kind: Kind<unknown>;
  title: string;
  outcome: Outcome;
  bundle: Bundle;
}

export function previewRestore(backup: Backup): Promise<RestoreStep[]> {
  return read(() => plan(backup));
}

/** Merges the whole backup or none of it. It plans afresh, since another tab may have played on. */
export function restore(backup: Backup): Promise<RestoreStep[]> {
  return write([...allKinds.map((kind) => kind.name), 'bin'], async () => {
    const steps = await plan(backup);
    // Dexie loses track of a transaction that awaits many times over without touching the database.
    for (const step of steps.filter(changesSomething)) await carryOut(step);
    return steps;
  });
}

function plan(backup: Backup): Promise<RestoreStep[]> {
  return Promise.all(backup.bundles.map((bundle) => planStep(kindNamed(bundle.record.kind), bundle)));
}

async function planStep(kind: Kind<unknown>, bundle: Bundle): Promise<RestoreStep> {
  const ours = await database.records.get([kind.name, bundle.record.id]);
  const step = { kind, bundle, title: titleOf(kind, bundle.record) };
  const value = soundValueOf(kind, bundle.record);
  if (value === undefined) return { ...step, outcome: 'set aside' };
  if (!ours) return { ...step, outcome: 'add' };
  const ourValue = soundValueOf(kind, ours);
  if (ourValue === undefined) return { ...step, outcome: 'update' };
  if (!kind.journalled && JSON.stringify(value) === JSON.stringify(ourValue))
    return { ...step, outcome: 'same' };

  if (kind.immutable) return { ...step, outcome: 'pass over' };

  switch (compareRevisions(bundle.record.revisions, ours.revisions)) {
    case 'newer':
      return { ...step, outcome: 'update' };
    case 'older':
      return { ...step, outcome: 'keep newer' };
    case 'same':
      // A character that came by code has no journal, and the backup can give it back.
      return {
        ...step,
        outcome: bundle.journal.length > (await journalLength(kind, ours)) ? 'update' : 'same'
      };
    case 'diverged':
      return planFork(step, value, ours);
  }
}

async function journalLength(kind: Kind<unknown>, row: RecordRow): Promise<number> {
  return kind.journalled ? await journalRows(row.id).count() : 0;
}

async function planFork(
  step: Omit<RestoreStep, 'outcome'>,
  value: unknown,
  ours: RecordRow
): Promise<RestoreStep> {
  const { kind, bundle } = step;
  if (!kind.copyOf)
    return { ...step, outcome: bundle.record.changedAt > ours.changedAt ? 'update' : 'pass over' };
  // The twin's id follows from the backup, so restoring it again makes no third copy.
  const id = checksumOf([bundle.record.id, bundle.record.revisions]);
  if (await database.records.get([kind.name, id])) return { ...step, outcome: 'same' };
  const record = { ...bundle.record, id, format: currentFormat(), value: kind.copyOf(value, id) };
  const journal = bundle.journal.map((entry) => ({ ...entry, characterId: id }));
  return { ...step, outcome: 'keep both', bundle: { record, journal } };
}

export function changesSomething({ outcome }: RestoreStep): boolean {
  return outcome !== 'same' && outcome !== 'keep newer';
}

function carryOut({ kind, outcome, bundle }: RestoreStep): Promise<void> {
  if (outcome === 'pass over') return addToBin(kind, bundle, 'passed over');
  if (outcome === 'set aside') return addToBin(kind, bundle, 'damaged');
  return putBundle(kind, bundle);
}
