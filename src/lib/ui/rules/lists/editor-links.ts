import { goto } from '$app/navigation';
import type { Named, Pack } from '$lib/packs/pack';
import type { Part } from '$lib/packs/parts/kind';
import { freeId } from '$lib/packs/writing/new-parts';
import type { RulebookDraft } from '../draft.svelte';
import { rulesAddress, type Whose } from '../opening';
import { keyOf } from '$lib/packs/writing/kinds';

export async function openPart(draft: RulebookDraft, whose: Whose, { id }: Pack, part: Named): Promise<void> {
  await draft.keep();
  await goto(rulesAddress(whose, { rule: id, part: keyOf(part) }), { replaceState: true });
}

/** Puts a part in a rule of its own, and opens it in the editor. */
export function startPart(draft: RulebookDraft, whose: Whose, name: string, part: Part): Promise<void> {
  const { packs } = draft.snapshot;
  const pack = { id: freeId(name, (id) => packs.some((each) => each.id === id)), name, parts: [part] };
  draft.setPacks([...packs, pack]);
  return openPart(draft, whose, pack, part);
}
