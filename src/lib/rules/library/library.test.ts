import { describe, expect, test } from 'vitest';
import { quickCharacter } from '../../../../tests/support/playing';
import { appDice } from '../../dice/asking';
import { play } from '../../engine/play/run';
import { checkChains } from '../../tables/chain';
import { checkTable } from '../../tables/check';
import { isRollable, rollTable } from '../../tables/roll';
import { covers, isRollTable } from '../../tables/table';
import { loadRulebook } from '../load';
import { builtInRulebooks } from '../sources';
import { requestToApply } from './effects';
import { entriesOf, Library, loadBuiltInEntries, ownEntry } from './library';

const rulebooks = await Promise.all(builtInRulebooks.map(loadRulebook));
const entries = await loadBuiltInEntries();
const library = new Library(entries);
const tables = entries.flatMap(({ table }) => table ?? []);

describe.each(tables.filter(isRollTable))('$id', (table) => {
  test('covers each total of its die exactly once', () => {
    expect(checkTable({ ...table, gives: undefined })).toMatchObject({ gaps: [], overlaps: [] });
  });

  test('has rows that a modifier cannot make collide', () => {
    const ends = table.rows.flatMap(({ min, max }) => [min, max]).filter((end) => end !== null);
    expect(ends.filter((end) => table.rows.filter((row) => covers(row, end)).length > 1)).toEqual([]);
  });

  test('calls only tables that exist, and holds only dice that can be rolled', () => {
    const calls = table.rows.flatMap((row) => row.then ?? []);
    const dice = table.rows.flatMap((row) =>
      [...row.text.matchAll(/\[\[(.*?)\]\]/g)].map(([, formula]) => formula)
    );
    expect(calls.filter((id) => !library.findTable(id))).toEqual([]);
    expect(dice.filter((formula) => !isRollable(formula))).toEqual([]);
    checkChains([table], library.findTable);
  });
});

test('every reference table has a cell for each column', () => {
  const references = tables.filter((table) => !isRollTable(table));
  const ragged = references.filter(({ columns, cells }) =>
    cells.some((row) => row.length !== columns.length)
  );
  expect(ragged.map(({ id }) => id)).toEqual([]);
});

test('no two entries share an id', () => {
  expect(entries.filter((entry) => library.get(entry.id) !== entry).map(({ id }) => id)).toEqual([]);
});

test('one search finds prices, rules and the group’s own tables', () => {
  const own = ownEntry({
    id: 'a',
    name: 'Fare',
    die: '1d1',
    rows: [{ min: 1, max: 1, text: 'Crème brûlée' }]
  });
  const found = (query) => new Library(entries, [own]).search(query).map(({ item }) => item.name);
  expect(found('flesh crowbar')).toContain('Prices');
  expect(found('gm’s word wins')).toEqual(['In every game']);
  expect(found('creme')).toEqual(['Fare']);
});

test('a group’s rulebook lists only what it changes', () => {
  const copy = entriesOf({ ...rulebooks[0], id: 'ours', name: 'Ours' });
  expect(new Library(entries, copy).listed).toEqual(library.listed);
});

test('a row is applied only under a rulebook in which it reads the same', () => {
  const [rulebook] = rulebooks;
  const table = library.rollTables.find(({ name }) => name === 'Wounds, slashing');
  const [result] = rollTable(table, () => 2, library.findTable);
  expect(requestToApply([result], rulebook)).toMatchObject({ move: 'apply-row', args: { row: 1 } });
  expect(requestToApply([{ ...result, row: { ...result.row, text: 'Changed' } }], rulebook)).toBeUndefined();
});
