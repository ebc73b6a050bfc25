import type { Request } from './move';
import type { Sheet } from './sheet/sheet';

/** What calls for a check of morale. */
export type MoraleCause = 'first-down' | 'half-down' | 'lone-half' | 'lone-empty';

/** One attack of a foe's, before its die is rolled. */
export interface FoeSwing {
  /** Added to the d20, or the chance in a hundred. */
  bonus: number;
  /** 1 for advantage, −1 for disadvantage. */
  edge: number;
  /** The id of the target's number that it must reach. */
  defence: string;
  /** The damage. An attack such as a gaze has none. */
  dice?: string;
  /** Such as "slashing", where it is known. */
  type?: string;
  ranged: boolean;
  /** The target is caught by surprise. */
  surprise: boolean;
}

/** The same, once it is rolled. */
export interface FoeBlow extends FoeSwing {
  face: number;
  hit: boolean;
  /** It would hit even if the best face were not a sure thing. */
  reaches: boolean;
  critical: boolean;
  fumble: boolean;
  /** How many times the damage is rolled. */
  rolls: number;
  /** The face that confirmed a threat. */
  confirmed?: number;
  /** A word for a hit of another kind: "special". */
  verdict?: string;
  /** The target plays this move, which rolls the damage itself. */
  instead?: Request;
  /** Rolls the attack's die once more, and gives whether that hits. */
  again(label: string): boolean;
}

/**
 * What a rule says of the GM's foes. The pack part `foes` explains each field. A house rule's word stands over
 * the game's, and where all are silent a foe does as the characters do.
 */
export interface FoeRules {
  attack?: 'd20' | 'percentile' | 'damage';
  toHit?: string;
  highest?: boolean;
  save?: string;
  resists?: boolean;
  wounds?: string;
  downAt?: number;
  first?: 'die' | 'save';
  firstSave?: string;
  morale?: string;
  moraleWhen?: MoraleCause[];
  moralePasses?: number;
  xp?: string;
  xpEach?: string;
  treasure?: number;
  critical?: string;
  threats?: boolean;
  criticalIf?: string;
  criticalTable?: string;
  criticalDie?: string;
  fumble?: string;
  fumbleIf?: string;
  fumbleTable?: string;
  fumbleDie?: string;
  /** The type of a foe's damage makes a difference. */
  typed?: boolean;
  /** The DC of a save for morale, where it is not the usual one. */
  moraleTarget?: number;
  /** The id of the move by which a character turns one blow a round. It is given the blow's `amount`. */
  parry?: string;
  aim?(swing: FoeSwing, target: Sheet): void;
  judge?(blow: FoeBlow, target: Sheet): void;
}
