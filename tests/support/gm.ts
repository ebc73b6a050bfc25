import { appDice } from '../../src/lib/dice/asking';
import { Sheet } from '../../src/lib/engine/sheet/sheet';
import { rehearse } from '../../src/lib/party/changes';
import { runDown } from '../../src/lib/party/clock';
import { passTurn } from '../../src/lib/party/delve';
import { termsOf } from '../../src/lib/party/division';
import { timersOf } from '../../src/lib/party/glance';
import { distinct, hasFallen } from '../../src/lib/party/hand-outs';
import { issue } from '../../src/lib/party/issuing';
import { takeScan } from '../../src/lib/party/members';
import { storable } from '../../src/lib/store/format';
import { blankParty, kind } from '../../src/lib/store/kinds/party';
import { Owner } from './owner';

/** A character on a player's phone. */
export class Phone extends Owner {
  #shown = 0;

  constructor(rulebook, name, changes = {}) {
    super(rulebook, { id: name.toLowerCase(), name, ...changes });
  }

  /** What "Share" shows. Each is newer than the last. */
  get copy() {
    return { character: JSON.parse(JSON.stringify(this.character)), revisions: { phone: ++this.#shown } };
  }

  /** Gives whether it was taken. */
  accept(handOut) {
    const args = { handOut };
    return this.attempt('receive', args).status === 'done' && Boolean(this.play('receive', args));
  }
}

/** The GM's screen without a store. The party is checked as it would be saved. */
export class Gm {
  party = blankParty('sunday', 'Sunday party');
  log = [];
  said = [];
  /** Answers the questions that are no dice. */
  answer = undefined;
  #rulebooks = new Map();

  constructor(rulebook) {
    this.rulebook = rulebook;
  }

  get open() {
    const seats = this.party.members.map((member) => {
      const { character, ended } = runDown(this.party, member);
      const rulebook = this.#rulebooks.get(character.id);
      const rules = rulebook === this.rulebook ? 'same' : 'unrelated';
      return { member, ended, rules, sheet: new Sheet(rulebook, character) };
    });
    return { party: this.party, rulebook: this.rulebook, seats };
  }

  do(work, ...faces) {
    const tried = rehearse(
      this.party,
      work,
      [],
      (question) => appDice(() => faces.shift())(question) ?? this.answer?.(question)
    );
    if (tried.status !== 'done') throw new Error(tried.reason ?? tried.question.prompt);
    const { party, act, result } = tried.value;
    this.party = storable(kind, party);
    this.said = act.lines.map(({ text }) => text);
    for (const entry of act.entries) this.log.push({ ...entry, number: this.log.length + 1 });
    return result;
  }

  scan(...phones) {
    for (const phone of phones) {
      this.#rulebooks.set(phone.character.id, phone.rulebook);
      this.do((party) => takeScan(party, phone.copy, 0));
    }
    return this;
  }

  turns(count) {
    for (let turn = 0; turn < count; turn++) this.do((party, act) => passTurn(party, act, this.open));
    return this;
  }

  handOut(changes = {}) {
    const terms = termsOf(this.open);
    const usual = { xp: 0, coins: {}, lots: [], sendsTime: true, countsTreasure: true };
    this.do((party, act) => {
      const sharers = distinct(party.members).filter((member) => !hasFallen(member));
      issue(party, act, { ...usual, sharers, ...changes }, terms);
    });
    return this.party.handOuts[0];
  }

  seat({ character }) {
    return this.open.seats.find(({ member }) => member.character.id === character.id);
  }

  timers(phone) {
    return timersOf(this.seat(phone)).map(({ label }) => label);
  }
}
