import type { Monster } from '../monster';
import type { Printed } from './attacks';

/** One monster, while its fields are read. */
export interface Draft {
  monster: Monster;
  /** Hit points that are printed for each of a group. */
  hp?: number[];
  attacks: Printed[];
  fullAttack: Printed[];
  damage: Printed[];
  unread: string[];
  assumed: string[];
  /** What AC and THAC0 count down from, for a group that writes them so. */
  downFrom?: number;
  /** Whether the line has any of these fields, which tell one game's style from another's. */
  has(...fields: string[]): boolean;
}

export interface Field {
  id: string;
  /** A pattern for its labels. A field without one is known by its value alone. */
  label?: string;
  /** A pattern for what follows the label. */
  value: string;
  /** A pattern for a value that may stand before the label: "7 HP". */
  before?: string;
  /** Its value runs on, up to the next field or the end of its clause. `value` then only looks ahead. */
  runsOn?: boolean;
  /** It may come more than once in a monster. */
  repeats?: boolean;
  /** Is given the patterns' groups, or the words that ran on. Gives false if it cannot use them. */
  read(draft: Draft, values: (string | undefined)[], label: string): unknown;
}
