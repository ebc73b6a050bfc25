import { goto } from '$app/navigation';
import type { Answer } from '$lib/dice/questions';
import type { RulebookRef } from '$lib/engine/character';
import { request } from '$lib/engine/core';
import type { Arrival, Making } from '$lib/engine/move';
import { distinctNames } from '$lib/engine/names';
import { bandSize, type Rulebook } from '$lib/engine/rulebook';
import { newId } from '$lib/store/ids';
import { rulebookFor } from '$lib/store/rulebooks';
import { address } from '../kit/address';
import { appDie } from '../session/die';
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

/** One character, or a whole band where the rulebook starts a player with several. */
async function quickSteps(ref: RulebookRef): Promise<Step[]> {
  const size = bandSize(await rulebookFor(ref));
  if (size === 1) return [creationStep(ref, { mode: 'quick' })];
  const band = newId();
  return distinctNames(size, appDie)
    .sort()
    .map((name) => creationStep(ref, { mode: 'quick', band, name }));
}

export async function makeQuickly(rulebook: RulebookRef): Promise<void> {
  const [first] = (await mover.run(() => quickSteps(rulebook))) ?? [];
  if (first) await goto(address('play/', { id: first.character.id }), { replaceState: true });
}

/** Characters from another program, named, and in bands as large as the rulebook's. */
export function arrivalSteps(rulebook: Rulebook, arrivals: readonly Arrival[]): Step[] {
  const size = bandSize(rulebook);
  const steps: Step[] = [];
  for (let first = 0; first < arrivals.length; first += size) {
    const band = size > 1 ? newId() : undefined;
    const names = distinctNames(size, appDie).sort();
    for (const [place, { request }] of arrivals.slice(first, first + size).entries()) {
      const args = { ...request.args, band, name: names[place] };
      steps.push({ ...creationStep(rulebook, { mode: 'paper' }), request: { ...request, args } });
    }
  }
  return steps;
}
