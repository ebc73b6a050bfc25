import { atLevel, figure, idFrom, type Casting, type CharacterClass, type Rulebook } from '../../engine';
import type { Part } from '../parts/kind';

/** A class's figures as one table: a row for each level, and a column for each thing that grows. */

export type ClassPart = Part & Partial<Omit<CharacterClass, 'casting'>> & { casting?: Partial<Casting> };
/** Only a spell level can be empty: it is then out of reach. */
export type Cell = number | null;

export interface Column {
  kind: 'xp' | 'attack' | 'save' | 'skill' | 'slots';
  id: string;
  name: string;
  /** One for each level. */
  cells: Cell[];
}

export const TOP_LEVEL = 100;
const TOP_SPELL_LEVEL = 9;

/** Where all classes share the game's XP, a class has as many levels as its longest column. */
export function levelCount({ xp, attack, saves, skills, casting }: ClassPart): number {
  const others = [attack, casting?.slots, ...Object.values({ ...saves }), ...Object.values({ ...skills })];
  return xp?.length || Math.max(1, ...others.map((column) => column?.length ?? 0));
}

export function columnsOf(part: ClassPart, { saves, skills }: Rulebook): Column[] {
  const spread = (figures: Cell[] | undefined, otherwise: Cell = 0): Cell[] =>
    Array.from({ length: levelCount(part) }, (_, index) => atLevel(figures, index + 1) ?? otherwise);
  const { slots } = part.casting ?? {};
  const spellLevels = slots ? Array.from({ length: TOP_SPELL_LEVEL + 1 }, (_, level) => level) : [];
  const xp: Column[] = part.xp?.length ? [{ kind: 'xp', id: 'xp', name: 'XP', cells: [...part.xp] }] : [];
  return [
    ...xp,
    { kind: 'attack', id: 'attack', name: 'Attack', cells: spread(part.attack) },
    ...saves.map(({ id, name }): Column => ({ kind: 'save', id, name, cells: spread(part.saves?.[id]) })),
    ...Object.entries(part.skills ?? {}).map(([id, ratings]): Column => ({
      kind: 'skill',
      id,
      name: skills.get(id)?.name ?? id,
      cells: spread(ratings)
    })),
    ...spellLevels.map((level): Column => ({
      kind: 'slots',
      id: String(level),
      name: `Spells ${level}`,
      cells: spread(
        slots?.map((row) => row[level] ?? null),
        null
      )
    }))
  ];
}

/** "XP 2,000 · Attack 1 · Doom 12" */
export function levelInWords(columns: Column[], level: number): string {
  return columns
    .flatMap(({ kind, name, cells }) => {
      const cell = cells[level - 1] ?? null;
      return cell === null ? [] : [`${name}${kind === 'slots' ? ':' : ''} ${figure(cell)}`];
    })
    .join(' · ');
}

export function setColumns(part: ClassPart, columns: Column[]): void {
  const figures = ({ cells }: Column): number[] => cells.map((cell) => cell ?? 0);
  for (const column of columns) {
    if (column.kind === 'xp' || column.kind === 'attack') part[column.kind] = figures(column);
    if (column.kind === 'save') part.saves = { ...part.saves, [column.id]: figures(column) };
    if (column.kind === 'skill' && part.skills) part.skills[column.id] = figures(column);
  }
  const spellLevels = columns.filter(({ kind }) => kind === 'slots');
  if (!part.casting?.slots) return;
  part.casting.slots = columns[0]?.cells.map((_, index) => {
    const row = spellLevels.map(({ cells }) => cells[index] ?? null);
    return row.slice(0, row.findLastIndex((cell) => cell !== null) + 1);
  });
}

/** A new level repeats the one before it, and takes as much more XP as that one did. */
export function withLevels(columns: Column[], count: number): Column[] {
  return columns.map((column) => {
    const cells = column.cells.slice(0, count);
    while (cells.length < count) {
      const [last = null, before] = [cells.at(-1), cells.at(-2)];
      cells.push(column.kind === 'xp' ? (last ?? 0) + ((last ?? 0) - (before ?? 0) || 2000) : last);
    }
    return { ...column, cells };
  });
}

/** Sets one cell, and those above it that said the same: figures come in bands of levels. */
export function withCell(column: Column, level: number, value: Cell): Column {
  const cells = [...column.cells];
  const old = cells[level - 1];
  for (let at = level - 1; at < cells.length && column.cells[at] === old; at++) cells[at] = value;
  return { ...column, cells };
}

const OTHER_HEADINGS = new Map([
  ['xp', /^(exp|experience|xp)(-|$)/],
  ['attack', /^(attack|base-attack|bab|ab|to-hit|thac0)(-|$)/]
]);

/** The column that a spreadsheet's heading names: in full, or by a beginning that only one save has. */
export function columnHeaded(heading: string, columns: Column[]): Column | undefined {
  const words = idFrom(heading).replace(/^(save-)?(vs-)?|-saves?$/g, '');
  if (words === '') return undefined;
  const spellLevel = /^(?:spells?-|level-|slots?-)*(\d)(?:st|nd|rd|th)?$/.exec(words)?.[1];
  if (spellLevel) return columns.find(({ kind, id }) => kind === 'slots' && id === spellLevel);
  const exact = columns.find(
    ({ id, name }) => id === words || idFrom(name) === words || OTHER_HEADINGS.get(id)?.test(words)
  );
  const begun = columns.filter(
    ({ kind, name }) =>
      kind === 'save' && (idFrom(name).startsWith(words) || words.startsWith(`${idFrom(name)}-`))
  );
  // "Dragon Breath", "Rods, Staves or Spells"
  const [ending] = words
    .split('-')
    .reverse()
    .flatMap((word) => columns.filter(({ kind, id }) => kind === 'save' && id === word));
  return exact ?? ending ?? (begun.length === 1 ? begun[0] : undefined);
}
