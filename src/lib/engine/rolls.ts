import type { Result, JournalLine } from './move';
import type { Chosen } from './rule';
import type { Attack } from './sheet/attacks';
import type { Stat, RollMethod } from './sheet/stat';

/** What can be set before any roll. */
export interface RollOptions {
  /** Helps when above 0, whichever way the die is rolled. */
  bonus?: number;
  /** 1 for advantage, −1 for disadvantage. */
  edge?: number;
  /** The DC, or the foe's AC. */
  target?: number;
  /** The kind of roll ("poison"), and the situations switched on. */
  tags?: string[];
  options?: Chosen;
  label?: string;
}

export interface Roll {
  id: string;
  groups: string[];
  tags: string[];
  sides: number;
  bonus: number;
  edge: number;
  options: Chosen;
  /** Set by a rule that knows that every face comes to the same, so that no die is asked for. */
  certain?: boolean;
}

export interface Test extends Roll {
  stat: Stat;
  kind: RollMethod['kind'];
  label: string;
  faces: number[];
  /** The die that was kept, or the sum of those that were. */
  face: number;
  target?: number;
  /** What the roll must pass its mark by: 1 where a tie fails. */
  margin: number;
  /** The face and every bonus, for a roll against a DC. Otherwise the face that was needed. */
  total: number;
  /** Unknown where the GM named no DC. */
  passed?: boolean;
  /** Set by a rule that knows more than pass or fail. */
  result?: Result;
  /** Replaces "passed" or "failed" in the journal. */
  verdict?: string;
  line: JournalLine;
}

/** An attack in progress. What it does to the foe is told, and never applied to the attacker. */
export interface Blow {
  attack: Attack;
  /** The roll to hit, in a game that has one. */
  test?: Test;
  options: Chosen;
  /** Unknown where the foe's AC is, unless the die or the player has settled it. */
  hit?: boolean;
  critical: boolean;
  fumble: boolean;
  /** How many times the damage is rolled, and what the total is then multiplied by. */
  rolls: number;
  times: number;
  /** A hit does something other than damage. */
  harmless: boolean;
  /** The damage, once it is rolled. */
  amount: number;
}

/** A blow that was rolled to hit. */
export interface Strike extends Blow {
  test: Test;
  line: JournalLine;
}

export interface AttackOptions extends RollOptions {
  /** The attack's id: the first on the sheet unless given. */
  attack?: string;
  harmless?: boolean;
}
