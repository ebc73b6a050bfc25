import type { Rulebook } from '../../../engine';
import type { Pack } from '../schema';
import { dismemberment, explodingCriticals, luck, splinteredShields } from './fighting';
import { carousing, stress } from './mind';
import { hunger, rations, slots } from './supplies';
import { warden } from './warden';

/** Well-known house rules, written in the editor's own parts, to play as they are or to change. */
const TEMPLATES = [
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

/** The others count in steps of a d20. */
const FOR_ANY_GAME: typeof TEMPLATES = [rations, splinteredShields, slots, dismemberment];

export function templatesFor(plain: Rulebook): Pack[] {
  return (plain.capabilities.has('d20-attack') ? TEMPLATES : FOR_ANY_GAME).map((template) => template(plain));
}
