import { newerData } from './errors';
import type { Kind } from './kind';

const files = import.meta.glob<Kind<unknown>>(['./kinds/*.ts', '!./kinds/*.test.ts'], {
  eager: true,
  import: 'kind'
});

export const allKinds = Object.values(files);

/** A kind that this build does not know can only have come from a later one. */
export function kindNamed(name: string): Kind<unknown> {
  const kind = allKinds.find((candidate) => candidate.name === name);
  if (!kind) throw newerData();
  return kind;
}
