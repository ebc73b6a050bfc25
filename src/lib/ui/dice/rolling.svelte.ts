import { appDice, attempt, realDice, type Asker } from '$lib/dice/asking';
import { answerTo, type Answer, type DieQuestion } from '$lib/dice/questions';
import { vibrate } from '../kit/vibrate';
import { appDie } from '../session/die';

/** A roll that changes no character, made by the app or with real dice, die by die. */
export class Rolling {
  question = $state.raw<DieQuestion>();
  refusal = $state<string>();
  /** The faces given so far in this roll. */
  given = $state.raw<Answer[]>([]);
  #run: ((answers: Answer[], asksForDice: boolean) => void) | undefined;

  start<Value>(work: (asker: Asker) => Value, real: boolean, done: (value: Value) => void): void {
    this.#run = (answers, asksForDice) => {
      const outcome = attempt(work, answers, asksForDice ? realDice(appDie) : appDice(appDie));
      this.refusal = outcome.status === 'refused' ? outcome.reason : undefined;
      this.given = outcome.status === 'asking' ? outcome.answers : [];
      this.question =
        outcome.status === 'asking' && outcome.question.kind === 'die' ? outcome.question : undefined;
      if (outcome.status !== 'done') return;
      vibrate();
      done(outcome.value);
    };
    this.#run([], real);
  }

  answer(face: number): void {
    if (this.question) this.#run?.([...this.given, answerTo(this.question, face)], true);
  }

  rollTheRest(): void {
    this.#run?.(this.given, false);
  }

  cancel(): void {
    this.question = undefined;
  }
}
