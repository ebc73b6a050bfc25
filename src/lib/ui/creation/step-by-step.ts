import { goto } from '$app/navigation';
import { bandSize, type Rulebook } from '$lib/engine/rulebook';
import { newId } from '$lib/store/ids';
import { address } from '../kit/address';
import { playAll } from '../session/job';
import { saveMoves } from '../session/moves';
import type { Runner } from '../session/runner.svelte';
import { storedDraft, type CreationDraft } from './draft';
import { creationMove } from './make';

/**
 * Takes a player through creation from where the draft stands, one question at a time. Every answer is kept,
 * the app's dice too, so that opening the page again does not roll them again.
 */
export async function createStepByStep(
  runner: Runner,
  rulebook: Rulebook,
  draft: CreationDraft,
  onstep: (draft: CreationDraft) => void
): Promise<void> {
  const move = creationMove(rulebook, {
    mode: draft.mode,
    band: bandSize(rulebook) > 1 ? newId() : undefined
  });
  const saved = await runner.run(
    {
      answers: draft.answers,
      attempt: (answers, answerer) => playAll([{ move, rulebook }], answers, answerer),
      async keep(answers) {
        // The question before is still on screen, if there was one.
        const marks = runner.asking ? [...draft.marks, draft.answers.length] : draft.marks;
        draft = { ...draft, answers, marks };
        await storedDraft.set(draft).finally(() => onstep(draft));
      }
    },
    (changes) => saveMoves(runner, newId(), changes, storedDraft.clear)
  );
  if (saved) await goto(address('play/', { id: move.characterId }), { replaceState: true });
}

/** The draft as it stood at the question before. */
export function stepBack({ answers, marks, ...draft }: CreationDraft): CreationDraft {
  return { ...draft, answers: answers.slice(0, marks.at(-1)), marks: marks.slice(0, -1) };
}
