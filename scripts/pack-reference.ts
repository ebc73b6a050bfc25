// The text of docs/pack-reference.md, from the descriptors of packs.
import { format, resolveConfig } from 'prettier';
import { CAPABILITIES } from '../src/lib/engine/capabilities';
import { coreConditions } from '../src/lib/engine/core-conditions';
import { LISTED_KINDS } from '../src/lib/packs/checks/pack-faults';
import { GROUPS, WANTED } from '../src/lib/packs/checks/references';
import { keyInText, type Field, type Fields } from '../src/lib/packs/fields';
import { GEAR_FIELDS, GEAR_IN_PLAY } from '../src/lib/packs/names';
import { PART_KINDS } from '../src/lib/packs/parts';
import { COMMON_FIELDS } from '../src/lib/packs/parts/kind';
import { PROCEDURES } from '../src/lib/packs/parts/procedure';
import { TRIGGERS } from '../src/lib/packs/parts/triggers';
import { STEP_KINDS } from '../src/lib/packs/steps';
import { HEADING } from '../src/lib/packs/text/read';
import { builtInRulebooks } from '../src/lib/rules/sources';
import { FORMULAS, MODIFIERS, NAMES, READ_BY_THE_APP } from './pack-reference-words';

export const REFERENCE = 'docs/pack-reference.md';

const code = (word: string): string => `\`${word}\``;
const codes = (words: readonly string[]): string => words.map(code).join(', ');

function table(headings: string[], rows: string[][]): string {
  const line = (cells: string[]): string => `| ${cells.join(' | ')} |`;
  return [headings, headings.map(() => '---'), ...rows].map(line).join('\n');
}

const TYPES: Partial<Record<Field['type'], string>> = {
  line: 'words',
  prose: 'words',
  id: 'an id',
  switch: 'yes or no',
  price: 'a price',
  duration: 'a time',
  roll: 'a roll',
  modifiers: '[modifiers](#modifiers)',
  steps: '[steps](#steps)',
  rows: 'rows',
  group: 'the fields below'
};

function takes(field: Field, key: string): string {
  switch (field.type) {
    case 'number':
      return field.fractions ? 'a number' : 'a whole number';
    case 'word':
      return key === 'when' ? 'a [trigger](#triggers)' : codes(Object.keys(field.words));
    case 'formula':
      return field.dice ? 'a formula' : 'a formula without dice';
    case 'reference':
      return WANTED[field.to];
    case 'list':
      return `a list (${takes(field.of, '')})`;
    case 'map':
      return `for each ${field.keys ?? 'name'}, ${takes(field.of, '')}`;
    default:
      return TYPES[field.type] ?? '';
  }
}

function fieldRows(fields: Fields, within = ''): string[][] {
  return Object.entries(fields).flatMap(([key, field]) => {
    const inner = field.type === 'list' ? field.of : field;
    const name = within + code(keyInText(key));
    const row = [
      name + (field.needed && fields !== COMMON_FIELDS ? '\\*' : ''),
      takes(field, key),
      field.about
    ];
    return [row, ...(inner.type === 'group' ? fieldRows(inner.fields, `${name} › `) : [])];
  });
}

const fieldTable = (fields: Fields): string => table(['Field', 'Takes', 'Meaning'], fieldRows(fields));

function partSections(): string[] {
  return Object.entries(PART_KINDS).flatMap(([kind, { about, example, fields, main }]) => [
    `### ${kind}`,
    `${about}${main ? ` A lone value or list after the colon is its ${code(keyInText(main))}.` : ''}`,
    `\`\`\`\n${example}\n\`\`\``,
    fieldTable(fields)
  ]);
}

function stepRows(): string[][] {
  return Object.entries(STEP_KINDS).map(([verb, { about, example, fields, target, main }]) => {
    const place = (key: string): string =>
      key === target
        ? 'After the verb'
        : key === main
          ? `After the colon, or ${code(keyInText(key))}`
          : code(keyInText(key));
    const told = Object.entries(verb === 'if' ? {} : fields).map(
      ([key, field]) =>
        `${place(key)}: ${field.about.replace(/^./, (first) => first.toLowerCase())}${field.type === 'word' ? ` (${takes(field, key)})` : ''}.`
    );
    return [code(example), about, told.join(' ')];
  });
}

function known(values: Record<string, string | false | undefined> = {}): string {
  return Object.entries(values)
    .flatMap(([name, about]) => (about ? [`${code(name)}: ${about}.`] : []))
    .join(' ');
}

function triggerRows(): string[][] {
  return Object.entries(TRIGGERS).map(([when, { name, amount, face, test, switchOn }]) => [
    code(when),
    name,
    known({
      amount,
      rating: test && 'the number that was rolled',
      face: face && 'the dice as they fell',
      total: test && 'with any bonus',
      passed: test && '1 or 0'
    }),
    switchOn ? code(switchOn) : ''
  ]);
}

export async function packReference(): Promise<string> {
  const conditions = coreConditions.filter(({ ruled }) => !ruled).map(({ id }) => id);
  const sections = [
    '# Pack reference',
    '<!-- Made by `npm run reference`. Edit the descriptors in src/lib/packs, and not this page. -->',
    'Every key, part, step and name of a game or a house rule as text. [House rules](house-rules.md) teaches them by example. A field marked \\* must be given.',
    '## Keys',
    table(
      ['Key', 'Takes', 'Meaning'],
      [
        ...fieldRows(HEADING),
        ['`kind id`', 'its fields', 'A [part](#parts)'],
        ['`change kind id`', 'some of its fields', 'Lays them over a part that the rulebook has'],
        ['`remove`', 'a list (`kind id`)', `Stops offering them. The kinds are ${codes(LISTED_KINDS)}`],
        ['`order`', 'a list (`kind id`)', 'Puts them first, in this order']
      ]
    ),
    table(
      ['`extends`', 'Rulebook', 'Its `rules`'],
      builtInRulebooks.map(({ id, name, rules }) => [code(id), name, codes(rules)])
    ),
    table(
      ['`needs`', 'The game must have'],
      Object.entries(CAPABILITIES).map(([id, { words }]) => [code(id), words])
    ),
    '## Parts',
    'Every part has these fields. A time is `1 hour` or `1d4 rounds`, in rounds, minutes, turns, hours, days or weeks.',
    fieldTable(COMMON_FIELDS),
    ...partSections(),
    '## Procedures',
    table(
      ['`procedure`', 'When it runs', 'Its steps know'],
      Object.entries(PROCEDURES).map(([id, { about, values }]) => [code(id), about, known(values)])
    ),
    '## Triggers',
    table(['`when`', 'Comes', 'Its steps know', '`ticked` goes on'], triggerRows()),
    '## Steps',
    'A step is `verb target: value`. Fields other than these two go in braces: `test str: { against: 12, bonus: 1 }`.',
    table(['Step', 'Does', 'Fields'], stepRows()),
    `Every game has the conditions ${codes(conditions)}.`,
    '## Modifiers',
    `A modifier names a number, or one of the groups ${codes(GROUPS.map(({ id }) => id))}. A bonus always helps, whichever way the die is rolled.`,
    table(['Write', 'For'], MODIFIERS),
    '## Formulas',
    'Numbers are whole, and division rounds down. Letter case and spaces do not matter.',
    table(['Write', 'For'], FORMULAS),
    '## Names',
    'A hyphen in an id is `_` in a formula. A number that this character lacks counts as 0.',
    table(['Name', 'Is'], NAMES),
    `A thing in play is ${Object.entries(GEAR_IN_PLAY)
      .map(([id, { name }]) => `${code(id)} (${name})`)
      .join(
        ', '
      )}. After it and a dot comes a counter kept on items; an item’s id, tag or damage type, which gives 1 or 0; or one of these:`,
    table(
      ['Name', 'Is'],
      Object.entries(GEAR_FIELDS).map(([id, { about }]) => [code(`weapon.${id}`), about])
    ),
    'The app itself reads these numbers, if a game has them:',
    table(['`number`', 'Is'], READ_BY_THE_APP)
  ];
  return format(sections.join('\n\n'), { ...(await resolveConfig(REFERENCE)), filepath: REFERENCE });
}
