import { atLevel, type CharacterClass, type Spell } from '../../engine/content';
import type { ItemType } from '../../engine/wares';
import { offered } from '../../engine/edits';
import { priceInWords } from '../../engine/money';
import type { Rulebook } from '../../engine/rulebook';
import { hasSpellLevels } from '../../engine/sheet/magic';
import { capitalised, figure, idFrom, inUnits, rangeInWords, signed } from '../../engine/words';
import type { ReferenceTable } from '../../tables/table';

/** Reference tables made from a rulebook's own wares, spells and classes, so they cannot disagree with play. */

type Column<Item> = [heading: string, cell: (item: Item) => string | undefined];

/** A column with nothing in it is left out. */
function tabulate<Item>(name: string, items: Item[], columns: Column<Item>[]): ReferenceTable {
  const used = columns.filter(([, cell]) => items.some(cell));
  return {
    id: `reference-${idFrom(name)}`,
    name,
    columns: used.map(([heading]) => heading),
    cells: items.map((item) => used.map(([, cell]) => cell(item) ?? ''))
  };
}

function spelledOut(id: string): string {
  return capitalised(id.replaceAll('-', ' '));
}

function prices(rulebook: Rulebook): ReferenceTable {
  const { wares, game } = rulebook;
  const hasSlots = offered(wares).some(({ slots }) => slots !== undefined);
  // A book or a scroll for each spell would only repeat the list of spells.
  const goods = offered(wares).filter(
    ({ price, tags = [] }) => price > 0 || !tags.some((tag) => tag.startsWith('spell:'))
  );
  return tabulate<ItemType>('Prices', goods, [
    ['Item', ({ name, bundle = 1 }) => (bundle > 1 ? `${name} (${bundle})` : name)],
    ['Price', ({ price }) => (price > 0 ? priceInWords(price, rulebook) : undefined)],
    ['Kind', ({ category }) => spelledOut(category)],
    [
      'Weight',
      ({ weight, bundle = 1 }) =>
        weight && game.weightUnit ? inUnits(weight * bundle, game.weightUnit) : undefined
    ],
    ['Slots', ({ slots = 1 }) => (hasSlots ? String(slots) : undefined)],
    ['Damage', ({ weapon }) => weapon?.damage],
    ['Range', ({ weapon }) => weapon?.range && rangeInWords(weapon.range)],
    ['Armour', ({ armour }) => armour && signed(armour.bonus)],
    ['Notes', ({ text }) => text]
  ]);
}

function spellLists(rulebook: Rulebook): ReferenceTable[] {
  const { spells, classes, game } = rulebook;
  const isLevelled = hasSpellLevels(rulebook);
  const all = offered(spells);
  const lists = new Set(all.flatMap((spell) => Object.keys(spell.levels)));
  const isCast = (list: string): boolean => {
    const casters = [...classes.values()].filter(({ casting }) => casting?.list === list);
    return casters.length === 0 || offered(casters).length > 0;
  };
  return [...lists].filter(isCast).map((list) => {
    const levelOf = (spell: Spell): number => spell.levels[list] ?? 0;
    const listed = all.filter((spell) => list in spell.levels).sort((a, b) => levelOf(a) - levelOf(b));
    return tabulate<Spell>(
      list === 'any' ? 'Spells' : `${classes.get(list)?.name ?? spelledOut(list)} spells`,
      listed,
      [
        ['Spell', ({ name }) => name],
        [game.spellLevelName ?? 'Level', (spell) => (isLevelled ? String(levelOf(spell)) : undefined)],
        ['Range', ({ range }) => range],
        ['Duration', ({ duration }) => duration],
        ['Reversed', ({ reverse }) => reverse?.name],
        ['Effect', ({ text }) => text]
      ]
    );
  });
}

function classTables(calling: CharacterClass, { saves, skills }: Rulebook): ReferenceTable[] {
  const levels = calling.xp.map((_, index) => index + 1);
  const byLevel = (heading: string, figures: number[] | undefined, write = figure): Column<number> => [
    heading,
    (level) => {
      const value = atLevel(figures, level);
      return value === undefined ? undefined : write(value);
    }
  ];
  const table = (what: string, columns: Column<number>[]): ReferenceTable =>
    tabulate(`${calling.name} ${what}`, levels, [['Level', String], ...columns]);

  const slots = calling.casting?.slots ?? [];
  const spellLevels = Array.from(
    { length: Math.max(0, ...slots.map((row) => row.length)) },
    (_, index) => index
  );
  const slotColumns = spellLevels.map((spellLevel): Column<number> => [
    String(spellLevel),
    (level) => atLevel(slots, level)?.[spellLevel]?.toString()
  ]);
  const skillColumns = Object.entries(calling.skills ?? {}).map(([id, ratings]) =>
    byLevel(skills.get(id)?.name ?? spelledOut(id), ratings)
  );
  const saveColumns = offered(saves).map(({ id, name }) => byLevel(name, calling.saves[id]));

  return [
    {
      ...table('levels and saves', [
        byLevel('XP', calling.xp),
        byLevel('Attack', calling.attack, signed),
        ...saveColumns
      ]),
      note: `Hit die: d${calling.hitDie}.`
    },
    { ...table('spells by level', slotColumns), note: 'Spells a day, by the level of the spell.' },
    table('skills', skillColumns)
  ];
}

/** A class whose figures are typed in from the player's own book has none to show. */
function growsByTable({ attack, saves }: CharacterClass): boolean {
  return [attack, ...Object.values(saves)].some((figures) => new Set(figures).size > 1);
}

/** Classes that have no levels. */
function professions({ classes, skills, wares }: Rulebook): ReferenceTable {
  const named = (ids: string[] = [], among: Map<string, { name: string }>): string =>
    ids.flatMap((id) => among.get(id)?.name ?? []).join(', ');
  return tabulate<CharacterClass>(
    'Professions',
    offered(classes).filter(({ xp }) => xp.length === 0),
    [
      ['Profession', ({ name }) => name],
      ['Points', ({ skillPoints }) => skillPoints?.toString()],
      ['Skills', ({ classSkills }) => named(classSkills, skills)],
      ['Open skills', ({ figures }) => figures?.open?.toString()],
      ['Spells', ({ figures }) => (figures?.spells ? String(figures.spells) : undefined)],
      ['Kit', ({ kit }) => named(kit, wares)]
    ]
  );
}

export function referenceTables(rulebook: Rulebook): ReferenceTable[] {
  const classes = offered(rulebook.classes)
    .filter(growsByTable)
    .flatMap((calling) => classTables(calling, rulebook));
  const tables = [prices(rulebook), ...spellLists(rulebook), professions(rulebook), ...classes];
  return tables.filter(({ columns, cells }) => columns.length > 1 && cells.length > 1);
}
