import { goto } from '$app/navigation';
import type { Answer } from '$lib/dice/questions';
import type { RulebookRef } from '$lib/engine/character';
import { request } from '$lib/engine/core';
import type { Making } from '$lib/engine/move';
import { newId } from '$lib/store/ids';
import { address } from '../kit/address';
import type { Step } from '../session/job';
import { mover } from '../session/mover.svelte';

export function creationStep({ id, revision }: RulebookRef, making: Making, answers?: Answer[]): Step {
  return {
    characterId: newId(),
    isNew: true,
    rulebook: { id, revision },
    request: request('create', making),
    answers
  };
}

export async function makeQuickly(rulebook: RulebookRef): Promise<void> {
  const step = creationStep(rulebook, { mode: 'quick' });
  if (await mover.run([step])) await goto(address('play/', { id: step.characterId }), { replaceState: true });
}
