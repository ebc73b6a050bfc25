import type { Game, Rule, Table } from '../engine';
import { assemble } from '../engine/assemble';
import { playable } from '../engine/mixing';
import type { Rulebook } from '../engine/rulebook';
import { SET_ASIDE } from '../packs/set-aside';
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
  if (own) return (await import('../packs/assemble')).compileGame(own, game);
  const load = Object.hasOwn(games, game) && games[game];
  if (!load) throw new Error(`This version of Tankard has no base game “${game}”.`);
  return (await load()).default;
}

/** The game and its built-in house rules, without the group's own. It fetches those, and no others. */
export async function loadPlain(data: RulebookData, fit = playable): Promise<Rulebook> {
  const [game, rules] = await Promise.all([loadGame(data), Promise.all(data.rules.map(loadRule))]);
  return assemble(data, game, fit(rules, game));
}

/**
 * `played` are the rules that were in force when this version of the app last loaded this rulebook. Unless one was
 * set aside then, they are taken on trust.
 */
export async function loadRulebook(
  data: RulebookData,
  { played }: { played?: readonly string[] } = {}
): Promise<Rulebook> {
  const packs = data.packs?.filter(({ off }) => !off) ?? [];
  const isSound = played !== undefined && !played.includes(SET_ASIDE);
  const fit: typeof playable = isSound ? (rules) => rules.filter(({ id }) => played.includes(id)) : playable;
  if (packs.length === 0) return loadPlain(data, fit);
  const plain = loadPlain(data, fit);
  return isSound
    ? Promise.all([plain, import('../packs/assemble')]).then(([rules, { withPacks }]) =>
        withPacks(rules, packs, fit)
      )
    : Promise.all([plain, import('../packs')]).then(
        ([rules, { addPacks }]) => addPacks(rules, packs).rulebook
      );
}

/** The GM's tables of each source whose game this is, and whose rules are all on. */
export async function loadGmTables({ game, rules }: Rulebook): Promise<Table[]> {
  const isOn = (id: string): boolean => rules.some((rule) => rule.id === id);
  const own = sources.filter((source) => source.game === game.id && Object.keys(source.rules).every(isOn));
  const loaded = await Promise.all(own.flatMap(({ gmTables }) => gmTables?.() ?? []));
  return loaded.flatMap(({ default: tables }) => tables);
}

/** The GM's tables that serve every rulebook, and those that come with this one. */
export async function loadCommonTables(rulebook?: Rulebook): Promise<Table[]> {
  const rules = await Promise.all(sources.flatMap(({ commonTables = [] }) => commonTables).map(loadRule));
  const own = rulebook ? await loadGmTables(rulebook) : [];
  return [...own, ...rules.flatMap(({ tables }) => (Array.isArray(tables) ? tables : []))];
}
