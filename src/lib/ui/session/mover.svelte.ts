import { Refusal } from '$lib/dice/asking';
import type { StoredCharacter } from '$lib/store/characters';
import { StoreError } from '$lib/store/errors';
import { newId } from '$lib/store/ids';
import { peekAtSetting } from '$lib/store/peek';
import type { Reversal } from '$lib/store/undo';
import { pendingShape, type Step } from './job';
import { withWholeRules } from './opening';
import type { Asking, Performer } from './performer';
import { GivenUp, Saver } from './saver.svelte';

export type Plan = Step[] | (() => Promise<Step[]>);

/**
 * Plays moves, one at a time in the order asked: it puts their questions, and saves what comes of them.
 * There is one for the whole app, so that a change of page loses nothing. `MoveHost` shows it.
 */
class Mover {
  asking = $state.raw<Asking>();
  /** Why the last move could not be played. */
  refusal = $state<string>();
  /** How many moves are under way or in line. */
  waiting = $state(0);
  readonly saver = new Saver();
  #line: Promise<unknown> = Promise.resolve();

  /** Fetches what plays and saves a move, which showing a sheet does without. A move that comes sooner waits. */
  async prepare(): Promise<Performer> {
    const { Performer } = await withWholeRules(import('./performer'));
    return new Performer(this);
  }

  /**
   * Gives the characters once they are saved, or nothing if the move was refused or cancelled.
   * Steps that depend on the store are given as a function, which is called when their turn comes.
   */
  run(plan: Plan): Promise<StoredCharacter[] | undefined> {
    const fixed = typeof plan === 'function' ? plan : ($state.snapshot(plan) as Step[]);
    return this.#inTurn(async (performer) => {
      const steps = typeof fixed === 'function' ? await fixed() : fixed;
      return await performer.perform({ id: newId(), steps });
    });
  }

  /** Takes up the move that was left with a question open. */
  async resume(characterId: string): Promise<void> {
    const job = await peekAtSetting(pendingShape(characterId));
    if (job && this.waiting === 0) await this.#inTurn((performer) => performer.perform(job));
  }

  reverse(reversal: Reversal): Promise<StoredCharacter | undefined> {
    return this.#inTurn((performer) => performer.reverse(reversal));
  }

  #inTurn<Result>(task: (performer: Performer) => Promise<Result>): Promise<Result | undefined> {
    this.refusal = undefined;
    this.waiting++;
    // A write that failed stands first in line, and gets another try.
    this.saver.failure?.decide(true);
    const done = this.#line
      .then(() => this.prepare())
      .then(task)
      .catch((error) => this.#explain(error))
      .finally(() => this.waiting--);
    this.#line = done;
    return done;
  }

  #explain(error: unknown): undefined {
    if (error instanceof GivenUp) return;
    const isExpected = error instanceof Refusal || error instanceof StoreError;
    this.refusal = isExpected ? error.message : 'Something went wrong in that move. Nothing was changed.';
    if (!isExpected) reportError(error);
  }
}

export const mover = new Mover();
