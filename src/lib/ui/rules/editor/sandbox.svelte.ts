import { appDice, type Answerer } from '$lib/dice/asking';
import type { Answer } from '$lib/dice/questions';
import { blankCharacter, request, type Entry, type Request, type JournalLine } from '$lib/engine';
import { amend, play, type Played } from '$lib/engine/play/run';
import { Sheet } from '$lib/engine/sheet/sheet';
import { appDie } from '../../session/die';
import { Runner } from '../../session/runner.svelte';

/** Plays moves on the sample character, in memory only. */
export class Sandbox extends Runner {
  sheet: Sheet;
  last = $state.raw<Entry>();

  readonly lines: JournalLine[] = $derived(
    this.asking?.lines ?? this.last?.lines.slice(this.last.request.move === 'adopt' ? 1 : 0) ?? []
  );

  constructor(start: Sheet) {
    super();
    this.sheet = $state.raw(start);
    // Joining the rulebook starts its timers, and asks what it needs to know.
    this.play(request('adopt', { had: start.rulebook.inForce.map(({ id }) => id) }));
  }

  /** With `face`, every d20 shows it. */
  play(wanted: Request, face?: number): void {
    this.#try(
      ({ rulebook, character }, answers, answerer) =>
        play(
          rulebook,
          wanted.move === 'create' ? blankCharacter(character.id, rulebook) : character,
          wanted,
          answers,
          answerer
        ),
      face
    );
  }

  amend(id: string): void {
    const { last } = this;
    if (last)
      this.#try(({ rulebook, character }, answers, answerer) =>
        amend(rulebook, character, last, id, answers, answerer)
      );
  }

  #try(move: (sheet: Sheet, answers: Answer[], answerer: Answerer) => Played, face?: number): void {
    void this.run(
      {
        answerer: appDice((sides) => (sides === 20 && face) || appDie(sides)),
        attempt: (answers, answerer) => {
          const played = move(this.sheet, answers, answerer);
          return played.status === 'done' ? { ...played, value: played } : played;
        }
      },
      ({ character, entry }) => {
        this.sheet = new Sheet(this.sheet.rulebook, character);
        this.last = entry;
      }
    );
  }
}
