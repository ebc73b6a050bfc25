import { loadRulebook } from '../../src/lib/rules/load';
import { builtInRulebook, builtInRulebooks } from '../../src/lib/rules/sources';

const loaded = new Map();

/** The built-in rulebooks that have classes with levels, which most house rules need. */
export async function withClasses() {
  const rulebooks = await Promise.all(builtInRulebooks.map((data) => loadRulebook(data)));
  return rulebooks
    .filter(({ capabilities }) => capabilities.has('classes'))
    .map(({ id, name }) => ({ id, name }));
}

/** A built-in rulebook, with house rules added or dropped and settings changed. */
export function rulebookFor(id, { add = [], drop = [], settings = {} } = {}) {
  const data = builtInRulebook(id);
  if (!data) throw new Error(`Unknown rulebook: ${id}`);
  const missing = drop.filter((rule) => !builtInRulebooks.some(({ rules }) => rules.includes(rule)));
  if (missing.length > 0) throw new Error(`Unknown house rule: ${missing.join(', ')}`);
  const rules = [...data.rules.filter((rule) => !drop.includes(rule)), ...add];
  const key = JSON.stringify([id, rules, settings]);
  if (!loaded.has(key)) loaded.set(key, loadRulebook({ ...data, rules, settings }));
  return loaded.get(key);
}
