import type { RulebookRef } from '../engine/character';
import { fetchDeferred } from '../engine/deferred';
import type { Rulebook } from '../engine/rulebook';
import { loadOutline } from '../rules/load';
import type { RulebookData } from '../rules/rulebook-data';
import { builtInRulebook } from '../rules/sources';
import { StoreError } from './errors';

const loaded = new Map<string, Promise<Rulebook>>();
let wantsWhole = false;

/** The built-in or stored rulebook of this id and revision, if this phone has it. */
export async function findRulebookData(ref: RulebookRef): Promise<RulebookData | undefined> {
  // The schema of a group's own rules is large, and a built-in rulebook opens without it.
  return builtInRulebook(ref.id) ?? (await import('./own-rulebooks')).findOwnRulebook(ref);
}

/** A rulebook, ready to play. It may fetch code, so never call it inside a transaction. */
export async function rulebookFor(ref: RulebookRef): Promise<Rulebook> {
  const rulebook = await outlineFor(ref);
  await fetchDeferred(rulebook.parts);
  return rulebook;
}

/** Fetches what every outline lacks, and makes later ones whole from the start. */
export async function fillOutlines(): Promise<void> {
  wantsWhole = true;
  await Promise.all([...loaded.values()].map(async (loading) => fetchDeferred((await loading).parts)));
}

/** A rulebook that may lack its deferred content. Read it inside `fetchingAsNeeded`, or `fillOutlines` first. */
export async function outlineFor(ref: RulebookRef): Promise<Rulebook> {
  const data = await findRulebookData(ref);
  if (!data) {
    throw new StoreError('missing', 'This phone lacks the character’s rulebook. Ask your GM to share it.');
  }
  const key = JSON.stringify(data);
  const loading = loaded.get(key) ?? loadOutline(data);
  loaded.set(key, loading);
  loading.catch(() => loaded.delete(key));
  const rulebook = await loading;
  if (wantsWhole) await fetchDeferred(rulebook.parts);
  return rulebook;
}
