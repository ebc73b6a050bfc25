import { RulebookRefSchema, type Character } from '$lib/engine/character';
import * as v from 'valibot';

/*
 * Which character to open is only a hint, so it is kept in local storage: that is read at once, and written
 * without loading Dexie. Where the browser refuses, the app opens on the character last changed.
 */

const KEY = 'tankard:last-played';
const HintSchema = v.object({ id: v.string(), rulebook: RulebookRefSchema });

export function lastPlayed(): v.InferOutput<typeof HintSchema> | undefined {
  try {
    return v.parse(HintSchema, JSON.parse(localStorage.getItem(KEY) ?? ''));
  } catch {
    return undefined;
  }
}

export function rememberPlayed({ id, rulebook }: Character): void {
  try {
    localStorage.setItem(KEY, JSON.stringify({ id, rulebook }));
  } catch {
    // Storage is full or forbidden.
  }
}
