import { unmetNeed } from '../../src/lib/engine/mixing';
import { addPacks, outsideOf } from '../../src/lib/packs';
import { compileRule } from '../../src/lib/packs/compile';
import { loadRulebook } from '../../src/lib/rules/load';
import { builtInRulebook } from '../../src/lib/rules/sources';
import { loadSwitches } from '../../src/lib/rules/switches';

export const switches = await loadSwitches();

/** A variant by the name of its file and its own id: "score-dice.4d6". */
export function variant(id) {
  const found = switches.flatMap(({ variants }) => variants).find((each) => each.id === `switch.${id}`);
  if (!found) throw new Error(`There is no switch ${id}.`);
  return found;
}

/** A built-in rulebook, or a bare game, with these packs on. Throws if one is set aside. */
export async function rulebookWith(base, packs, settings = {}) {
  const data = builtInRulebook(base) ?? { name: base, game: base, rules: [] };
  const plain = await loadRulebook({ ...data, id: 'ours.1', revision: 1, settings });
  const { rulebook, setAside } = addPacks(plain, packs);
  if (setAside.length > 0) throw new Error(`${setAside[0].pack.name}: ${setAside[0].reason}`);
  return rulebook;
}

/** Whether the rulebook meets the pack's needs. */
export function fitsIn(plain, pack) {
  return unmetNeed(compileRule(pack, outsideOf(plain)), plain.rules, plain.game) === undefined;
}
