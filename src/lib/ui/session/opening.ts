import type { Character } from '$lib/engine/character';
import { fetchingAsNeeded, unfetchedIn } from '$lib/engine/deferred';
import type { Rulebook } from '$lib/engine/rulebook';
import { amendmentsTo, readForPlay } from '$lib/engine/sheet/layout';
import { Sheet } from '$lib/engine/sheet/sheet';
import { openCharacter, type StoredCharacter } from '$lib/store/characters';
import { peek } from '$lib/store/peek';
import { fillOutlines, outlineFor, rulebookFor } from '$lib/store/rulebooks';
import { lastPlayed } from './last-played';

export interface Opened {
  stored: StoredCharacter;
  sheet: Sheet;
}

/** How much of its rulebook a sheet comes with: all of it, or only what the Play screen draws. */
export type Extent = 'whole' | 'for play';

let latest: Opened | undefined;

function isWhole({ parts }: Rulebook): boolean {
  return unfetchedIn(parts).length === 0;
}

export async function sheetOf(character: Character, extent: Extent = 'whole'): Promise<Sheet> {
  const rulebook = await (extent === 'whole' ? rulebookFor : outlineFor)(character.rulebook);
  const sheet = new Sheet(rulebook, character);
  if (!isWhole(rulebook)) await fetchingAsNeeded(() => readForPlay(sheet));
  return sheet;
}

export async function withSheet(stored: StoredCharacter, extent: Extent = 'whole'): Promise<Opened> {
  const sheet = await sheetOf(stored.character, extent);
  await fetchingAsNeeded(() => stored.undo && amendmentsTo(stored.undo, sheet));
  latest = { stored, sheet };
  return latest;
}

/** What the page before had open, for the next to show at once while it reads the store for itself. */
export function stillOpen(id: string | undefined, extent: Extent): Opened | undefined {
  if (!latest || latest.stored.character.id !== id) return undefined;
  return extent === 'for play' || isWhole(latest.sheet.rulebook) ? latest : undefined;
}

/** The character last played or, if that one is gone, the one last changed. */
export async function findLastPlayed(): Promise<StoredCharacter | undefined> {
  const id = lastPlayed()?.id;
  const stored = id && (await openCharacter(id));
  if (stored) return stored;
  const { listCharacters } = await import('$lib/store/roster');
  const roster = await listCharacters();
  const latest = roster.find(({ dead }) => !dead) ?? roster[0];
  return latest && (await openCharacter(latest.id));
}

/** While the framework starts, connects to the database and fetches the rulebook that is likely to be wanted. */
export function warmUp(wanted: string | null): void {
  const hint = lastPlayed();
  // Whatever fails here fails again when it is needed, and is reported then.
  void Promise.allSettled([
    peek(async () => undefined),
    hint && hint.id === (wanted ?? hint.id) && outlineFor(hint.rulebook)
  ]);
}

/** Without an id, opens the character last played. */
export async function open(id?: string, extent: Extent = 'whole'): Promise<Opened | undefined> {
  const stored = await (id ? openCharacter(id) : findLastPlayed());
  return stored && (await withSheet(stored, extent));
}

/** Whatever opens over the Play screen may read any part of a rulebook, so it is loaded through this. */
export async function withWholeRules<Module>(loading: Promise<Module>): Promise<Module> {
  const [module] = await Promise.all([loading, fillOutlines()]);
  return module;
}
