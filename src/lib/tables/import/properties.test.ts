import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formulaFault } from '../../dice/formula';
import { toCsv, toMarkdown } from '../export';
import { TableError } from '../table';
import { importTables } from '.';

const settings = { seed: 5, numRuns: 500 };

function pieces(...choices) {
  return fc.array(fc.constantFrom(...choices), { maxLength: 40, size: 'max' }).map((parts) => parts.join(''));
}

function expectTablesOrClearError(text) {
  try {
    for (const { table } of importTables(text)) {
      expect(formulaFault(table.die)).toBeUndefined();
      expect(table.rows.length).toBeGreaterThan(0);
      for (const { min, max } of table.rows) expect(min ?? -Infinity).toBeLessThanOrEqual(max ?? Infinity);
    }
  } catch (error) {
    if (!(error instanceof TableError)) throw error;
  }
}

test('any text gives tables or a clear error', () => {
  const soup = pieces(
    ...[
      '\n',
      '\n',
      '\n1',
      '\n2',
      '\n3-4',
      '00',
      '12+',
      ' ',
      '\t',
      ',',
      ';',
      '|',
      '\n|-|-|\n',
      '"',
      '- ',
      '# '
    ],
    ...['d6', '2d', 'Roll', 'Wolf', 'elk', '^a', '`dice: [[^a]]`', '[[', '**', '\\', '-', '.', '{', 'é']
  );
  fc.assert(fc.property(fc.oneof(soup, soup, fc.string({ unit: 'binary' })), expectTablesOrClearError), {
    ...settings,
    numRuns: 3000
  });
});

test('any JSON gives tables or a clear error', () => {
  const value = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.integer(), fc.constantFrom('1d6', 'd0', '&#0;'));
  const result = fc.record(
    { text: fc.string(), range: fc.oneof(fc.array(fc.integer()), value), weight: fc.integer() },
    { requiredKeys: [] }
  );
  const table = fc.record({ formula: value, results: fc.array(result) }, { requiredKeys: ['results'] });
  fc.assert(
    fc.property(table, (json) => expectTablesOrClearError(JSON.stringify(json))),
    settings
  );
});

const words = fc
  .array(
    fc.constantFrom(
      ...[
        'Wolf',
        'Crème',
        '龍',
        ' ',
        ', ',
        ';',
        '|',
        '\\',
        '"',
        "'",
        '=',
        '+',
        '-',
        '@',
        '1',
        '2d6',
        '[[1d4]]'
      ],
      ...['\n', '\t', '<br>', '<b>', '**', '_', '`', '#', '&amp;', '>', 'Roll']
    ),
    { maxLength: 6 }
  )
  .map((parts) => parts.join('').trim());
const phrase = words.map((text) => `A ${text}`.replaceAll('\n', ' ').trim());

const anyTable = fc
  .record(
    {
      name: phrase,
      note: phrase,
      die: fc.constantFrom('1d6', '2d6+1', '1d100', '4d6kh3', '1d6-3', '1d(66)'),
      deck: fc.constant(true),
      gives: fc.constantFrom('every-match', 'each-by-chance'),
      rows: fc.array(
        fc.record(
          {
            span: fc.oneof(
              fc
                .tuple(fc.integer({ min: -3, max: 99 }), fc.nat(3))
                .map(([min, more]) => ({ min, max: min + more })),
              fc.constantFrom({ min: null, max: 2 }, { min: 12, max: null })
            ),
            title: words.filter(Boolean),
            text: words,
            then: fc.constant(['next'])
          },
          { requiredKeys: ['span', 'text'] }
        ),
        { minLength: 1 }
      )
    },
    { requiredKeys: ['name', 'die', 'rows'], noNullPrototype: true }
  )
  .map((table) => ({
    ...table,
    id: 'first',
    rows: table.rows.map(({ span, ...row }) => ({ ...span, ...row }))
  }));

const next = { id: 'next', name: 'Next', die: '1d1', rows: [{ min: 1, max: 1, text: 'End' }] };

test.each([toMarkdown, toCsv])('%o and back gives the same tables', (write) => {
  fc.assert(
    fc.property(anyTable, (table) => {
      const back = importTables(write([table, next])).map((imported) => imported.table);
      expect(back).toEqual([{ ...table, id: expect.any(String) }, next]);
    }),
    settings
  );
});

test('an exported CSV holds nothing that a spreadsheet would run, or take for a date', () => {
  const rows = ['=1+1', '-2 to hit', '@x', '+1'].map((text) => ({ min: 1, max: 2, text }));
  expect(toCsv([{ id: 'a', name: '=A1', die: '1d2', rows }]).split('\r\n')).toEqual([
    `\uFEFF"'=A1",`,
    'dice: 1d2,Result',
    `1–2,"'=1+1"`,
    `1–2,"'-2 to hit"`,
    `1–2,"'@x"`,
    `1–2,"'+1"`,
    ''
  ]);
});
