import { version } from '$app/environment';
import { goto } from '$app/navigation';
import { RulebookRefSchema } from '$lib/engine/character';
import type { Sheet } from '$lib/engine/sheet/sheet';
import { fetchAhead } from '$lib/rules/load';
import { rulebookFor } from '$lib/store/rulebooks';
import * as v from 'valibot';
import { address } from '../kit/address';

/*
 * Which character to open is only a hint, so it is kept in local storage, which is read at once. Where the
 * browser refuses, the app opens on the character last changed.
 */

const KEY = 'tankard:last-played';
const HintSchema = v.object({
  id: v.string(),
  rulebook: RulebookRefSchema,
  inForce: v.optional(v.object({ version: v.string(), game: v.string(), rules: v.array(v.string()) }))
});

export function lastPlayed(): v.InferOutput<typeof HintSchema> | undefined {
  try {
    return v.parse(HintSchema, JSON.parse(localStorage.getItem(KEY) ?? ''));
  } catch {
    return undefined;
  }
}

export function rememberPlayed({ character: { id, rulebook }, rulebook: { game, rules } }: Sheet): void {
  const inForce = { version, game: game.id, rules: rules.map((rule) => rule.id) };
  try {
    localStorage.setItem(KEY, JSON.stringify({ id, rulebook, inForce }));
  } catch {
    // Storage is full or forbidden.
  }
}

/** Starts to load the rulebook of this character, if it is the one last played. */
export async function loadRulebookAhead(id: string | null): Promise<unknown> {
  const hint = lastPlayed();
  if (hint?.id !== id) return;
  const inForce = hint.inForce?.version === version ? hint.inForce : undefined;
  return Promise.all([
    rulebookFor(hint.rulebook, inForce?.rules),
    inForce && fetchAhead(inForce.game, inForce.rules)
  ]);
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
