import { checkTable } from '../../../src/lib/tables/check';
import { importTables } from '../../../src/lib/tables/import';
import { plainText } from '../../../src/lib/tables/roll';
import { rowAt, rowWords, TableError } from '../../../src/lib/tables/table';
import { onlyKeys, same } from './checks';

export function checkTableCase(example) {
  onlyKeys(example, ['case', 'table', 'expect'], 'the case');
  onlyKeys(example.expect, ['die', 'rows', 'faces', 'gaps', 'overlaps', 'error'], 'expect');
  const { die, rows, faces = {}, gaps = [], overlaps = [], error: expectsError } = example.expect;
  let table;
  try {
    [{ table }] = importTables(String(example.table));
  } catch (error) {
    if (error instanceof TableError && expectsError) return;
    throw error;
  }
  if (expectsError) throw new Error(`Expected an error, got ${table.rows.length} rows`);

  if (die !== undefined) same('die', table.die, die);
  if (rows !== undefined) same('rows', table.rows.length, rows);
  for (const [total, expected] of Object.entries(faces)) {
    const row = rowAt(table, Number(total));
    const words = row && plainText(rowWords(row));
    if (!words?.includes(String(expected))) same(`the row for ${total}`, words, expected);
  }
  const coverage = checkTable(table);
  same('gaps', coverage?.gaps, gaps);
  same('overlaps', coverage?.overlaps, overlaps);
}
