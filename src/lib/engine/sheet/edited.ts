import { inOrder, type ContentKind, type ContentRef } from '../edits';
import type { Rulebook } from '../rulebook';
import { rewording } from '../words';
import type { PoolDefinition } from './pools';
import type { Facts } from './sheet';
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
  const removed = numbersNamed(edits.removes);
  const edited = [...written.values()].map((stat) => {
    const leader = written.get(stat.follows ?? stat.variantOf ?? '');
    const led = leader ? following(stat, leader, edits.one('number', leader.id, leader)) : stat;
    const changed = edits.one('number', stat.id, led);
    return removed.includes(stat.id) ? { ...changed, removed: true } : changed;
  });
  return inOrder(edited, numbersNamed(edits.order), ({ id }) => id);
}

export function editedPools(pools: PoolDefinition[], { rulebook }: Facts): Map<string, PoolDefinition> {
  const { edits } = rulebook;
  const named = edits.isEmpty ? pools : pools.map((pool) => withScoreNames(pool, rulebook));
  return edits.all('counter', new Map(named.map((pool) => [pool.id, pool])));
}
