import { goto } from '$app/navigation';
import { RulebookRefSchema, type Character } from '$lib/engine/character';
import * as v from 'valibot';
import { address } from '../kit/address';

/*
 * Which character to open is only a hint, so it is kept in local storage, which is read at once. Where the
 * browser refuses, the app opens on the character last changed.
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

let assumed: string | undefined;

/** At the start address, goes straight to the character last played. That saves a redirect. */
export function startOnLastPlayed(): void {
  assumed = location.pathname === address('') ? lastPlayed()?.id : undefined;
  if (assumed) history.replaceState(history.state, '', address('play/', { id: assumed }));
}

/** If the app went straight to a character that turns out to be gone, the start page decides after all. */
export function leaveIfAssumed(id: string | null): void {
  if (id !== assumed) return;
  assumed = undefined;
  void goto(address(''), { replaceState: true });
}
