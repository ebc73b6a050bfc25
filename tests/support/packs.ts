import { request, scoresOf } from '../../src/lib/engine';
import { amend, play } from '../../src/lib/engine/play/run';
import { amendmentsTo } from '../../src/lib/engine/sheet/layout';
import { Sheet } from '../../src/lib/engine/sheet/sheet';
import { addPacks } from '../../src/lib/packs';
import { readPacks } from '../../src/lib/packs/text/read';
import { loadRulebook } from '../../src/lib/rules/load';
import { finished, quickCharacter, scripted } from './playing';

export function plainRulebook(game, rules = []) {
  return loadRulebook({ id: 'ours.1', revision: 1, name: 'Ours', game, rules, settings: {} });
}

/** A pack from YAML, which may be indented as a whole. */
export function written(text) {
  const { packs, faults } = readPacks(text);
  if (faults.length > 0) throw new Error(`Line ${faults[0].line}: ${faults[0].message}`);
  return packs[0];
}

export function ruleOf(...parts) {
  return { id: 'rule', name: 'Rule', text: '', parts };
}

export function moveOf(when, steps, more = {}) {
  return { kind: 'move', id: when, name: `On ${when}`, when, steps, ...more };
}

/** A level 3 character of the given class with 10 in every score, played move by move with chosen dice. */
export class Seat {
  constructor(plain, packs, classId = 'fighter') {
    const made = quickCharacter(plain);
    const tens = Object.keys(scoresOf({ rulebook: plain, character: made })).map((id) => [id, 10]);
    const base = { ...made.base, ...Object.fromEntries(tens) };
    const levels =
      made.levels.length > 0
        ? Array(3).fill({ class: classId, die: 8, roll: 5, at: {}, gains: {}, choices: {} })
        : [];
    this.character = { ...made, base, levels, pools: {}, effects: [] };
    this.rulebook = this.plain = plain;
    this.adopt(packs);
  }

  get sheet() {
    return new Sheet(this.rulebook, this.character);
  }

  get amendments() {
    return amendmentsTo(this.last, this.sheet).map(([, { name }]) => name);
  }

  adopt(packs, ...dice) {
    const had = this.rulebook.inForce.map(({ id }) => id);
    Object.assign(this, addPacks(this.plain, packs));
    return this.play(request('adopt', { had }), ...dice);
  }

  /** Gives the summary. Every die given must be rolled, and no other. An object among them holds replies. */
  play(wanted, ...dice) {
    return this.#finish(dice, (answerer) => play(this.rulebook, this.character, wanted, [], answerer));
  }

  amend(id, ...dice) {
    return this.#finish(dice, (answerer) =>
      amend(this.rulebook, this.character, this.last, `~${id}`, [], answerer)
    );
  }

  #finish(given, attempt) {
    const faces = given.filter((each) => typeof each === 'number');
    const replies = given.find((each) => typeof each === 'object');
    ({ character: this.character, entry: this.last } = finished(
      attempt(scripted(replies, () => faces.shift()))
    ));
    if (faces.length > 0) throw new Error(`Never rolled: ${faces.join(', ')}`);
    return this.last.summary;
  }
}
