import { describe, expect, test } from 'vitest';
import { quickCharacter, scripted } from '../../../../tests/support/playing';
import { seededDie } from '../../dice/random';
import { play } from '../../engine/play/run';
import { checkChains, withChain } from '../../tables/chain';
import { checkTable } from '../../tables/check';
import { toCsv, toMarkdown } from '../../tables/export';
import { importTables } from '../../tables/import';
import { isRollable, readTable, rollTable } from '../../tables/roll';
import { covers, isRollTable } from '../../tables/table';
import { loadRulebook } from '../load';
import { builtInRulebooks } from '../sources';
import { hasEffect, requestToApply } from './effects';
import { entriesOf, Library, loadBuiltInEntries, ownEntry } from './library';

const rulebooks = await Promise.all(builtInRulebooks.map(loadRulebook));
const entries = await loadBuiltInEntries();
const library = new Library(entries);
const tables = entries.flatMap(({ table }) => table ?? []);

const isByChance = ({ gives }) => gives === 'each-by-chance';

test.each(tables.filter(isByChance))('$id gives each row a chance in a hundred', ({ die, rows }) => {
  expect(die).toBe('1d100');
  expect(rows.filter(({ min, max }) => min !== 1 || max < 1 || max > 100)).toEqual([]);
});

describe.each(tables.filter((table) => isRollTable(table) && !isByChance(table)))('$id', (table) => {
  test('covers each total of its die exactly once', () => {
    expect(checkTable({ ...table, gives: undefined })).toMatchObject({ gaps: [], overlaps: [] });
  });

  test('has rows that a modifier cannot make collide', () => {
    const ends = table.rows.flatMap(({ min, max }) => [min, max]).filter((end) => end !== null);
    expect(ends.filter((end) => table.rows.filter((row) => covers(row, end)).length > 1)).toEqual([]);
  });
});

describe.each(tables.filter(isRollTable))('$id', (table) => {
  test('comes back the same from Markdown and from CSV', () => {
    const chain = withChain(table, library.findTable);
    const reading = ({ name, note, die, rows }) => ({
      name,
      note,
      die,
      rows: rows.map(({ min, max, title, text, then = [] }) => ({
        min,
        max,
        title,
        text,
        calls: then.length
      }))
    });
    for (const write of [toMarkdown, toCsv]) {
      expect(importTables(write(chain)).map((imported) => reading(imported.table))).toEqual(
        chain.map(reading)
      );
    }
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
  expect(found('creme brulee')).toEqual(['Fare']);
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

test('a row that is only words has no effect to apply', () => {
  const rulebook = rulebooks.find(({ id }) => id === 'eremus');
  const character = quickCharacter(rulebook);
  const table = library.rollTables.find(({ id }) => /^eremus.*fumble/.test(id));
  const idle = table.rows.filter((row) => {
    const results = readTable(table, row.min ?? row.max, () => 1, library.findTable);
    return !hasEffect(rulebook, character, requestToApply(results, rulebook));
  });
  expect(idle.map(({ title }) => title)).toEqual(['Clumsy', 'Stumble']);
});

test.each(rulebooks)(
  'under $name, every row with an effect is applied, or says to roll again',
  (rulebook) => {
    const character = quickCharacter(rulebook);
    const die = seededDie(1);
    const refusals = library.rollTables
      .filter(({ id }) => id.startsWith(`${rulebook.id}/`))
      .flatMap((table) =>
        table.rows.map((row) => readTable(table, row.min ?? row.max, die, library.findTable))
      )
      .flatMap((results) => requestToApply(results, rulebook) ?? [])
      .map((request) => ({ request, played: play(rulebook, character, request, [], scripted({}, die)) }))
      .filter(({ played }) => played.status !== 'done' && !played.reason?.startsWith('Roll again'))
      .map(({ request, played }) => `${request.args.table} ${request.args.row}: ${played.reason}`);
    expect(refusals).toEqual([]);
  }
);
