import type { Character } from '../character';
import type { Move, JournalLine, Request } from '../move';
import { isEmpty, parcelInWords, type Parcel } from '../parcel';
import { perform } from '../play/perform';
import type { Play } from '../play/play';
import { giveUp, takeParcel } from '../play/transfer';
import type { Sheet } from '../sheet/sheet';
import { counted, figure } from '../words';

/** A retainer is a character. What passes between two characters is a move of each, saved as one. */

/** What another character has just done. */
export interface Witnessed {
  name: string;
  lines: JournalLine[];
  changes: string[];
}

interface Service {
  master: string;
  loyalty?: number;
}

/** The percentage of a share, and of XP, unless a rule has the number `retainer-share` or `retainer-xp`. */
export const HALF = 50;
export const USUAL_LOYALTY = 7;

const FRACTIONS: Record<number, string> = { 0.25: '¼', 0.5: '½', 0.75: '¾' };

export function shareInWords(share: number): string {
  return FRACTIONS[share] ?? figure(share);
}

export function takeService({ character, sheet }: Play, { master, loyalty = USUAL_LOYALTY }: Service): void {
  character.retainer = { master, share: (sheet.find('retainer-share') ?? HALF) / 100, loyalty };
}

function isRetainer({ character }: Sheet): boolean {
  return character.retainer !== undefined;
}

function termsOf(play: Play): NonNullable<Character['retainer']> {
  return play.character.retainer ?? play.refuse(`${play.character.name} serves nobody.`);
}

/** Puts a retainer's move in the master's journal, so that it is read, and undone, on the master's sheet. `also` is the master's own part in it. */
const witness: Move<{ seen?: Witnessed; also?: Request }> = {
  name: 'Witness',
  whileDead: true,
  run(play, { seen, also }) {
    const { name, lines, changes } = seen ?? play.refuse('Nothing happened.');
    for (const [index, { text, ...more }] of lines.entries()) {
      play.say(index === 0 && !text.includes(name) ? `${name}: ${text}` : text, more);
    }
    if (changes.length > 0) play.say(changes.join(', '));
    if (also) perform(play, also);
  }
};

/** `serving` is how many retainers the character has already. */
const hire: Move<{ serving: number; seen?: Witnessed }> = {
  name: 'Hire a retainer',
  passive: false,
  run(play, { serving, seen }) {
    const most = play.sheet.find('retainers') ?? Infinity;
    if (serving >= most)
      play.refuse(
        `${play.character.name} can lead ${most > 0 ? `${counted(most, 'retainer')} at most` : 'no retainers'}. If the GM allows more, change the limit under More → Every number.`
      );
    play.say(`Hired ${seen?.name ?? 'a retainer'}`, { detail: seen?.lines[0]?.detail, tone: 'good' });
  }
};

const setTerms: Move<Partial<NonNullable<Character['retainer']>>> = {
  name: 'Change the terms',
  run(play, changes) {
    const { loyalty, share } = Object.assign(termsOf(play), changes);
    play.say(
      changes.master ? 'Follows a new master' : `Loyalty ${figure(loyalty)}, ${shareInWords(share)} share`
    );
  }
};

/** One who was made in their own right, or is `leaving` a dead master, takes service and the master's time. */
const enterService: Move<Service & { clock: number; leaving?: string }> = {
  name: 'Enter service',
  passive: true,
  run(play, { clock, leaving, ...service }) {
    if (play.character.retainer?.master !== leaving)
      play.refuse(`${play.character.name} serves someone already.`);
    play.say(`${play.character.name} is a retainer`, { detail: play.sheet.title });
    takeService(play, service);
    if (clock !== play.character.clock) perform(play, { move: 'set-clock', args: { clock } });
  }
};

const leaveService: Move = {
  name: 'Leave service',
  hint: 'To be a character in your own right',
  menu: 'growth',
  when: isRetainer,
  run(play) {
    delete play.character.retainer;
    play.say(`${play.character.name} is a retainer no longer`);
  }
};

const handOver: Move<Parcel & { to: string; heir?: string }> = {
  name: 'Hand over',
  whileDead: true,
  run(play, { to, heir, ...given }) {
    if (heir) play.character.heir = heir;
    giveUp(play, given);
    play.say(isEmpty(given) ? `${to} carries on` : `Handed to ${to}: ${parcelInWords(given)}`);
  }
};

function take(play: Play, { from, ...taken }: Parcel & { from: string }, asItLay: boolean): void {
  if (!isEmpty(taken)) play.say(`Took from ${from}: ${parcelInWords(taken)}`);
  takeParcel(play, taken, { equip: true, asItLay });
}

const takeOver: Move<Parcel & { from: string }> = {
  name: 'Take over',
  run: (play, taken) => take(play, taken, false)
};

/** An heir takes the place of the dead in their band too. */
const carryOn: Move<Parcel & { from: string; heirOf?: string; band?: string }> = {
  name: 'Promote',
  run(play, { heirOf, band, ...inherited }) {
    Object.assign(play.character, heirOf && { heirOf }, band && { band });
    delete play.character.retainer;
    play.say(`${play.character.name} ${heirOf ? 'carries on, and ' : ''}is a retainer no longer`);
    take(play, inherited, true);
  }
};

export const retainerMoves = {
  witness,
  hire,
  'set-terms': setTerms,
  'enter-service': enterService,
  'leave-service': leaveService,
  'hand-over': handOver,
  'take-over': takeOver,
  'carry-on': carryOn
};
