import { appDice, type Answerer } from '$lib/dice/asking';
import type { Answer } from '$lib/dice/questions';
import { blankCharacter } from '$lib/engine/character';
import type { Witnessed } from '$lib/engine/moves/retainers';
import { amend, play, type Played } from '$lib/engine/play/run';
import type { Rulebook } from '$lib/engine/rulebook';
import { openCharacter, type StoredCharacter } from '$lib/store/characters';
import type { Change, Result } from '$lib/store/commit';
import { StoreError } from '$lib/store/errors';
import { rulebookFor } from '$lib/store/rulebooks';
import { appDie } from './die';
import type { Step } from './job';

export function showTo(step: Step, { character, entry }: Result): void {
  const seen: Witnessed = { name: character.name, lines: entry.lines, changes: entry.changes };
  step.request.args = { ...step.request.args, seen };
}

/** What a step is played on. A character that is being made is not stored yet. */
export interface Footing {
  rulebook: Rulebook;
  stored?: StoredCharacter;
}

export async function footingOf({ characterId, isNew, rulebook }: Step): Promise<Footing> {
  if (isNew && rulebook) return { rulebook: await rulebookFor(rulebook) };
  const stored = await openCharacter(characterId);
  if (!stored) throw new StoreError('missing', 'This character has been deleted. Look in the bin.');
  return { stored, rulebook: await rulebookFor(rulebook ?? stored.character.rulebook) };
}

export function playStep(
  step: Step,
  { rulebook, stored }: Footing,
  answers: readonly Answer[],
  answerer?: Answerer
): Played {
  const character = stored?.character ?? blankCharacter(step.characterId, rulebook);
  if (!step.amendment) return play(rulebook, character, step.request, answers, answerer);
  if (stored?.undo?.id !== step.amendment.of)
    return { status: 'refused', reason: 'That is no longer the last thing done.' };
  return amend(rulebook, character, stored.undo, step.amendment.id, answers, answerer);
}

export function nameOf({ request, amendment }: Step, { rulebook }: Footing): string {
  const named = amendment ? rulebook.amendments.get(amendment.id) : rulebook.moves.get(request.move);
  return named?.name ?? 'Move';
}

/** If another tab has changed the character meanwhile, the step is played again with the same answers. */
export function changeOf(step: Step, { rulebook, stored }: Footing, { character, entry }: Result): Change {
  const replay: Change['replay'] = (newer) => {
    const again = playStep(step, { rulebook, stored: newer }, entry.answers, appDice(appDie));
    return again.status === 'done' ? again : undefined;
  };
  return { rulebook, character, entry, base: stored?.revisions, baseTime: stored?.changedAt, replay };
}
