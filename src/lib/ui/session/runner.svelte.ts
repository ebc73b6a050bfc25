import {
  appDice,
  attempt,
  realDice,
  Refusal,
  type Answerer,
  type Asker,
  type Attempt
} from '$lib/dice/asking';
import { answerTo, diceIn, type Answer, type Question, type Reply } from '$lib/dice/questions';
import type { Character } from '$lib/engine/character';
import type { JournalLine } from '$lib/engine/move';
import { StoreError } from '$lib/store/errors';
import { vibrate } from '../kit/vibrate';
import { appDie } from './die';
import { habit } from './habit.svelte';

/** What is shown with a question: the move, whose it is, and what has happened so far. */
export interface Heading {
  title?: string;
  name?: string;
  lines?: JournalLine[];
}

/** Something that asks for dice and choices, such as a move or a roll on a table. */
export interface Work<Value> {
  /** Runs it from the start, with the answers so far. */
  attempt(answers: Answer[], answerer: Answerer): Attempt<Value> & Heading;
  answers?: Answer[];
  /** Answers on the spot what it can: the player's habit with dice, unless given. */
  answerer?: Answerer;
  /** Stores the answers while a question is open, so that a reload takes them up. */
  keep?(answers: Answer[]): Promise<unknown>;
}

export interface Asking extends Heading {
  question: Question;
  answers: Answer[];
  /** Whether the answers so far would outlast the app being closed. */
  kept: boolean;
  reply(reply: Reply): void;
  /** The app rolls every die that is still to come. */
  rollTheRest(): void;
  /** Goes on with another answerer, as far as the next question that it leaves open. */
  leaveTo(answerer: Answerer): void;
  cancel(): void;
  /** Closes the question, and says why. */
  refuse(reason: string): void;
}

/** What a failed write would have saved. */
export interface Unsaved {
  summary: string;
  characters: Character[];
}

interface Failure extends Unsaved {
  error: StoreError;
  decide(again: boolean): void;
}

/** The player has cancelled at this question, or with none has given up on a write. */
export class GivenUp extends Error {
  constructor(readonly asking?: Asking) {
    super();
  }
}

/** A move's arguments may come from a form as proxies, which cannot be stored. */
export function storable<Value>(value: Value): Value {
  return $state.snapshot(value) as Value;
}

/** Does one thing at a time, in the order asked: it puts the questions, and holds on to a write that fails. */
export class Runner {
  asking = $state.raw<Asking>();
  /** Why the last thing could not be done. */
  refusal = $state<string>();
  failure = $state.raw<Failure>();
  /** How many things are under way or in line. */
  waiting = $state(0);
  #line: Promise<unknown> = Promise.resolve();

  /** Gives what the task gives, or nothing if it was refused or given up. */
  inTurn<Result>(task: () => Promise<Result>): Promise<Result | undefined> {
    this.refusal = undefined;
    this.waiting++;
    // A write that failed stands first in line, and gets another try.
    this.failure?.decide(true);
    const done = this.#line
      .then(task)
      .catch((error) => this.#explain(error))
      .finally(() => this.waiting--);
    this.#line = done;
    return done;
  }

  /** Asks until the work is done, in its turn, and hands the result to `save`. */
  run<Value, Saved>(work: Work<Value>, save: (value: Value) => Saved): Promise<Awaited<Saved> | undefined> {
    return this.inTurn(async (): Promise<Awaited<Saved>> => await save(await this.ask(work)));
  }

  /** A roll that changes no character. It is made with real dice or the app's, as the habit is unless given. */
  roll<Value>(work: (asker: Asker) => Value, save: (value: Value) => unknown, real?: boolean): void {
    const answerer = real === undefined ? undefined : (real ? realDice : appDice)(appDie);
    void this.run({ attempt: (answers, by) => attempt(work, answers, by), answerer }, save);
  }

  /** For a task whose turn it is. */
  async ask<Value>(work: Work<Value>): Promise<Value> {
    await habit.load();
    let usual = work.answerer;
    let next: [Answer[], Answerer?] = [work.answers ?? []];
    try {
      for (;;) {
        const tried = work.attempt(next[0], next[1] ?? usual ?? habit.answerer);
        if (tried.status === 'refused') throw new Refusal(tried.reason);
        if (tried.status === 'done') {
          if (diceIn(tried.answers).length > 0) vibrate();
          return tried.value;
        }

        const { answers, question } = tried;
        const [keeping] = await Promise.allSettled([work.keep?.(answers)]);
        next = await new Promise((goOn, stop) => {
          const asking: Asking = {
            ...tried,
            kept: keeping.status === 'fulfilled',
            reply: (reply) => goOn([[...answers, answerTo(question, reply)]]),
            rollTheRest: () => goOn([answers, (usual = appDice(appDie))]),
            leaveTo: (answerer) => goOn([answers, answerer]),
            cancel: () => stop(new GivenUp(asking)),
            refuse: (reason) => stop(new Refusal(reason))
          };
          this.asking = asking;
        });
      }
    } finally {
      this.asking = undefined;
    }
  }

  /** For a task whose turn it is: tries until the write succeeds or the player gives it up. */
  async retryWrite<Result>(unsaved: Unsaved, write: () => Promise<Result>): Promise<Result> {
    try {
      for (;;) {
        try {
          return await write();
        } catch (error) {
          if (!(error instanceof StoreError) || error.fault === 'refused' || error.fault === 'stale')
            throw error;
          const again = await new Promise((decide) => (this.failure = { ...unsaved, error, decide }));
          if (!again) throw new GivenUp();
        }
      }
    } finally {
      this.failure = undefined;
    }
  }

  #explain(error: unknown): undefined {
    if (error instanceof GivenUp) return;
    const isExpected = error instanceof Refusal || error instanceof StoreError;
    this.refusal = isExpected ? error.message : 'Something went wrong in that move. Nothing was changed.';
    if (!isExpected) reportError(error);
  }
}
