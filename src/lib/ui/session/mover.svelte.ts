import { appDice, Refusal } from '$lib/dice/asking';
import { answerTo, diceIn, type Question, type Reply } from '$lib/dice/questions';
import { request } from '$lib/engine/core';
import type { Told } from '$lib/engine/move';
import { characters, type StoredCharacter } from '$lib/store/characters';
import { commit, type Change } from '$lib/store/commit';
import { write } from '$lib/store/database';
import { StoreError } from '$lib/store/errors';
import { newId } from '$lib/store/ids';
import { reverse, type Reversal } from '$lib/store/undo';
import { vibrate } from '../kit/vibrate';
import { appDie } from './die';
import { habit } from './habit.svelte';
import {
  changeOf,
  footingOf,
  nameOf,
  pendingJob,
  pendingOf,
  playStep,
  showTo,
  type Footing,
  type Job,
  type Step
} from './job';
import { GivenUp, Saver } from './saver.svelte';

export type Plan = Step[] | (() => Promise<Step[]>);

type Response = { reply: Reply } | 'roll the rest' | 'cancel';

export interface Asking {
  title: string;
  /** Whose move it is. */
  name?: string;
  lines: Told[];
  question: Question;
  respond(response: Response): void;
}

interface Progress {
  job: Job;
  /** The app rolls, whatever the habit. */
  rollsTheRest: boolean;
}

class Cancelled extends Error {}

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

  /**
   * Gives the characters once they are saved, or nothing if the move was refused or cancelled.
   * Steps that depend on the store are given as a function, which is called when their turn comes.
   */
  run(plan: Plan): Promise<StoredCharacter[] | undefined> {
    const fixed = typeof plan === 'function' ? plan : ($state.snapshot(plan) as Step[]);
    return this.#inTurn(async () => {
      const steps = typeof fixed === 'function' ? await fixed() : fixed;
      return await this.#perform({ id: newId(), steps });
    });
  }

  /** Takes up the move that was left with a question open. */
  async resume(characterId: string): Promise<void> {
    const job = await pendingJob(characterId).get();
    if (job && this.waiting === 0) await this.#inTurn(() => this.#perform(job));
  }

  reverse(reversal: Reversal): Promise<StoredCharacter | undefined> {
    const id = newId();
    const unsaved = { summary: reversal.direction === 'undo' ? 'Undo' : 'Redo', characters: [] };
    return this.#inTurn(() => this.saver.insist(unsaved, () => reverse(id, reversal)));
  }

  #inTurn<Result>(task: () => Promise<Result>): Promise<Result | undefined> {
    this.refusal = undefined;
    this.waiting++;
    // A write that failed stands first in line, and gets another try.
    this.saver.failure?.decide(true);
    const done = this.#line
      .then(task)
      .catch((error) => this.#explain(error))
      .finally(() => this.waiting--);
    this.#line = done;
    return done;
  }

  #explain(error: unknown): undefined {
    if (error instanceof Cancelled || error instanceof GivenUp) return;
    const isExpected = error instanceof Refusal || error instanceof StoreError;
    this.refusal = isExpected ? error.message : 'Something went wrong in that move. Nothing was changed.';
    if (!isExpected) reportError(error);
  }

  async #perform(job: Job): Promise<StoredCharacter[]> {
    const progress = { job, rollsTheRest: false };
    const changes: Change[] = [];
    try {
      await habit.load();
      for (const step of job.steps) {
        const previous = changes.at(-1);
        if (step.witnesses && previous) showTo(step, previous);
        changes.push(await this.#playOut(step, progress));
      }
    } catch (error) {
      await Promise.allSettled([pendingOf(job).clear()]);
      throw error;
    } finally {
      this.asking = undefined;
    }
    return await this.#save(job, changes);
  }

  async #playOut(step: Step, progress: Progress): Promise<Change> {
    const footing = await this.saver.insist({ summary: '', characters: [] }, () => footingOf(step));
    for (;;) {
      const answerer = progress.rollsTheRest ? appDice(appDie) : habit.answerer;
      const played = playStep(step, footing, step.answers ?? [], answerer);
      if (played.status === 'refused') throw new Refusal(played.reason);
      if (played.status === 'done') {
        // Kept with its dice, so that a job that resumes in a later step does not roll this one again.
        if (!step.amendment) step.answers = played.entry.answers;
        return changeOf(step, footing, played);
      }

      step.answers = played.answers;
      // If this fails the move goes on, and the write that ends it says so.
      await Promise.allSettled([pendingOf(progress.job).set(progress.job)]);
      const response = await new Promise<Response>((respond) => {
        const { lines, question } = played;
        this.asking = {
          title: nameOf(step, footing),
          name: footing.stored?.character.name,
          lines,
          question,
          respond
        };
      });

      if (response === 'cancel') await this.#cancel(step, footing, progress.job);
      else if (response === 'roll the rest') progress.rollsTheRest = true;
      else step.answers = [...played.answers, answerTo(played.question, response.reply)];
    }
  }

  /** Dice that were thrown stay in the journal, so that cancelling is no quiet way to a second try. */
  async #cancel(step: Step, footing: Footing, job: Job): Promise<never> {
    this.asking = undefined;
    const thrown = diceIn(step.answers ?? []).map(({ sides, face }) => `${face} on a d${sides}`);
    if (thrown.length > 0 && footing.stored) {
      const noting = {
        characterId: step.characterId,
        request: request('cancelled', { name: nameOf(step, footing), thrown })
      };
      const ownRules = await footingOf(noting);
      const played = playStep(noting, ownRules, []);
      if (played.status === 'done') await this.#save(job, [changeOf(noting, ownRules, played)]);
    }
    throw new Cancelled();
  }

  async #save(job: Job, changes: Change[]): Promise<StoredCharacter[]> {
    const unsaved = {
      summary: changes.map(({ entry }) => entry.summary).join(' '),
      characters: changes.map(({ character }) => character)
    };
    const work = (): Promise<StoredCharacter[]> =>
      write([characters.name], async () => {
        await pendingOf(job).clear();
        return await commit(job.id, changes);
      });
    const saved = await this.saver.insist(unsaved, work);
    if (changes.some(({ entry }) => diceIn(entry.answers).length > 0)) vibrate();
    return saved;
  }
}

export const mover = new Mover();
