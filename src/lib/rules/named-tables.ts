import { listed, type Rule, type Rulebook, type Table } from '../engine';
import type { Pack } from '../packs/pack';
import { fieldsOf } from '../packs/parts';
import { placesIn } from '../packs/walk';
import { fold } from '../tables/search';
import { isRollTable } from '../tables/table';

/** The tables and those that their rows lead on to. */
function withFollowing(ids: string[], { tables }: Rulebook): Table[] {
  const all = new Set(ids);
  for (const id of all) {
    const table = tables.get(id);
    if (table && isRollTable(table))
      for (const next of table.rows.flatMap(({ then = [] }) => then)) all.add(next);
  }
  return [...all].flatMap((id) => tables.get(id) ?? []);
}

/** A built-in rule's own tables that have effects, and any that its words name. */
export function tablesOfRule(rule: Rule, rulebook: Rulebook): Table[] {
  const words = fold(rule.text);
  const isNamed = ({ name }: Table): boolean => words.includes(`${fold(name)} table`);
  const own = rulebook.rules.includes(rule)
    ? listed(rule.tables, rulebook.setting).filter(
        ({ id, name }) => rule.rowEffects?.[id] ?? words.includes(fold(name))
      )
    : [];
  return withFollowing(
    [...own, ...[...rulebook.tables.values()].filter(isNamed)].map(({ id }) => id),
    rulebook
  );
}

/** The tables that a pack rolls on. Those that it writes are printed with it. */
export function tablesOfPack({ parts }: Pack, rulebook: Rulebook): Table[] {
  const places = parts.flatMap((part) => placesIn(part, fieldsOf(part.kind)));
  const ids = places.flatMap(({ field, value }) =>
    field.type === 'reference' && field.to === 'table' && value ? String(value) : []
  );
  return withFollowing(ids, rulebook).filter(
    ({ id }) => !parts.some((part) => part.kind === 'table' && part.id === id)
  );
}
