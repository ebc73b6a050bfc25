import { hasGameOf, loadCatalogue, type Catalogue } from '$lib/rules/catalogue';
import { revisionsOf } from '$lib/rules/lineage';
import type { RulebookData } from '$lib/rules/rulebook-data';
import { builtInRulebook } from '$lib/rules/sources';
import { loadSwitches, type Switch } from '$lib/rules/switches';
import { openCharacter } from '$lib/store/characters';
import { drafts } from '$lib/store/kinds/rulebook-draft';
import { rulebookRevisions } from '$lib/store/own-rulebooks';
import { address } from '../kit/address';

/** A rulebook is reached through a character who plays it, or by its own id. */
export interface Whose {
  id?: string;
  book?: string;
}

export interface Within {
  rule?: string;
  part?: string;
  view?: 'handout';
}

export function rulesAddress(whose: Whose, within: Within = {}): ReturnType<typeof address> {
  return address('rules/', { ...whose, ...within });
}

export interface Opened {
  catalogue: Catalogue;
  switches: Switch[];
  saved?: RulebookData;
  /** The draft if there is one, and otherwise the saved revision. */
  start: RulebookData;
}

export async function openRulebook({ id, book }: Whose): Promise<Opened | undefined> {
  const wanted = book ?? (await openCharacter(id ?? ''))?.character.rulebook.id;
  if (!wanted) return undefined;
  const [catalogue, switches, stored, draft] = await Promise.all([
    loadCatalogue(),
    loadSwitches(),
    rulebookRevisions(),
    drafts.get(wanted)
  ]);
  const saved = builtInRulebook(wanted) ?? stored.find((each) => each.id === wanted);
  const start = draft ?? saved;
  return start && hasGameOf(catalogue, start) ? { catalogue, switches, saved, start } : undefined;
}

/** The family's newest revision on this phone, if that is a later one. */
export async function newerThan({ id, revision }: RulebookData): Promise<RulebookData | undefined> {
  return revisionsOf(id, await rulebookRevisions()).find((each) => each.revision > revision);
}
