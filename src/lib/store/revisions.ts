import * as v from 'valibot';

/** How many changes each writer has made to a record. A count only rises. */
export type Revisions = Record<string, number>;

export const revisionsSchema = v.record(
  v.pipe(v.string(), v.maxLength(16)),
  v.pipe(v.number(), v.safeInteger(), v.minValue(1))
);

export type Standing = 'same' | 'older' | 'newer' | 'diverged';

/** How one copy of a record stands to another: `newer` means that `copy` holds all of `other`, and more. */
export function compareRevisions(copy: Revisions, other: Revisions): Standing {
  const ahead = hasChangesBeyond(copy, other);
  const behind = hasChangesBeyond(other, copy);
  if (ahead) return behind ? 'diverged' : 'newer';
  return behind ? 'older' : 'same';
}

function hasChangesBeyond(copy: Revisions, other: Revisions): boolean {
  return Object.entries(copy).some(([writer, count]) => count > (other[writer] ?? 0));
}

interface Copy {
  revisions: Revisions;
  changedAt: number;
}

/** The time counts too, since a restore can add notes to a copy and leave its revisions alone. */
export function isSameCopy(one: Copy, other: Copy): boolean {
  return one.changedAt === other.changedAt && compareRevisions(one.revisions, other.revisions) === 'same';
}
