import type { Level } from './character';
import type { Power } from './wares';
import type { Play } from './play/play';
import type { JournalLine } from './move';
import type { AttackOptions, Blow, Roll, Strike, Test } from './rolls';
import type { Chosen } from './rule';
import type { Attack } from './sheet/attacks';
import type { Gear } from './sheet/gear';
import type { KnownSpell } from './sheet/magic';
import type { Sheet } from './sheet/sheet';

export interface Harm {
  /** What is still to be taken: a rule that absorbs some lowers it. */
  amount: number;
  /** Such as `critical`, `surprise` and `type`. */
  options: Chosen;
  /** Comes straight off the body, past armour and every guard: bleeding, spellburn. */
  direct?: boolean;
  /** Set by a health rule when the harm passes by bonus hit points. Armour still counts. */
  unguarded?: boolean;
  cause?: string;
}

export interface Healing {
  amount: number;
  /** Magic, unless this says otherwise. */
  natural?: boolean;
}

/** Something other than hit points mends with time, such as a damaged score. */
export interface Recovery {
  /** What mends: a score, a pool or a condition. */
  id: string;
  amount: number;
  /** How much there is to mend. */
  lost: number;
}

export interface LifeChange {
  before: number;
  after: number;
  harm?: Harm;
  healing?: Healing;
}

/** One stretch of rest: some turns or hours, a night, or a full day, which has a night in it. */
export interface Rest {
  seconds: number;
  night: boolean;
  day: boolean;
  /** The full days of the same rest that are still to come after this stretch. */
  daysLeft: number;
  /** The full days of the same rest so far, this stretch included. */
  daysRested: number;
  options: Chosen;
}

export interface Cast {
  spell: KnownSpell;
  options: Chosen;
  /** Set by a rule that has met the price in another way. */
  paid: boolean;
  /** The id of the item that it is cast from. */
  holder?: number;
  failed: boolean;
  /** What came of a failure, in a word or two. */
  verdict?: string;
  line: JournalLine;
}

/** What rules can react to. A reaction changes the event's fields to change what happens. */
export interface Events {
  /** Before any move. */
  performing: { move: string };
  /** After any move. A `forced` move is the GM's doing. */
  performed: { move: string; args: object; before: Sheet; forced: boolean };
  /** As a fight starts. The procedure's owner sets the place in the order, if there is one. */
  initiative: { total?: number };
  /** The player has tapped a weapon. The procedure's owner makes the attack. */
  attack: AttackOptions;
  /** Before the die of any attack, save, check or skill; once its face is known; and once it is judged. */
  rolling: Roll;
  rolled: Test;
  judged: Test;
  /** After a save, check or skill has been told. */
  tested: Test;
  /** A number has been rolled in a way of its own, with no die that the engine judges. */
  ownRoll: { id: string; groups: string[]; values: Record<string, number> };
  attacking: { attack: Attack; options: Chosen; bonus: number; tags: string[] };
  /** After the attack roll, and then after its damage roll. */
  attacked: Strike;
  struck: Blow;
  damaged: Harm;
  healed: Healing;
  recovering: Recovery;
  /** The pool that `hp` names has moved, by whatever cause. The rule for dying listens here. */
  lifeChanged: LifeChange;
  /** Any pool has been spent, gained or set. A refill does not count. */
  poolChanged: { id: string; before: number; after: number };
  died: { cause: string };
  /** The price is paid during `casting`; `cast` follows a spell that worked, and `castFailed` one that did not. */
  casting: Cast;
  cast: Cast;
  castFailed: Cast;
  /** Time comes in pieces of any length, and a reaction must do the same however it is cut up. */
  timePassed: {
    seconds: number;
    resting: boolean;
    /** At a moment when something is due: the seconds of the wait still to come, if no condition acts in them. */
    calmAhead?: number;
  };
  /** Once a whole wait, or a whole stretch of rest, has passed. */
  waited: { seconds: number; resting: boolean };
  /** Before a stretch of rest begins, and once it is done. */
  resting: Rest;
  rested: Rest;
  fightStarted: object;
  fightEnded: object;
  gameNight: object;
  /** Before its owner stows, drops, moves, sells or gives an item. A rule may refuse. */
  releasing: { item: Gear };
  /** Before an item's power is paid for. A rule may refuse, or have it spent in vain. */
  using: { item: Gear; power: Power; works: boolean };
  /** In the smallest coin. */
  wealthGained: { value: number };
  xpAwarded: { amount: number };
  /** The owner of `create.dice` rolls a set of scores. */
  rollingScores: object;
  /** A rule may name another class, or gain the level its own way and set `done`. */
  levelling: { class?: string; done: boolean };
  /** The die is rolled in the apply phase, unless a rule has set `roll` by then. */
  hitDie: { sides: number; roll?: number; level: Level };
  /** `first` is the level that the character is made with. */
  levelGained: { level: Level; first: boolean };
  /** A level that a paper sheet already had. */
  levelCopied: { level: Level };
  levelLost: { level: Level };
}

/** Within a phase the core goes first, then the game, then the rules by id. */
export const PHASES = ['adjust', 'absorb', 'apply', 'aftermath'] as const;

export type Reactions = {
  [Name in keyof Events]?: { [Phase in (typeof PHASES)[number]]?: (play: Play, event: Events[Name]) => void };
};
