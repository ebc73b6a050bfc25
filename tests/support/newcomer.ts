import { blankCharacter, request } from '../../src/lib/engine';
import { play } from '../../src/lib/engine/play/run';
import { Sheet } from '../../src/lib/engine/sheet/sheet';
import { finished, scripted } from './playing';
import { rulebookWith, variant } from './switches';

/** Three d6 that come to each of these scores. */
export function facesFor(...scores) {
  return scores.flatMap((score) => [0, 1, 2].map((place) => Math.floor((score + place) / 3)));
}

/** A character who is made step by step, and then played with chosen dice. */
export class Newcomer {
  /**
   * `on` holds packs, and variants as "file.id" or ["file.id", { setting: value }]. Scores are 10 unless given, or
   * unless `rolls` holds their dice. Of the other dice, `dice` come first and then 1s. The rest answer questions.
   */
  static async made(base, on, { scores = {}, rolls, dice = [], mode = 'guided', master, ...replies } = {}) {
    const entries = on.map((each) => (Array.isArray(each) ? each : [each, {}]));
    const packs = entries.map(([each]) => (typeof each === 'string' ? variant(each) : each));
    const settings = entries.flatMap(([id, values]) =>
      Object.entries(values).map(([key, value]) => [`~switch.${id}.${key}`, value])
    );
    const rulebook = await rulebookWith(base, packs, Object.fromEntries(settings));
    const forScores = [...(rolls ?? facesFor(...rulebook.scores.map(({ id }) => scores[id] ?? 10)))];
    const faces = [...forScores, ...dice];
    const made = new Newcomer();
    Object.assign(made, { rulebook, character: blankCharacter('new', rulebook) });
    made.#play(
      request('create', { mode, master }),
      { class: 'fighter', ...replies },
      () => faces.shift() ?? 1
    );
    return made;
  }

  get sheet() {
    return new Sheet(this.rulebook, this.character);
  }

  values(...ids) {
    return ids.map((id) => this.sheet.value(id));
  }

  /** Every die given must be rolled, and no other. An object among them holds replies. */
  play(move, ...given) {
    const faces = given.filter((each) => typeof each === 'number');
    const replies = given.find((each) => typeof each === 'object');
    this.#play(typeof move === 'string' ? { move, args: {} } : move, replies, () => faces.shift());
    if (faces.length > 0) throw new Error(`Never rolled: ${faces.join(', ')}`);
    return this;
  }

  #play(wanted, replies, die) {
    const answer = scripted(replies, die);
    this.asked = [];
    const played = play(this.rulebook, this.character, wanted, [], (question) => {
      this.asked.push(question);
      return answer(question);
    });
    ({ character: this.character, entry: this.last } = finished(played));
  }
}
