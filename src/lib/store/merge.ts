import { canonical } from '../rules/differences';

type Fields = Record<string, unknown>;

function hasFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function fieldsOf(one: Fields, other: Fields): string[] {
  return Object.keys({ ...one, ...other });
}

/** Whether two values would be stored alike. */
export function same(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (Array.isArray(one) && Array.isArray(other))
    return one.length === other.length && one.every((entry, place) => same(entry, other[place]));
  return (
    hasFields(one) && hasFields(other) && fieldsOf(one, other).every((key) => same(one[key], other[key]))
  );
}

/**
 * Makes the change from `before` to `after` in `stored`, which may have changed too. Where both have changed
 * one field, `after` has it. Neither side removes what the other has changed.
 */
export function merged<Value>(before: Value | undefined, after: Value, stored: Value): Value {
  if (same(before, after)) return stored;
  if (same(before, stored) || same(after, stored)) return after;
  if (after === undefined || after === '') return stored ?? after;
  if (Array.isArray(after) && Array.isArray(stored))
    return mergedList(Array.isArray(before) ? before : [], after, stored) as Value;
  if (!hasFields(after) || !hasFields(stored)) return after;
  const old: Fields = hasFields(before) ? before : {};
  const fields = fieldsOf(after, stored).map((key) => [key, merged(old[key], after[key], stored[key])]);
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}

function mergedList(before: unknown[], after: unknown[], stored: unknown[]): unknown[] {
  // Figures, such as XP by level, are known by their places.
  if ([...after, ...stored].flat().every((entry) => typeof entry === 'number' || entry === null)) {
    const length = merged(before.length, after.length, stored.length);
    return Array.from({ length }, (_, place) => merged(before[place], after[place], stored[place])).filter(
      (entry) => entry !== undefined
    );
  }
  const [old, ours, theirs] = [byKey(before), byKey(after), byKey(stored)];
  const order = [...ours.keys()];
  let last: string | undefined;
  for (const key of theirs.keys()) {
    if (!ours.has(key)) order.splice(last === undefined ? 0 : order.indexOf(last) + 1, 0, key);
    last = key;
  }
  return order
    .map((key) => merged(old.get(key), ours.get(key), theirs.get(key)))
    .filter((entry) => entry !== undefined);
}

/** An entry is known by its id, or else by all that it holds, so a row changed in two ways is kept twice. */
function byKey(list: unknown[]): Map<string, unknown> {
  const entries = new Map<string, unknown>();
  const counts = new Map<string, number>();
  for (const entry of list) {
    const name = canonical(hasFields(entry) && 'id' in entry ? [entry.kind, entry.id] : entry);
    counts.set(name, (counts.get(name) ?? 0) + 1);
    entries.set(`${counts.get(name)} ${name}`, entry);
  }
  return entries;
}
