import type { Rulebook } from '$lib/engine/rulebook';
import { openCharacter, type StoredCharacter } from '$lib/store/characters';
import { listCharacters } from '$lib/store/roster';
import { rulebookFor } from '$lib/store/rulebooks';
import { setting } from '$lib/store/settings';
import * as v from 'valibot';

export interface Opened {
  stored: StoredCharacter;
  rulebook: Rulebook;
}

const lastPlayed = setting('last-played', v.string(), undefined);

let latest: Opened | undefined;

export async function withRulebook(stored: StoredCharacter): Promise<Opened> {
  latest = { stored, rulebook: await rulebookFor(stored.character.rulebook) };
  return latest;
}

/** What the page before had open, for the next to show at once while it reads the store for itself. */
export function stillOpen(id: string | undefined): Opened | undefined {
  return latest?.stored.character.id === id ? latest : undefined;
}

/** The character last played or, if that one is gone, the one last changed. */
export async function findLastPlayed(): Promise<StoredCharacter | undefined> {
  const id = await lastPlayed.get();
  const stored = id && (await openCharacter(id));
  if (stored) return stored;
  const roster = await listCharacters();
  const latest = roster.find(({ dead }) => !dead) ?? roster[0];
  return latest && (await openCharacter(latest.id));
}

/** Without an id, opens the character last played. */
export async function open(id?: string): Promise<Opened | undefined> {
  const stored = await (id ? openCharacter(id) : findLastPlayed());
  return stored && (await withRulebook(stored));
}

export async function rememberPlayed(id: string): Promise<void> {
  if ((await lastPlayed.get()) !== id) await lastPlayed.set(id);
}
