import type { Rule, Table } from '../engine';
import { assemble } from '../engine/assemble';
import { playable } from '../engine/mixing';
import type { Rulebook } from '../engine/rulebook';
import { games } from '../games';
import type { RulebookData } from './rulebook-data';
import { sources } from './sources';

export async function loadRule(id: string): Promise<Rule> {
  const load = sources.find(({ rules }) => Object.hasOwn(rules, id))?.rules[id];
  if (!load) throw new Error(`This version of Tankard has no house rule “${id}”.`);
  return (await load()).default;
}

/** Fetches this rulebook's game and rules, and no others. */
export async function loadRulebook(data: RulebookData): Promise<Rulebook> {
  const loadGame = games[data.game];
  if (!loadGame) throw new Error(`This version of Tankard has no base game “${data.game}”.`);
  const [{ default: game }, rules] = await Promise.all([loadGame(), Promise.all(data.rules.map(loadRule))]);
  const plain = assemble(data, game, playable(rules, game));
  if (!data.packs?.length) return plain;
  const { addPacks } = await import('./packs');
  return addPacks(plain, data.packs).rulebook;
}

/** The GM's tables that serve every rulebook. */
export async function loadCommonTables(): Promise<Table[]> {
  const rules = await Promise.all(sources.flatMap(({ commonTables = [] }) => commonTables).map(loadRule));
  return rules.flatMap(({ tables }) => (Array.isArray(tables) ? tables : []));
}
