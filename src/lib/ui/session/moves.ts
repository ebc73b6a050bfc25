import { Refusal } from '$lib/dice/asking';
import { diceIn } from '$lib/dice/questions';
import { request } from '$lib/engine/core';
import { inAList } from '$lib/engine/words';
import { onChange } from '$lib/store/changes';
import { characters, deletedCharacter, openCharacter, type StoredCharacter } from '$lib/store/characters';
import { ANSWERED_ELSEWHERE, commit, type Change } from '$lib/store/commit';
import { write } from '$lib/store/database';
import { newId } from '$lib/store/ids';
import { isSameCopy } from '$lib/store/revisions';
import { rulebookFor } from '$lib/store/rulebooks';
import { setting, type Setting } from '$lib/store/settings';
import { reverse, type Reversal } from '$lib/store/undo';
import { withAlly } from './allies';
import { offerXp, withCompany } from './company';
import { JobSchema, playAll, type Job, type MoveContext, type PlannedMove } from './job';
import type { Opened } from './opening';
import { GivenUp, Runner, storable, type Asking } from './runner.svelte';

/** Characters' moves share one runner, so that a change of page loses nothing. `MoveHost` shows it. */
export const runner = new Runner();

/** Moves that depend on the store are given as a function, which is called when their turn comes. */
export type Plan = PlannedMove[] | (() => Promise<PlannedMove[]>);

/** A page's own character. A move is played on what is shown, and its result is shown without a read. */
export interface Screen {
  readonly opened: Opened | undefined;
  showSaved(saved: StoredCharacter[]): Promise<void>;
}

/** Gives the characters once they are saved, or nothing if the move was refused or cancelled. */
export function playMoves(plan: Plan, screen?: Screen): Promise<StoredCharacter[] | undefined> {
  const fixed = typeof plan === 'function' ? plan : storable(plan);
  return runner.inTurn(async () => {
    const job = { id: newId(), moves: typeof fixed === 'function' ? await fixed() : fixed, answers: [] };
    const shown = screen?.opened;
    const saved = await perform(job, shown).catch(async (error) => {
      if (error instanceof Refusal && shown && (await isBehind(shown))) return await perform(job);
      throw error;
    });
    await screen?.showSaved(saved);
    return saved;
  });
}

/** Takes up the move that was left with a question open. */
export async function resumeMove(characterId: string, screen: Screen): Promise<void> {
  const job = await pendingOf(characterId).get();
  if (job && runner.waiting === 0) await runner.inTurn(async () => screen.showSaved(await perform(job)));
}

/** `move` is the one that is taken back, where it is not the screen's own character's. */
export function reverseMove(
  reversal: Reversal,
  screen: Screen,
  move = screen.opened?.stored.undo
): Promise<void> {
  const id = newId();
  const unsaved = { summary: reversal.direction === 'undo' ? 'Undo' : 'Redo', characters: [] };
  const madeACode = move && !move.together && (move.request.move === 'give' || move.outcome.aid);
  return runner.inTurn(async () => {
    const whole =
      madeACode && reversal.direction === 'undo'
        ? await (await import('./gifts')).recalling(reversal, runner)
        : reversal;
    if (whole) await screen.showSaved([await runner.retryWrite(unsaved, () => reverse(id, whole))]);
  });
}

/** Saves finished moves. `alongside` is written with them, or not at all. */
export function saveMoves(
  by: Runner,
  id: string,
  changes: Change[],
  alongside: () => Promise<unknown>
): Promise<StoredCharacter[]> {
  const unsaved = {
    summary: changes.map(({ entry }) => entry.summary).join(' '),
    characters: changes.map(({ character }) => character)
  };
  const work = async (): Promise<StoredCharacter[]> =>
    (await Promise.all([commit(id, changes), alongside()]))[0];
  return by.retryWrite(unsaved, () => write([characters.name], work));
}

/** Where a job waits while it has a question open. */
function pendingOf(characterId: string): Setting<Job | undefined> {
  return setting(`pending-move:${characterId}`, JobSchema, undefined);
}

async function isBehind({ stored }: Opened): Promise<boolean> {
  const now = await openCharacter(stored.character.id);
  return !now || !isSameCopy(now, stored);
}

async function contextOf(move: PlannedMove, shown?: Opened): Promise<MoveContext> {
  const { characterId, isNew, rulebook } = move;
  if (isNew && rulebook) return { move, rulebook: await rulebookFor(rulebook) };
  if (shown?.stored.character.id === characterId && !rulebook)
    return { move, stored: shown.stored, rulebook: shown.sheet.rulebook, sheet: shown.sheet };
  const stored = await openCharacter(characterId);
  if (!stored) throw deletedCharacter();
  return { move, stored, rulebook: await rulebookFor(rulebook ?? stored.character.rulebook) };
}

async function perform(job: Job, shown?: Opened): Promise<StoredCharacter[]> {
  const owner = job.moves.find(({ witnesses }) => witnesses) ?? job.moves[0];
  const pending = pendingOf(owner?.characterId ?? '');
  let changes: Change[];
  let longer: Job | undefined;
  // An open question shows in every tab that has the character.
  const stopListening = onChange([characters.name], ({ entries }) => {
    if (Object.values(entries).includes(job.id)) runner.asking?.refuse(ANSWERED_ELSEWHERE);
  });
  try {
    const contexts = await runner.retryWrite({ summary: '', characters: [] }, () =>
      Promise.all(job.moves.map((move) => contextOf(move, shown)))
    );
    changes = await runner.ask({
      answers: job.answers,
      attempt: (answers, answerer) => playAll(contexts, answers, answerer),
      keep: (answers) => pending.set({ ...job, answers })
    });
    longer =
      (await withCompany(job, contexts, changes)) ??
      (await withAlly(job, changes, runner, (kept) => pending.set(kept)));
    if (!longer) await offerXp(changes);
  } catch (error) {
    await Promise.allSettled([pending.clear()]);
    if (error instanceof GivenUp && error.asking && owner && !owner.isNew)
      await noteCancelled(owner, error.asking);
    throw error;
  } finally {
    stopListening();
  }
  if (longer) return await perform(longer, shown);
  return await saveMoves(runner, job.id, changes, pending.clear);
}

/** Dice that were thrown stay in the journal, so that cancelling is no quiet way to a second try. */
async function noteCancelled(
  { characterId }: PlannedMove,
  { title = 'Move', answers }: Asking
): Promise<void> {
  const dice = diceIn(answers);
  const thrown = [...new Set(dice.map(({ sides }) => sides))].map(
    (size) =>
      `${inAList(dice.flatMap(({ sides, face }) => (sides === size ? String(face) : [])))} on a d${size}`
  );
  if (thrown.length === 0) return;
  const moves = [{ characterId, request: request('cancelled', { name: title, thrown }) }];
  await perform({ id: newId(), moves, answers: [] });
}
