import { inOrder, offered, type ContentKind, type ContentRef } from '../edits';
import { AVERAGE_SCORE, lasting, pointsIn, scoreOf } from '../lasting';
import type { Rulebook } from '../rulebook';
import { sum } from '../values';
import { rewording } from '../words';
import type { PoolDefinition } from './pools';
import type { Facts, Sheet } from './sheet';
import type { StatDefinition } from './stat';

/** A rulebook's edits, as they bear on the numbers and pools of a sheet. */

const PREFIXES: Partial<Record<ContentKind, string>> = {
  number: '',
  score: '',
  save: 'save.',
  skill: 'skill.'
};

function numbersNamed(refs: readonly ContentRef[]): string[] {
  return refs.flatMap(({ kind, id }) => (PREFIXES[kind] === undefined ? [] : PREFIXES[kind] + id));
}

/** A game that is data may score in any range, so there the character's other scores say what is average. */
function averageScore({ rulebook, character }: Pick<Facts, 'rulebook' | 'character'>): number {
  const others = offered(rulebook.scores).map(({ id, min }) => scoreOf(character, id, min));
  return rulebook.game.isPack && others.length > 0 ? Math.round(sum(others) / others.length) : AVERAGE_SCORE;
}

/** A score before any condition, or the average if the rulebook has removed it. */
export function standingScore(facts: Pick<Facts, 'rulebook' | 'character'>, id: string): number {
  const { removed, min } = facts.rulebook.scores.find((score) => score.id === id) ?? {};
  return removed ? averageScore(facts) : scoreOf(facts.character, id, min);
}

/** A removed score meets every requirement. */
export function hasScore(sheet: Sheet, id: string, least: number, value = sheet.value(id)): boolean {
  return value >= least || sheet.stat(id)?.removed === true;
}

/** A score takes its modifier and its checks with it. Whoever has put points into a skill keeps it. */
function removedNumbers({ rulebook, character }: Facts): string[] {
  return rulebook.edits.removes.flatMap((ref) => {
    const { kind, id } = ref;
    if (kind === 'score') return [id, `${id}.mod`, `check.${id}`, `check.${id}.dc`];
    const isKept = kind === 'skill' && pointsIn(character, id) + lasting(character, `skill.${id}`) > 0;
    return isKept ? [] : numbersNamed([ref]);
  });
}

function hidden(stat: StatDefinition, facts: Facts): StatDefinition {
  if (!facts.rulebook.scores.some(({ id }) => id === stat.id)) return { ...stat, removed: true };
  const average = averageScore(facts);
  return { ...stat, removed: true, base: average, min: average, max: average };
}

function withScoreNames<T extends StatDefinition | PoolDefinition>(thing: T, { reworded }: Rulebook): T {
  const { name, source, text } = thing;
  return { ...thing, name: reworded(name), source: source && reworded(source), text: text && reworded(text) };
}

/** A variant takes its leader's new base and name, and is hidden with it. */
function following(variant: StatDefinition, was: StatDefinition, is: StatDefinition): StatDefinition {
  const renamed = rewording([[was.short ?? was.name, is.short ?? is.name]]);
  return {
    ...variant,
    ...(is.base !== was.base && { base: is.base, source: is.source }),
    ...((is.removed || !is.section) && { section: undefined }),
    name: renamed(variant.name)
  };
}

export function editedNumbers(stats: StatDefinition[], facts: Facts): StatDefinition[] {
  const { rulebook } = facts;
  const { edits } = rulebook;
  if (edits.isEmpty) return stats;
  const written = new Map(stats.map((stat) => [stat.id, withScoreNames(stat, rulebook)]));
  const removed = removedNumbers(facts);
  const edited = [...written.values()].map((stat) => {
    const leader = written.get(stat.follows ?? stat.variantOf ?? '');
    const led = leader ? following(stat, leader, edits.one('number', leader.id, leader)) : stat;
    const changed = edits.one('number', stat.id, led);
    return removed.includes(stat.id) ? hidden(changed, facts) : changed;
  });
  return inOrder(edited, numbersNamed(edits.order), ({ id }) => id);
}

export function editedPools(pools: PoolDefinition[], { rulebook }: Facts): Map<string, PoolDefinition> {
  const { edits } = rulebook;
  const named = edits.isEmpty ? pools : pools.map((pool) => withScoreNames(pool, rulebook));
  return edits.all('counter', new Map(named.map((pool) => [pool.id, pool])));
}
