import { goto } from '$app/navigation';
import { appDice, type Answerer } from '$lib/dice/asking';
import { answerTo, offhandReply, type Answer, type Reply } from '$lib/dice/questions';
import type { Played } from '$lib/engine/play/run';
import { bandSize, type Rulebook } from '$lib/engine/rulebook';
import { newId } from '$lib/store/ids';
import { address } from '../kit/address';
import { appDie } from '../session/die';
import { habit } from '../session/habit.svelte';
import { playStep } from '../session/step';
import { mover } from '../session/mover.svelte';
import { storedDraft, type Draft } from './draft';
import { creationStep } from './make';

/** Takes a player through creation one question at a time. Every answer is kept, and can be taken back. */
export class Guide {
  played = $state.raw<Played>();
  /** The number of the question on screen, from 1. */
  step = $state(1);
  /** How many of the lines that creation has told came before the last choice. */
  read = $state(0);
  /** Whether the answers so far would outlast the app being closed. */
  kept = $state(true);
  #busy = false;

  constructor(
    readonly rulebook: Rulebook,
    private draft: Draft
  ) {}

  get mode(): Draft['mode'] {
    return this.draft.mode;
  }

  start(): Promise<void> {
    return this.#advance(this.draft, habit.answerer);
  }

  async reply(reply: Reply): Promise<void> {
    if (this.played?.status !== 'asking') return;
    await this.#goOn([answerTo(this.played.question, reply)], habit.answerer);
  }

  /** The app rolls until there is something to choose. */
  rollTheRest(): Promise<void> {
    return this.#goOn([], appDice(appDie));
  }

  finishForMe(): Promise<void> {
    return this.#goOn([], (question) => offhandReply(question, appDie));
  }

  back(): Promise<void> {
    const { answers, marks } = this.draft;
    return this.#advance(
      { ...this.draft, answers: answers.slice(0, marks.at(-1)), marks: marks.slice(0, -1) },
      habit.answerer
    );
  }

  #goOn(more: Answer[], answerer: Answerer): Promise<void> {
    const { answers, marks } = this.draft;
    return this.#advance(
      { ...this.draft, answers: [...answers, ...more], marks: [...marks, answers.length] },
      answerer
    );
  }

  /** A run of dice is read as one, so that its results gather on screen. */
  #readOnceAnswered(): number {
    const { played } = this;
    return played?.status === 'asking' && played.question.kind !== 'die' ? played.lines.length : this.read;
  }

  /** The old question stays on screen while its answer is saved, and must not be answered twice. */
  async #advance(draft: Draft, answerer: Answerer): Promise<void> {
    if (this.#busy) return;
    this.#busy = true;
    await this.#play(draft, answerer).finally(() => (this.#busy = false));
  }

  async #play(draft: Draft, answerer: Answerer): Promise<void> {
    const { rulebook } = this;
    const step = creationStep(rulebook, {
      mode: draft.mode,
      band: bandSize(rulebook) > 1 ? newId() : undefined
    });
    const played = playStep(step, { rulebook }, draft.answers, answerer);
    if (played.status === 'done') {
      if (!(await mover.run([{ ...step, answers: played.entry.answers }]))) return;
      await Promise.allSettled([storedDraft.clear()]);
      return await goto(address('play/', { id: step.characterId }), { replaceState: true });
    }

    // The app's dice are kept too, so that opening the page again does not roll them again.
    const next = played.status === 'asking' ? { ...draft, answers: played.answers } : draft;
    const [keeping] = await Promise.allSettled([storedDraft.set(next)]);
    this.kept = keeping.status === 'fulfilled';
    this.read = next.marks.length > this.draft.marks.length ? this.#readOnceAnswered() : 0;
    this.draft = next;
    this.played = played;
    this.step = next.marks.length + 1;
  }
}
