import * as v from 'valibot';
import type { Option, Rulebook } from '../../engine';
import { isRollTable } from '../../tables/table';
import type { TableRow } from '../fields';
import type { Named, Pack } from '../pack';
import { PART_KINDS } from '../parts';
import type { Part } from '../parts/kind';
import { PartSchema } from '../schema';

/* What the rulebook has already, as parts that can be edited. */

type Original = Option & { text?: string; note?: string };

export function builtIns(kind: string, plain: Rulebook): Original[] {
  switch (kind) {
    case 'class':
      return [...plain.classes.values()];
    case 'race':
      return [...plain.races.values()];
    case 'item':
      return [...plain.wares.values()];
    case 'spell':
      return [...plain.spells.values()];
    case 'skill':
      return [...plain.skills.values()];
    case 'table':
      return [...plain.tables.values()].filter(isRollTable);
    case 'reference':
      return [...plain.tables.values()].filter((table) => !isRollTable(table));
    default:
      return [];
  }
}

/** The part as the game wrote it, if the game is a pack. Only that has its steps. */
export function writtenInGame({ kind, id }: Named, { game }: Rulebook): Part | undefined {
  return (game.source as Pack | undefined)?.parts.find((part) => part.kind === kind && part.id === id);
}

function fromDefinition(kind: string, id: string, plain: Rulebook): object {
  const original = builtIns(kind, plain).find((each) => each.id === id);
  const money = { coins: plain.coins, standardCoin: plain.game.standardCoin };
  const fields = (original && PART_KINDS[kind]?.copy?.(original, money)) ?? {};
  const hasCode = kind === 'table' && plain.inForce.some((rule) => !rule.isPack && rule.rowEffects?.[id]);
  const rows = hasCode && {
    rows: (fields.rows as TableRow[]).map((each, row) => ({
      ...each,
      steps: [{ do: 'built-in', table: id, row }]
    }))
  };
  return { ...fields, ...rows, kind, id, name: original?.name, text: original?.text ?? original?.note };
}

/** A copy that takes the place of its original. */
export function copyOf(kind: string, id: string, plain: Rulebook): Part {
  const part = writtenInGame({ kind, id }, plain) ?? fromDefinition(kind, id, plain);
  return v.parse(PartSchema, { ...JSON.parse(JSON.stringify(part)), replaces: true });
}

/** A copy that stands beside its original. A table that rolled itself again rolls the copy. */
export function renamed({ replaces: _, ...part }: Part, id: string, name: string): Part {
  if (part.kind !== 'table') return { ...part, id, name } as Part;
  const rows = (part.rows as TableRow[] | undefined)?.map((row) => ({
    ...row,
    then: row.then?.map((next) => (next === part.id ? id : next))
  }));
  return { ...part, kind: 'table', id, name, rows, role: undefined };
}
