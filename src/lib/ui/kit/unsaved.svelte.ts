import { asStoreError } from '$lib/store/errors';
import { SvelteMap } from 'svelte/reactivity';

/** What something began as, and what typing has made of it. */
export interface Typing {
  start?: unknown;
  value?: unknown;
}

/** Writes that have failed, by name. They wait here for Retry, whichever page is open. */
export const unsaved = new SvelteMap<string, { reason: string; retry(): Promise<boolean> }>();

const unwritten: Record<string, () => Typing> = {};

/** Gives whether it worked. Each write under a name holds all that the earlier ones did. */
export async function saveAs(
  name: string,
  typing: () => Typing,
  write: () => Promise<unknown>
): Promise<boolean> {
  unwritten[name] = typing;
  try {
    await write();
  } catch (error) {
    unsaved.set(name, { reason: asStoreError(error).message, retry: () => saveAs(name, typing, write) });
    return false;
  }
  if (unwritten[name] === typing) delete unwritten[name];
  sessionStorage.removeItem(name);
  unsaved.delete(name);
  return true;
}

/** A reload cuts short the writes that are under way. Only session storage is quick enough to take them over. */
export function carryUnwritten(): void {
  for (const [name, typing] of Object.entries(unwritten))
    sessionStorage.setItem(name, JSON.stringify(typing()));
}

/** Typing that an earlier opening did not get written. */
export function unwrittenAs(name: string): Typing | undefined {
  return unwritten[name]?.() ?? JSON.parse(sessionStorage.getItem(name) ?? 'null') ?? undefined;
}
