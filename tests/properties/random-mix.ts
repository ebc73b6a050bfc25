import { runsOn, switching } from '../../src/lib/engine/mixing';
import { loadCatalogue } from '../../src/lib/rules/catalogue';
import { plainRulebook } from '../support/packs';

export const { games, rules } = await loadCatalogue();

/** The rulebook that flipping switches at random on the rules page would give, with `wanted` switched on last. */
export function randomMix(gameId, die, wanted = []) {
  const game = games.find(({ id }) => id === gameId);
  const allowed = rules.filter((rule) => runsOn(rule, game, rules));
  let on = [];
  const flip = (rule) => ({ on } = switching(rule, on, rules, game));
  for (let flips = 0; flips < allowed.length; flips++) flip(allowed[die(allowed.length) - 1]);
  for (const id of wanted) if (!on.some((rule) => rule.id === id)) flip(rules.find((rule) => rule.id === id));
  return plainRulebook(
    gameId,
    on.map(({ id }) => id)
  );
}

/** Names the mix in whatever `work` throws. */
export async function under(rulebook, work) {
  try {
    return await work();
  } catch (error) {
    error.message = `With ${rulebook.rules.map(({ id }) => id).join(', ')}. ${error.message}`;
    throw error;
  }
}
