import type { Rulebook } from '../../../engine';
import { checkerFor } from '..';
import { ruleFault } from '../faults';
import type { Probe } from '../probe';
import type { OwnRule } from '../schema';
import { dismemberment, explodingCriticals, luck, splinteredShields } from './fighting';
import { carousing, stress } from './mind';
import { hunger, rations, slots } from './supplies';
import { warden } from './warden';

/** Well-known house rules, written in the editor's own parts, to play as they are or to change. */
const TEMPLATES: ((rulebook: Rulebook) => OwnRule)[] = [
  rations,
  stress,
  splinteredShields,
  warden,
  hunger,
  slots,
  luck,
  explodingCriticals,
  dismemberment,
  carousing
];

/** Those that are sound on this rulebook: one that needs levels is not offered in a game without them. */
export function templatesFor(plain: Probe): OwnRule[] {
  return TEMPLATES.map((template) => template(plain.rulebook)).filter(
    (rule) => !ruleFault(rule, checkerFor(plain, [rule]))
  );
}
