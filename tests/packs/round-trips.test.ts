import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readPacks } from '../../src/lib/packs/text/read';
import { writePacks } from '../../src/lib/packs/text/write';
import { builtIns, copyOf } from '../../src/lib/packs/writing/copies';
import { importedRevision } from '../../src/lib/rules/imported-revision';
import { loadRulebook } from '../../src/lib/rules/load';
import { blankRulebook } from '../../src/lib/rules/own-game';
import { readRulebookText, rulebookText } from '../../src/lib/rules/rulebook-text';
import { builtInRulebook, builtInRulebooks } from '../../src/lib/rules/sources';
import { templatesFor } from '../../src/lib/rules/templates';
import { frameCount } from '../../src/lib/share/frames';
import { packPayload, unpackPayload } from '../../src/lib/share/payload';
import { vet } from '../../src/lib/share/sheets';
import { newId } from '../../src/lib/store/ids';
import { imported } from '../support/own-games';
import { MANUAL, CLASSLESS_LEVELS, HEROIC_SCORES, OUR_CHANGES, SMALL_CAIRN } from '../support/pack-samples';
import { plainRulebook } from '../support/packs';
import { quickCharacter } from '../support/playing';

const GAMES = 'src/lib/games';
const files = readdirSync(GAMES, { recursive: true }).filter((file) => file.endsWith('.yaml'));
const AWKWARD = `name: "“Odd”: one, #2"
text: |
  “Halt,” he said.
  \`\`\`

  - not a list
move m: [say: '“Halt!”', say: 'a: b', die: '*']
choice c: ['1', 'yes', '[x]', ' - ']
`;
const texts = {
  ...{ SMALL_CAIRN, CLASSLESS_LEVELS, HEROIC_SCORES, OUR_CHANGES, AWKWARD, ...MANUAL },
  ...Object.fromEntries(files.map((file) => [file, readFileSync(`${GAMES}/${file}`, 'utf8')]))
};

/** Imports a text on a phone that has these revisions. */
async function arrives(text, stored = [], into) {
  return importedRevision(await imported(text, into), stored, newId, into);
}

test.each(Object.keys(texts))('%s reads the same once it is written', (name) => {
  const { packs, faults } = readPacks(texts[name]);
  expect(faults).toEqual([]);
  expect(readPacks(writePacks(packs))).toMatchObject({ faults: [] });
  expect(readPacks(writePacks(packs)).packs).toEqual(packs);
});

describe('what is exported imports as the same rulebook', () => {
  test.each(builtInRulebooks)('$name, with its credit', async (data) => {
    const text = await rulebookText(data);
    expect(await arrives(text)).toBe(data);
    const { game, rules } = await loadRulebook(data);
    const lines = [game, ...rules].flatMap(({ credit }) => credit?.split('\n') ?? []);
    expect(lines.filter((line) => !text.includes(line.trim()))).toEqual([]);
  });

  test.each(['Lantern', 'Sunday rules', 'Cinders'])('%s', async (name) => {
    const data = await imported(MANUAL[name]);
    expect(await imported(await rulebookText(data))).toEqual(data);
  });

  test('a mix with settings and a rule that is off, renamed on the phone', async () => {
    const eremus = builtInRulebook('eremus');
    const { rules } = await loadRulebook(eremus);
    const setting = rules.flatMap(({ settings = [] }) => settings).find(({ kind }) => kind === 'number');
    const [stress] = readPacks(MANUAL.Stress).packs;
    const mix = {
      ...{ ...eremus, id: 'ours.1', revision: 1, name: 'Ours: the “best”' },
      ...{ settings: { [setting.id]: setting.max }, packs: [{ ...stress, off: true }] }
    };
    const text = await rulebookText(mix);
    expect({ ...(await imported(text)), id: mix.id, revision: 1 }).toEqual(mix);
    expect(await arrives(text, [mix])).toBe(mix);
  });

  test.each(['bx', 'srd35', 'brp'])('each template, and copies made on the phone, on %s', async (game) => {
    const plain = await plainRulebook(game);
    const copies = ['class', 'race', 'table', 'reference', 'item', 'spell', 'skill'].flatMap((kind) =>
      builtIns(kind, plain)
        .slice(0, 3)
        .map(({ id }) => copyOf(kind, id, plain))
    );
    for (const packs of [templatesFor(plain), [{ id: 'copies', name: 'Copies', parts: copies }]]) {
      const mix = { id: 'ours.1', revision: 1, name: 'Ours', game, rules: [], settings: {}, packs };
      const text = await rulebookText(mix);
      expect(await rulebookText(await imported(text))).toBe(text);
    }
  });

  test('a blank game', async () => {
    const blank = await blankRulebook('Ours', newId);
    expect(await arrives(await rulebookText(blank), [await blankRulebook('Ours', newId), blank])).toBe(blank);
  });
});

describe('a text that is imported again', () => {
  const familyOf = ({ id }) => id.split('.')[0];

  test.each([
    ['a game', SMALL_CAIRN, 'small-cairn'],
    ['changes to B/X', MANUAL['Sunday rules'], 'sunday-rules'],
    ['a heading and house rules', `name: Ours\nextends: bx\n---\n${HEROIC_SCORES}`, 'ours']
  ])('is the next revision of %s, unless it is unchanged', async (_, text, id) => {
    const first = await arrives(text);
    expect(await arrives(`# A remark\n${text}`, [first])).toBe(first);
    const second = await arrives(`${text}\ncounter luck: { max: 3 }`, [first]);
    const third = await arrives(text.replace(/name: .*/, `name: Renamed\nid: ${id}`), [first, second]);
    expect([second, third].map((each) => [familyOf(each), each.revision])).toEqual(
      [2, 3].map((revision) => [familyOf(first), revision])
    );
    const other = await arrives(text.replace(/name: .*/, 'name: Another'), [first]);
    expect([familyOf(other) === familyOf(first), other.revision]).toEqual([false, 1]);
  });

  test('goes to the copy of a game that has its name', async () => {
    const game = await arrives(SMALL_CAIRN);
    const copy = { ...game, id: 'copy.1', name: 'Harder' };
    const edited = `${await rulebookText(copy)}counter luck: { max: 3 }`;
    expect(familyOf(await arrives(edited, [copy, game]))).toBe('copy');
  });
});

describe('house rules', () => {
  test('go into a copy of a built-in rulebook, and then take their own place in it', async () => {
    const eremus = builtInRulebook('eremus');
    const first = await arrives(HEROIC_SCORES, [], eremus);
    expect(first).toMatchObject({ name: 'Our Eremus', revision: 1, rules: eremus.rules });
    const second = await arrives(MANUAL.Stress, [first], first);
    const third = await arrives(HEROIC_SCORES.replace('4d6', '5d6'), [first, second], second);
    expect([third.revision, third.packs.map(({ id }) => id)]).toEqual([3, ['heroic-scores', 'stress']]);
    expect(await arrives(MANUAL.Stress, [first, second, third], third)).toBe(third);
  });

  test('with no names do not replace each other', async () => {
    const one = await imported('counter luck: { max: 3 }', await imported('extends: bx'));
    expect((await imported('die rations: 8', one)).packs.map(({ name }) => name)).toEqual([
      'Luck',
      'Rations'
    ]);
  });

  test('never take the place of the game', async () => {
    const { faults } = await readRulebookText(
      'name: Small Cairn\ndie rations: 8',
      await imported(SMALL_CAIRN)
    );
    expect(faults).toEqual([{ line: 1, message: expect.stringContaining('The game itself has this name') }]);
  });
});

test('a character’s code carries its own game to a phone that has never seen it', async () => {
  const rulebook = await arrives(MANUAL.Lantern);
  const character = quickCharacter(await loadRulebook(rulebook));
  const parcel = await packPayload({
    kind: 'characters',
    copies: [{ character, revisions: { a: 1 } }],
    rulebook
  });
  expect(frameCount(parcel)).toBeLessThanOrEqual(4);
  const payload = await unpackPayload(parcel);
  const { sheet, newRulebook } = await vet(payload.copies[0].character, payload.rulebook);
  expect([newRulebook, sheet.value('blood')]).toEqual([rulebook, Math.floor(sheet.value('might') / 2)]);
});
