import type { Rulebook } from '$lib/engine/rulebook';
import type { WayOfWriting } from '$lib/monsters/words';
import { wayOfWritingAc } from '$lib/party/fight-rules';
import { getContext, setContext } from 'svelte';

/* Monsters are stored with ascending AC. Every part of a GM's page shows it as the party's rulebook writes it. */

const KEY = Symbol('the party’s rulebook');

export function writeAcAsIn(rulebook: () => Rulebook | undefined): void {
  setContext(KEY, rulebook);
}

/** Call it while a component is set up. Away from a party, AC ascends. */
export function writtenAc(): () => WayOfWriting {
  const rulebook = getContext<(() => Rulebook | undefined) | undefined>(KEY);
  return () => wayOfWritingAc(rulebook?.());
}
