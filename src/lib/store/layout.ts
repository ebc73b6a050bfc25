export const DATABASE_NAME = 'tankard';
export const DATABASE_VERSION = 1;

export const BY_MASTER = 'value.retainer.master';
export const BY_BAND = 'value.band';
export const BY_ENTRY_ID = '[characterId+id]';

/** Each table's key and then its indexes, as Dexie writes them. */
export const TABLES = {
  records: `[kind+id], kind, changedAt, ${BY_MASTER}, ${BY_BAND}`,
  journal: `[characterId+number], ${BY_ENTRY_ID}`,
  histories: 'id',
  summaries: 'id',
  bin: 'id',
  settings: 'name'
};
