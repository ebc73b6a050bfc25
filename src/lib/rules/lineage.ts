import type { RulebookRef } from '../engine';

/**
 * The revisions of one rulebook are a family. Each has an id of its own, "<family>.<stamp>", so two phones
 * that edit the same revision never give one id two meanings. A built-in rulebook is a family of one.
 */

export function familyOf(id: string): string {
  return id.split('.')[0] ?? id;
}

/** "rival" is another edit with the same revision number, made on another phone. */
export type Standing = 'same' | 'older' | 'newer' | 'rival' | 'unrelated';

export function standingOf(one: RulebookRef, other: RulebookRef): Standing {
  if (familyOf(one.id) !== familyOf(other.id)) return 'unrelated';
  if (one.revision !== other.revision) return one.revision < other.revision ? 'older' : 'newer';
  return one.id === other.id ? 'same' : 'rival';
}

/** The stored revisions of this id's family, newest first. */
export function revisionsOf<T extends RulebookRef>(id: string, rulebooks: readonly T[]): T[] {
  return rulebooks
    .filter((each) => familyOf(each.id) === familyOf(id))
    .sort((first, second) => second.revision - first.revision);
}

export function newestOfEach<T extends RulebookRef>(rulebooks: readonly T[]): T[] {
  return rulebooks.filter((each) => revisionsOf(each.id, rulebooks)[0] === each);
}

export const STAMP_LENGTH = 6;

/** The id and number of the family's next revision. `stamp` must be random. */
export function nextRevision(id: string, stored: readonly RulebookRef[], stamp: string): RulebookRef {
  return { id: `${familyOf(id)}.${stamp}`, revision: (revisionsOf(id, stored)[0]?.revision ?? 0) + 1 };
}
