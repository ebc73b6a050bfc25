import type { Game, Rule, Table } from '../engine';
import { assemble } from '../engine/assemble';
import { playable } from '../engine/mixing';
import type { Rulebook } from '../engine/rulebook';
import { games } from './games';
import type { RulebookData } from './rulebook-data';
import { sources } from './sources';

export async function loadRule(id: string): Promise<Rule> {
  const load = sources.find(({ rules }) => Object.hasOwn(rules, id))?.rules[id];
  if (!load) throw new Error(`This version of Tankard has no house rule “${id}”.`);
  return (await load()).default;
}

async function loadGame({ game, packs }: RulebookData): Promise<Game> {
  const own = packs?.find((pack) => pack.game);
  if (own) return (await import('../packs')).compileGame(own, game);
  if (!Object.hasOwn(games, game)) throw new Error(`This version of Tankard has no base game “${game}”.`);
  return (await (games[game] as (typeof games)[string])()).default;
}

/** The game and its built-in house rules, without the group's own. It fetches those, and no others. */
export async function loadPlain(data: RulebookData): Promise<Rulebook> {
  const [game, rules] = await Promise.all([loadGame(data), Promise.all(data.rules.map(loadRule))]);
  return assemble(data, game, playable(rules, game));
}

export async function loadRulebook(data: RulebookData): Promise<Rulebook> {
  if (!data.packs?.length) return loadPlain(data);
  const [plain, { addPacks }] = await Promise.all([loadPlain(data), import('../packs')]);
  return addPacks(plain, data.packs).rulebook;
}

/** The GM's tables that serve every rulebook. */
export async function loadCommonTables(): Promise<Table[]> {
  const rules = await Promise.all(sources.flatMap(({ commonTables = [] }) => commonTables).map(loadRule));
  return rules.flatMap(({ tables }) => (Array.isArray(tables) ? tables : []));
}
