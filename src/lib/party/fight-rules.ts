import { rollFormula, type Die } from '../dice/roll';
import { blankCharacter } from '../engine/character';
import type { FoeRules } from '../engine/foes';
import { fills } from '../engine/procedures';
import type { Rulebook } from '../engine/rulebook';
import { Sheet } from '../engine/sheet/sheet';
import { hitDiceOf } from '../monsters/hit-dice';
import type { Monster } from '../monsters/monster';
import type { WayOfWriting } from '../monsters/words';

/** How foes fight under one rulebook: what its rules say, over what follows from how its characters play. */
export interface FightRules extends Omit<FoeRules, 'aim' | 'judge'> {
  attack: NonNullable<FoeRules['attack']>;
  /** Every rule's say, in order, for their `aim` and `judge`. */
  all: FoeRules[];
  rulebook?: Rulebook;
  /** Nobody's sheet, which knows the rulebook's settings and how each number is rolled. */
  blank?: Sheet;
}

type Field = keyof FoeRules;

const CRITICALS: Field[] = ['critical', 'threats', 'criticalIf', 'criticalTable', 'criticalDie'];
const FUMBLES: Field[] = ['fumble', 'fumbleIf', 'fumbleTable', 'fumbleDie'];

function without(rules: FoeRules, fields: Field[]): FoeRules {
  return Object.fromEntries(Object.entries(rules).filter(([field]) => !fields.includes(field as Field)));
}

/** A rule that speaks of criticals, or of fumbles, replaces all that was said of them. */
function laidOver(under: FoeRules, over: FoeRules): FoeRules {
  const replaced = [CRITICALS, FUMBLES].filter((fields) => fields.some((field) => field in over));
  return { ...without(under, replaced.flat()), ...over };
}

function gathered(rulebook: Rulebook): FightRules {
  const blank = new Sheet(rulebook, blankCharacter('blank', rulebook));
  const { inForce, rules, capabilities } = rulebook;
  const hasOwnCriticals = rules.some((rule) => fills(rule, 'critical'));
  const book = inForce.filter((rule) => !rules.includes(rule)).flatMap((rule) => rule.foes ?? []);
  const all = [
    ...book.map((said) => (hasOwnCriticals ? without(said, CRITICALS) : said)),
    ...rules.flatMap((rule) => rule.foes ?? [])
  ];
  const said = all.reduce(laidOver, { xp: capabilities.has('levels') ? 'listed' : '0' });
  const attack = said.attack ?? (capabilities.has('d20-attack') && blank.defines('ac') ? 'd20' : 'damage');
  return { ...said, attack, all, rulebook, blank };
}

const known = new WeakMap<Rulebook, FightRules>();

/** A party has no rulebook before its first scan. */
export function fightRulesOf(rulebook: Rulebook | undefined): FightRules {
  if (!rulebook) return { attack: 'd20', xp: 'listed', all: [] };
  const rules = known.get(rulebook) ?? gathered(rulebook);
  known.set(rulebook, rules);
  return rules;
}

/** Works out one of the rules' formulas for a monster. */
export function figureFor(
  { blank }: FightRules,
  formula: string,
  monster: Monster,
  more: Record<string, number> = {},
  die: Die = () => 1
): number {
  const hd = Math.floor(hitDiceOf(monster)?.dice ?? 0);
  const { stars = 0, xp: listed = 0, challenge = hd } = monster;
  const values: Record<string, number> = { hd, stars, listed, challenge, ...more };
  const valueOf = (name: string): number | undefined =>
    Object.hasOwn(values, name) ? values[name] : blank?.find(name);
  return Math.round(rollFormula(formula, die, valueOf).total);
}

const USUAL_SCORE = 10;

export function scoreOf({ scores }: Monster, id: string): number {
  return scores?.[id] ?? USUAL_SCORE;
}

export function wayOfWritingAc(rulebook: Rulebook | undefined): WayOfWriting {
  return { downFrom: fightRulesOf(rulebook).blank?.stat('ac')?.downFrom };
}
