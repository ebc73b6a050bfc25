import type { RulebookRef } from '../engine/character';
import { fetchDeferred } from '../engine/deferred';
import type { Rulebook } from '../engine/rulebook';
import { loadOutline } from '../rules/load';
import type { RulebookData } from '../rules/rulebook-data';
import { builtInRulebook } from '../rules/sources';
import { StoreError } from './errors';

const loaded = new Map<string, Rulebook>();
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
  await fetchDeferred([...loaded.values()].flatMap(({ parts }) => parts));
}

/** A rulebook that may lack its deferred content. Read it inside `fetchingAsNeeded`, or `fillOutlines` first. */
export async function outlineFor(ref: RulebookRef): Promise<Rulebook> {
  const data = await findRulebookData(ref);
  if (!data) {
    throw new StoreError('missing', 'This phone lacks the character’s rulebook. Ask your GM to share it.');
  }
  const key = JSON.stringify(data);
  const rulebook = loaded.get(key) ?? (await loadOutline(data));
  loaded.set(key, rulebook);
  if (wantsWhole) await fetchDeferred(rulebook.parts);
  return rulebook;
}
