import { describe, expect, test } from 'vitest';
import { readPacks } from '../../src/lib/packs/text/read';
import { looksLikePack } from '../../src/lib/packs/text/recognise';
import { readRulebookText } from '../../src/lib/rules/rulebook-text';
import { fromText } from '../../src/lib/share/text';
import { readBackup } from '../../src/lib/store/backup-file';
import { imported } from '../support/own-games';
import { CLASSLESS_LEVELS, HEROIC_SCORES, MANUAL, OUR_CHANGES, SMALL_CAIRN } from '../support/pack-samples';

const GAME = 'game:\ncounter hp: { max: 6 }\nscore str: { roll: d20 under }\n';

async function expectFault(text, line, ...words) {
  const { data, faults } = await readRulebookText(text);
  expect([data, faults[0]?.line], faults[0]?.message).toEqual([undefined, line]);
  for (const word of words) expect(faults[0].message).toContain(word);
}

describe('a mistake gets its line, its cause and the nearest word', () => {
  // Each follows the three lines of GAME.
  test.each([
    ['scor dex: {}', 4, 'no kind of part “scor”', '“score”'],
    ['scores: [dex, wil]', 4, 'no key “scores”', '“score str:”'],
    ['score dex: { nmae: Dexterity }', 4, 'no field “nmae”', '“name”'],
    ['score dex: { roll: d20 below }', 4, 'not “d20 below”', '“d20 under”'],
    ['score dex: { max: lots }', 4, 'a whole number', '“lots”'],
    ['score str: {}', 4, 'written twice', 'score str'],
    ['counter luck:\n  max: 3\n  refill: nigth', 6, 'cannot be “nigth”', '“night”'],
    ['number ac:\n  name: AC\n  value: 10 + stre', 6, 'no number called “stre”', '“str”'],
    ['number ac: { value: min(3, str) }', 4, 'cut short', 'quotes'],
    ['number ac: { value: 1d6 }', 4, 'cannot roll dice', ''],
    ['number ac: { value: 10 + }', 4, 'needs a number', 'at the end'],
    ['number a: b + 1\nnumber b: a', 4, 'A circle', ''],
    ['counter spell-points: { max: 3 }\nnumber n: spell-points', 5, 'a hyphen subtracts', '“spell_points”'],
    ['procedure atack: [deal]', 4, 'no procedure “atack”', '“attack”'],
    ['procedure rest:\n  - reset hp\n  - heel: 1', 6, 'no step “heel”', '“heal”'],
    ['procedure rest:\n  - if night:\n      - gain stuned', 6, 'not a condition', '“stunned”'],
    ['procedure rest:\n  - if stunned: [heal: 1]', 5, 'no number called', '“has.stunned”'],
    ['procedure rest:\n  - else: [heal: 1]', 5, 'must follow an “if”', ''],
    ['procedure create.scores: [set hp.max: 6]', 4, 'leave every score at 0', 'roll scores'],
    ['procedure create.scores:\n  - assign scores: [1, 2]', 4, 'one number for each', ''],
    ['item sword: {}\nprocedure create.gear:\n  - give swrod', 6, 'not an item', '“sword”'],
    ['item sword: { price: 5 sp }', 4, 'no price here', 'gp'],
    ['condition weak: { modifiers: [strr -2] }', 4, 'cannot reach “strr”', '“str”'],
    ['move m: { when: nightly, steps: [heal: 1] }', 4, 'cannot be “nightly”', '“night”'],
    ['table t:\n  1-2: Rain\n  4-6: Sun', 5, 'No row covers 3', ''],
    ['change score strr: { name: Might }', 4, 'no score “strr”', '“str”'],
    ['score dex: { name: Dexterity\nscore wil: {}\n', 4, '{ on this line is never closed', ''],
    ['move m: { steps: [heal: 1 }\nscore wil: {}', 4, '[ on this line is never closed', ''],
    ['text: "Ours\nscore wil: {}\n', 4, '" on this line is never closed', ''],
    ['score dex: { name:Dexterity }', 4, 'a space after the colon', ''],
    ['score dex:\n  name:Dexterity\n  max: 3', 5, 'a space after the colon', ''],
    ['move m:\n  - heal:1d6', 5, 'a space after the colon', ''],
    ['move m:\n  -heal: 1d6', 5, 'a space after the dash', ''],
    ['score dex\nscore wil: {}', 4, 'colon is missing', ''],
    ['score dex:\n    name: Dexterity\n  max: 3', 6, 'not indented like', ''],
    ['text: Note: be brave', 4, 'two colons', 'quotes'],
    ['class mage: { casting: { slots: [[1], [2]] } }', 4, 'start at spell level 0', 'a dash'],
    ['item sword: { cost: 10 }', 4, 'no field “cost”', 'price'],
    ['procedure create.gear: [give 10 gp]', 4, 'after a colon', '“give gp: 10”'],
    ['procedure damage: [subtract hp: damage]', 4, 'no number called “damage”', '“amount”'],
    ['procedure advance: [add hp: 1d6]', 4, 'raises no maximum', '“hp.max”'],
    ['extends: bx', 4, 'not both', '']
  ])('%j', (text, ...fault) => expectFault(GAME + text, ...fault));

  test.each([
    ['name: Ours\nextends: eremos', 2, 'no built-in rulebook', '“eremus”'],
    ['extends: bx\nremove:\n  - class halfing', 3, 'no class “halfing”', '“halfling”'],
    ['extends: bx\nrules: [fumble]', 2, 'no built-in house rule', '“fumbles”'],
    ['', 1, 'nothing here', ''],
    ['name: Ours', 1, 'no rules here', ''],
    ['Dear all, here are my rules.', 1, 'not a pack', ''],
    ['PK\u0003\u0004\u0000word/document.xml', 1, 'not plain text', '']
  ])('%j', expectFault);

  test('several are listed at once', async () => {
    const { faults } = await readRulebookText(`${GAME}scor a: {}\nscore b: {}\nscore c: { mx: 1 }`);
    expect(faults.map(({ line }) => line)).toEqual([4, 6]);
  });
});

describe('past a limit, a text is refused', () => {
  const aliases = Array.from(
    { length: 30 },
    (_, at) => `a${at + 1}: &a${at + 1} [*a${at}, *a${at}, *a${at}]`
  );
  const branches = Array.from({ length: 22 }, (_, at) =>
    `${'  '.repeat(at + 1)}- if 1:\n`.replace(/^ +/, '$&$&')
  );
  test.each([
    ['size', `text: ${'a'.repeat(500_000)}`, '500,000 characters'],
    ['brackets', `text: ${'['.repeat(100_000)}`, '60 deep'],
    ['dashes', `${'- '.repeat(100_000)}a`, '60 deep'],
    ['indentation', Array.from({ length: 900 }, (_, at) => `${' '.repeat(at)}a:\n`).join(''), '60 deep'],
    ['aliases', `a0: &a0 x\n${aliases.join('\n')}`, '100,000 values'],
    ['a long alias', `a: &a ${'x'.repeat(100_000)}\nb: [${'*a, '.repeat(20)}]`, '1,000,000 characters'],
    ['an alias of itself', 'a: &a [*a]', '60 deep'],
    ['branches', `move m:\n${branches.join('')}`, '20 deep'],
    ['a formula', `${GAME}number n: ${'1+'.repeat(300)}1`, '500 characters'],
    ['dice', `${GAME}move m: [heal: 1001d6]`, '1,000 dice'],
    ['a formula’s brackets', `${GAME}number n: ${'('.repeat(21)}1${')'.repeat(21)}`, '20 levels'],
    ['numbers', Array.from({ length: 251 }, (_, at) => `number n${at}: n${at + 1}\n`).join(''), '250 scores'],
    ['rows', `${GAME}table t: [${'a,'.repeat(10_001)}]`, '10,000 rows']
  ])('for %s', async (_, text, limit) => {
    expect((await readRulebookText(text)).faults[0].message).toContain(limit);
  });
});

describe('a file as people save it reads the same', () => {
  test.each([
    ['a byte order mark', (text) => `\uFEFF${text}`],
    ['Windows line ends', (text) => text.replaceAll('\n', '\r\n')],
    ['old Mac line ends', (text) => text.replaceAll('\n', '\r')],
    ['tabs', (text) => text.replace(/^ +/gm, (indent) => '\t'.repeat(indent.length / 2))],
    [
      'no-break spaces',
      (text) => text.replace(/^ +|(?<=[:-]) /gm, (spaces) => '\u00a0'.repeat(spaces.length))
    ],
    ['blank lines and trailing spaces', (text) => `\n\n${text.replaceAll('\n', '  \n\n')}`],
    ['indentation of the whole', (text) => text.replace(/^/gm, '    ')],
    ['capital keys', (text) => text.replace(/[a-z][\w. -]*(?=:)/g, (key) => key.toUpperCase())],
    ['capital steps', (text) => text.replace(/- [a-z]|true|under/g, (word) => word.toUpperCase())],
    [
      'curly quotes',
      (text) => text.replace(/(name: )([\w ]*\w)/g, '$1“$2”').replace(/(value: )(min.*)/, '$1‘$2’')
    ],
    ['a code fence', (text) => `\`\`\`yaml\n${text}\`\`\`\n`],
    ['a message round the fence', (text) => `Here: my game!\n\n\`\`\`\n${text}\`\`\`\nHave fun.`],
    ['document marks', (text) => `---\n${text}...\n`]
  ])('with %s', async (_, saved) => {
    // A formula keeps the case that it was typed in.
    const folded = (data) =>
      JSON.stringify(data, (key, value) => (key === 'test' ? value.toLowerCase() : value));
    expect(folded(await imported(saved(SMALL_CAIRN)))).toBe(folded(await imported(SMALL_CAIRN)));
  });

  test('curly quotes hold a comma or a colon, and stay within a sentence', () => {
    const { packs } = readPacks('item a: { name: “Rope, 50 feet: hemp” }\ntext: He says, “no”, and goes.');
    expect([packs[0].parts[0].name, packs[0].text]).toEqual([
      'Rope, 50 feet: hemp',
      'He says, “no”, and goes.'
    ]);
  });

  test('lines keep their numbers', () =>
    expectFault(`Mine:\r\n\`\`\`\r\n${GAME}\r\nscor a: {}\r\n\`\`\``, 7, '“score”'));
});

describe('a pack that is given to another screen', () => {
  test.each([SMALL_CAIRN, CLASSLESS_LEVELS, HEROIC_SCORES, OUR_CHANGES, ...Object.values(MANUAL)])(
    'is sent on to Rules (%#)',
    (text) => {
      expect(() => fromText(text)).toThrow('Import a rulebook');
      expect(() => readBackup(text.replaceAll('\n', '\r\n'))).toThrow('Import a rulebook');
    }
  );

  test('is not mistaken for a table', () => {
    const tables = [
      'Table 1: Weather\n1-3: Rain',
      '---\ngame: knave\n---\n| d6 | Loot |',
      'dice: [[Note^id]]'
    ];
    expect(tables.filter(looksLikePack)).toEqual([]);
  });
});
