import { appDice, Refusal } from '$lib/dice/asking';
import { answerTo, diceIn, type Question, type Reply } from '$lib/dice/questions';
import { request } from '$lib/engine/core';
import type { Told } from '$lib/engine/move';
import { characters, type StoredCharacter } from '$lib/store/characters';
import { commit, type Change } from '$lib/store/commit';
import { write } from '$lib/store/database';
import { newId } from '$lib/store/ids';
import { setting, type Setting } from '$lib/store/settings';
import { reverse, type Reversal } from '$lib/store/undo';
import { vibrate } from '../kit/vibrate';
import { appDie } from './die';
import { habit } from './habit.svelte';
import { pendingShape, type Job, type Step } from './job';
import { GivenUp, type Saver } from './saver.svelte';
import { changeOf, footingOf, nameOf, playStep, showTo, type Footing } from './step';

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

/** Where questions and failed writes are put to the player. */
interface Stage {
  asking: Asking | undefined;
  saver: Saver;
}

function pendingOf({ steps }: Job): Setting<Job | undefined> {
  const owner = steps.find(({ witnesses }) => witnesses) ?? steps[0];
  const { name, schema } = pendingShape(owner?.characterId ?? '');
  return setting(name, schema, undefined);
}

/** Carries out what the mover has lined up. */
export class Performer {
  constructor(private readonly stage: Stage) {}

  reverse(reversal: Reversal): Promise<StoredCharacter> {
    const id = newId();
    const unsaved = { summary: reversal.direction === 'undo' ? 'Undo' : 'Redo', characters: [] };
    return this.stage.saver.insist(unsaved, () => reverse(id, reversal));
  }

  async perform(job: Job): Promise<StoredCharacter[]> {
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
      this.stage.asking = undefined;
    }
    return await this.#save(job, changes);
  }

  async #playOut(step: Step, progress: Progress): Promise<Change> {
    const footing = await this.stage.saver.insist({ summary: '', characters: [] }, () => footingOf(step));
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
        this.stage.asking = {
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
    this.stage.asking = undefined;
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
    throw new GivenUp();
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
    const saved = await this.stage.saver.insist(unsaved, work);
    if (changes.some(({ entry }) => diceIn(entry.answers).length > 0)) vibrate();
    return saved;
  }
}
