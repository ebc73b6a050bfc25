import { describe, expect, test } from 'vitest';
import { seededDie } from '../../src/lib/dice/random';
import { blankCharacter, offered, request } from '../../src/lib/engine';
import { play } from '../../src/lib/engine/play/run';
import { cautionsAbout } from '../../src/lib/engine/sheet/layout';
import { Sheet } from '../../src/lib/engine/sheet/sheet';
import { GmTables } from '../../src/lib/party/tables';
import { loadBuiltInEntries } from '../../src/lib/rules/library/library';
import { loadCommonTables, loadRulebook } from '../../src/lib/rules/load';
import { readRulebookText, rulebookText } from '../../src/lib/rules/rulebook-text';
import { builtInRulebook } from '../../src/lib/rules/sources';
import { rollTable } from '../../src/lib/tables/roll';
import { finished, quickCharacter, scripted } from '../support/playing';
import { rulebookFor } from '../support/rulebooks';
import { characterFrom } from './runner/pc';

const [bx, bfrpg] = await Promise.all([rulebookFor('bx'), rulebookFor('bfrpg')]);
const CLASSIC = ['cleric', 'dwarf', 'elf', 'fighter', 'halfling', 'magic-user', 'thief'];

function classesOf({ classes }) {
  return offered(classes)
    .map(({ id }) => id)
    .sort();
}

/** Makes a character step by step, with scores in the game's order. Gives what each question offered. */
function guided(rulebook, scores, replies = {}) {
  const faces = scores.flatMap((score) => [0, 1, 2].map((die) => Math.floor((score + die) / 3)));
  const answer = scripted(replies, () => faces.shift() ?? 3);
  const offers = {};
  const { character } = finished(
    play(rulebook, blankCharacter('new', rulebook), request('create', { mode: 'guided' }), [], (question) => {
      offers[question.id] = question.options?.map(({ id }) => id).sort();
      return answer(question);
    })
  );
  return { offers, sheet: new Sheet(rulebook, character) };
}

describe('plain B/X', () => {
  test('offers the seven classic classes alone', () => {
    expect(guided(bx, Array(6).fill(15)).offers.class).toEqual(CLASSIC);
  });

  test('is what a text that extends bx gets', async () => {
    const { data } = await readRulebookText('name: Ours\nextends: bx');
    expect(classesOf(await loadRulebook(data))).toEqual(CLASSIC);
  });

  test.each([[[]], [['drinking']]])(
    'leaves every class to a rulebook over its game, with rules %j',
    async (rules) => {
      const stored = { id: 'ours.1', revision: 1, name: 'Ours', game: 'bx', rules, settings: {} };
      const { data } = await readRulebookText(await rulebookText(stored));
      for (const each of [stored, data]) expect(classesOf(await loadRulebook(each))).toHaveLength(23);
    }
  );

  test('lists no spells of the classes that it lacks', async () => {
    const lists = (await loadBuiltInEntries()).filter(({ id }) => /^bx\/reference-.*-spells$/.test(id));
    expect(lists.map(({ name }) => name).sort()).toEqual(['Cleric spells', 'Magic-user spells']);
  });

  test('gives its GM wandering monsters with their figures, and hoards that lead to magic', async () => {
    const tables = new GmTables(bx, await loadCommonTables(bx));
    const [met] = rollTable(tables.find('wandering-1'), () => 1, tables.find);
    expect(met).toMatchObject({ row: { title: 'Acolyte' }, text: expect.stringContaining('AC: 17. HD 1') });
    const hoard = rollTable(tables.find('treasure-type-b'), () => 1, tables.find).map(({ text }) => text);
    expect(hoard).toEqual(expect.arrayContaining(['1000 cp', 'Armour +1', 'Leather']));
  });

  test('has figures for every monster that wanders', async () => {
    const tables = new GmTables(bx, await loadCommonTables(bx));
    const rows = tables
      .withRole('encounter')
      .filter(({ id }) => id.startsWith('wandering'))
      .flatMap((table) => table.rows);
    const bare = rows.filter(({ text }) => !/HD /.test(text)).map(({ title }) => title);
    expect(new Set(bare)).toEqual(new Set(['Basic Adventurers', 'Expert Adventurers']));
  });
});

describe('the game based on Basic Fantasy', () => {
  test.each([
    [
      [12, 12, 12, 12, 12, 12],
      ['dwarf', 'elf', 'halfling', 'human']
    ],
    [
      [18, 12, 12, 12, 12, 18],
      ['elf', 'human']
    ],
    [
      [12, 12, 12, 8, 18, 12],
      ['dwarf', 'human']
    ],
    // A dwarf could only be a magic-user.
    [
      [8, 12, 8, 8, 12, 12],
      ['elf', 'human']
    ]
  ])('scores of %j allow %j', (scores, races) => {
    expect(guided(bfrpg, scores).offers.race).toEqual(races);
  });

  test.each([
    ['human', ['cleric', 'fighter', 'magic-user', 'thief']],
    ['dwarf', ['cleric', 'fighter', 'thief']],
    ['halfling', ['cleric', 'fighter', 'thief']],
    ['elf', ['cleric', 'fighter', 'fighter-magic-user', 'magic-user', 'magic-user-thief', 'thief']]
  ])('the race %s may be %j', (race, classes) => {
    expect(guided(bfrpg, Array(6).fill(12), { race }).offers.class).toEqual(classes);
  });

  test('a magic-user starts with a book, Read Magic and one spell, and may keep the gold to shop with', () => {
    const replies = { race: 'human', class: 'magic-user', spells: ['light'], kit: false };
    const { character } = guided(bfrpg, Array(6).fill(12), replies).sheet;
    expect(character).toMatchObject({
      spells: ['read-magic', 'light'],
      coins: { gp: 90 },
      items: [{ ware: 'spellbook' }]
    });
  });

  test.each([
    [{ class: 'cleric' }, 'longsword', 'forbidden to a cleric'],
    [{ class: 'cleric' }, 'sling', undefined],
    [{ class: 'cleric' }, 'holy-water', undefined],
    [{ class: 'magic-user' }, 'silver-dagger', undefined],
    [{ class: 'magic-user' }, 'quarterstaff', 'forbidden to a magic-user'],
    [{ class: 'magic-user' }, 'leather-armour', 'forbidden to a magic-user'],
    [{ class: 'thief' }, 'leather-armour', undefined],
    [{ class: 'thief' }, 'shield', 'forbidden to a thief'],
    [{ class: 'fighter', race: 'dwarf' }, 'longbow', 'forbidden to a dwarf'],
    [{ class: 'fighter', race: 'dwarf' }, 'great-axe', undefined],
    [{ class: 'fighter', race: 'halfling' }, 'great-axe', 'forbidden to a halfling']
  ])('%j with a %s: %s', (pc, ware, caution) => {
    const sheet = new Sheet(bfrpg, characterFrom(bfrpg, { ...pc, gear: [ware] }));
    expect(cautionsAbout(sheet.gear[0], sheet)).toEqual(caution ? [caution] : []);
  });

  test('a human retainer earns half, and then a tenth more', () => {
    const making = request('create', { mode: 'guided', master: 'boss', loyalty: 9 });
    const hired = finished(
      play(bfrpg, blankCharacter('hired', bfrpg), making, [], scripted({ race: 'human' }, seededDie(3)))
    ).character;
    const { character } = finished(play(bfrpg, hired, request('xp', { amount: 1000 }), [], scripted()));
    expect(character).toMatchObject({ xp: 550, retainer: { loyalty: 9 } });
  });

  test('is written out as text with its credit, and read back the same', async () => {
    const text = await rulebookText(builtInRulebook('bfrpg'));
    const { data, faults } = await readRulebookText(text);
    expect(faults).toEqual([]);
    expect(data.packs[0].credit).toContain('Chris Gonnerman');
    expect(data.packs[0].parts).toEqual(bfrpg.game.source.parts);
  });
});

test.each([bx, bfrpg])(
  'quick characters of $name are armed as their class allows, and travel light',
  (rulebook) => {
    const sheets = Array.from(
      { length: 60 },
      (_, seed) => new Sheet(rulebook, quickCharacter(rulebook, seed + 1))
    );
    const titles = (which) => sheets.filter(which).map(({ title }) => title);
    expect(titles(({ attacks }) => !attacks[0].item?.inUse)).toEqual([]);
    expect(titles((sheet) => sheet.gear.some((item) => cautionsAbout(item, sheet).length > 0))).toEqual([]);
    expect(titles((sheet) => sheet.value('load') > (sheet.find('load.light') ?? 400))).toEqual([]);
    expect(titles(({ classes: [held] }) => held.class.removed)).toEqual([]);
  }
);
