import * as v from 'valibot';
import { looksLikePack, RULES_AS_TEXT } from '../packs/text/recognise';
import { checksumOf } from './checksum';
import { StoreError } from './errors';
import { timeSchema } from './format';
import { currentFormat } from './migrations';
import type { Bundle, RecordRow } from './rows';

const MOST_BACKUP_BYTES = 100_000_000;
const OPENING = /\{[\s>]*"tankard"\s*:\s*"backup"/;

export interface Backup {
  madeAt: number;
  bundles: Bundle[];
}

const placeSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(1));

// Only what is needed to file a record. One that is damaged beyond this is set aside when it is restored.
const contentsSchema = v.object({
  madeAt: timeSchema,
  records: v.array(
    v.looseObject({
      kind: v.string(),
      id: v.string(),
      journal: v.optional(v.array(v.looseObject({ number: placeSchema, id: v.string() })), [])
    })
  )
});

export function writeBackup(bundles: Bundle[]): string {
  const records = bundles.map(({ record: { writer: _ours, ...record }, journal }) => ({
    ...record,
    journal: journal.length > 0 ? journal.map(({ characterId: _owner, ...entry }) => entry) : undefined
  }));
  const contents = { format: currentFormat(), madeAt: Date.now(), records };
  const text = JSON.stringify({ tankard: 'backup', checksum: checksumOf(contents), ...contents });
  // A backup that could not be restored would be worse than none.
  if (new Blob([text]).size <= MOST_BACKUP_BYTES) return text;
  throw new StoreError('refused', 'A backup holds 100 MB at most. Back up one character at a time.');
}

/** Refuses anything but a whole, unedited backup. Spacing, line ends and words around it do not count as edits. */
export function readBackup(text: string): Backup {
  if (text.length > MOST_BACKUP_BYTES) throw tooLarge();
  const { checksum, format, madeAt, records } = parseEnvelope(text.trim());
  if (typeof format === 'number' && format > currentFormat()) {
    throw new StoreError('newer', 'This backup was made by a newer Tankard. Update the app, then try again.');
  }
  const contents = v.safeParse(contentsSchema, { madeAt, records });
  if (checksum !== checksumOf({ format, madeAt, records }) || !contents.success) {
    throw new StoreError(
      'damaged',
      'This backup has been edited or damaged since it was made. Try another copy.'
    );
  }
  const bundles = contents.output.records.map(({ journal, ...record }) => ({
    record: record as unknown as RecordRow,
    journal: journal.map(({ number, id, format, value }) => ({
      characterId: record.id,
      number,
      id,
      format: format as number,
      value
    }))
  }));
  return { madeAt: contents.output.madeAt, bundles };
}

export async function readBackupFile(file: Blob): Promise<Backup> {
  if (file.size > MOST_BACKUP_BYTES) throw tooLarge();
  return readBackup(await file.text());
}

export function holdsBackup(text: string): boolean {
  return OPENING.test(text);
}

function parseEnvelope(text: string): Record<string, unknown> {
  if (text === '') throw new StoreError('damaged', 'That is empty. Try another copy of the backup.');
  const start = text.search(OPENING);
  if (start < 0 && looksLikePack(text)) throw new StoreError('refused', RULES_AS_TEXT);
  if (start < 0) {
    throw new StoreError('refused', 'That is not a Tankard backup. To open a shared code, choose Scan.');
  }
  try {
    // JSON needs no line ends, so those that a mail program adds can go, with its marks of quoting.
    return JSON.parse(leadingObject(text.slice(start).replace(/[\r\n]+(> ?)*/g, '')));
  } catch {
    throw new StoreError('damaged', 'This backup is cut short or damaged. Try another copy.');
  }
}

/** The text up to the brace that closes its first one. */
function leadingObject(text: string): string {
  let depth = 0;
  let quoted = false;
  for (let at = 0; at < text.length; at++) {
    const mark = text[at];
    if (mark === '\\') at++;
    else if (mark === '"') quoted = !quoted;
    else if (!quoted && mark === '{') depth++;
    else if (!quoted && mark === '}' && --depth === 0) return text.slice(0, at + 1);
  }
  return text;
}

function tooLarge(): StoreError {
  return new StoreError('refused', 'That is too large: a backup holds 100 MB at most.');
}
