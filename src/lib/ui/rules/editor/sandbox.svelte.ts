import { appDice, type Answerer } from '$lib/dice/asking';
import { answerTo, type Answer, type Question, type Reply } from '$lib/dice/questions';
import { request, type Entry, type Request, type Told } from '$lib/engine';
import { amend, play, type Played } from '$lib/engine/play/run';
import { Sheet } from '$lib/engine/sheet/sheet';
import { appDie } from '../../session/die';

type Attempt = (answers: Answer[], answerer: Answerer) => Played;

/** Plays moves on the sample character, in memory only. */
export class Sandbox {
  sheet: Sheet;
  last = $state.raw<Entry>();
  lines = $state.raw<Told[]>([]);
  asking = $state.raw<{ question: Question; reply(reply: Reply): void }>();
  refusal = $state<string>();

  constructor(start: Sheet) {
    this.sheet = $state.raw(start);
    // Joining the rulebook starts its timers, and asks what it needs to know.
    this.play(request('adopt', { had: start.rulebook.parts.map(({ id }) => id) }));
    this.lines = this.lines.slice(1);
  }

  play(wanted: Request, face?: number): void {
    const { rulebook, character } = this.sheet;
    this.#run((answers, answerer) => play(rulebook, character, wanted, answers, answerer), [], face);
  }

  amend(id: string): void {
    const { sheet, last } = this;
    if (last)
      this.#run(
        (answers, answerer) => amend(sheet.rulebook, sheet.character, last, id, answers, answerer),
        []
      );
  }

  #run(attempt: Attempt, answers: Answer[], face?: number): void {
    const played = attempt(
      answers,
      appDice((sides) => (sides === 20 && face) || appDie(sides))
    );
    this.asking = undefined;
    this.refusal = played.status === 'refused' ? played.reason : undefined;
    if (played.status === 'refused') return;
    this.lines = played.status === 'done' ? played.entry.lines : played.lines;
    if (played.status === 'done') {
      this.sheet = new Sheet(this.sheet.rulebook, played.character);
      this.last = played.entry;
      return;
    }
    const { question } = played;
    this.asking = {
      question,
      reply: (reply) => this.#run(attempt, [...played.answers, answerTo(question, reply)], face)
    };
  }
}
