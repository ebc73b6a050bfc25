import type { Rulebook } from '$lib/engine/rulebook';
import { shownPools } from '$lib/engine/sheet/layout';
import type { Sheet } from '$lib/engine/sheet/sheet';
import type { Monster } from '$lib/monsters/monster';
import { summaryOf } from '$lib/monsters/words';
import { roundsInWords } from '$lib/party/clock';
import { figureFor, type FightRules } from '$lib/party/fight-rules';
import type { FoeCondition } from '$lib/store/fight';

/** Its line, with AC as the group writes it and the XP that the rulebook gives. */
export function lineOf(monster: Monster, rules: FightRules, count: number): string {
  const xp = figureFor(rules, rules.xp ?? '0', monster) || undefined;
  return summaryOf({ ...monster, xp }, rules.blank?.stat('ac')) + (xp && count > 1 ? ' each' : '');
}

/** "17 / 21", or "Grit 4 · Flesh 7" */
export function healthOf(sheet: Sheet): string {
  const pools = shownPools(sheet).filter(({ role }) => role === 'health');
  const [only] = pools;
  if (only?.shownMax && pools.length === 1 && !only.countsUp) return `${only.shown} / ${only.shownMax}`;
  return pools.map(({ name, shown }) => `${name} ${shown}`).join(' · ');
}

export function conditionInWords({ name, rounds }: FoeCondition, rulebook: Rulebook | undefined): string {
  return rounds ? `${name} · ${roundsInWords(rounds, rulebook)}` : name;
}
