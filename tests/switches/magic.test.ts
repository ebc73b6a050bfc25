import { describe, expect, test } from 'vitest';
import { request } from '../../src/lib/engine';
import { listedMoves, movesAbout, optionsOn, remindersOf } from '../../src/lib/engine/sheet/layout';
import { Newcomer } from '../support/newcomer';

const { made } = Newcomer;

const BOOK = ['starting-spells.all', ['starting-money.flat', { 'money-for-all': 2000 }]];
const DAY = 24 * 60 * 60;
const mage = (on, more = {}, base = 'bx') =>
  made(base, on, { class: base === 'lotfp' ? 'mage' : 'magic-user', kit: false, ...more });
const cast = (spell = 'shield', options = {}) => request('cast', { spell, options });
const told = ({ last }) => last.lines.map(({ text }) => text).join(' ');
const listed = ({ sheet }) => listedMoves(sheet).map(({ request: { move } }) => move);

describe.each(['bx', 'lotfp', 'bfrpg'])('starting spells in %s', (base) => {
  test.each([
    ['read-magic', 3],
    ['intelligence', 3],
    ['number', 6],
    ['random', 1]
  ])('“%s” gives %i of the first level', async (id, count) => {
    const { sheet } = await mage([`starting-spells.${id}`], { scores: { int: 16 } }, base);
    expect(sheet.spells.map(({ level }) => level)).toEqual(Array(count).fill(1));
    if (id === 'read-magic') expect(sheet.character.spells).toContain('read-magic');
  });

  test('a fighter gets none', async () => {
    expect((await made(base, ['starting-spells.read-magic'])).character.spells).toEqual([]);
  });
});

describe('scrolls, copying and research', () => {
  test('a scroll costs 100 and a week, and is read once without a slot', async () => {
    const one = await mage([...BOOK, 'scrolls.writing']);
    const { clock } = one.character;
    one.play('~write-a-scroll', { spell: 'shield' });
    expect([one.sheet.value('money'), one.character.clock - clock]).toEqual([1900, 7 * DAY]);
    const [{ id }] = one.character.items;
    one.play(movesAbout(one.sheet, 'item', id).find(({ name }) => name === 'Read it').request);
    expect([one.sheet.has('spell'), one.sheet.value('slots.1'), one.sheet.value('carried.pieces')]).toEqual([
      true,
      1,
      0
    ]);
  });

  test.each([
    ['bx', 'copying-bx', '~copy-at-a-price', 1900, 1],
    ['bfrpg', 'copying', '~copy-at-a-price', 1900, 1],
    ['bx', 'research', '~research-a-spell', 1000, 14]
  ])('in %s, “%s” has its price', async (base, id, move, left, days) => {
    const one = await mage(['starting-spells.random', BOOK[1], `scrolls.${id}`], {}, base);
    const { clock } = one.character;
    one.play(move, { spell: 'sleep' });
    expect([one.sheet.value('money'), one.character.clock - clock]).toEqual([left, days * DAY]);
    expect(one.character.spells).toContain('sleep');
    expect(listed(one).includes('copy-spell')).toBe(id === 'research');
  });

  test('who cannot pay learns nothing', async () => {
    const one = await mage(['scrolls.research']);
    expect(() => one.play('~research-a-spell')).toThrow('that takes 1,000');
  });
});

describe('casting', () => {
  test('nothing is memorised', async () => {
    const one = await mage([...BOOK, 'spell-casting.no-memorising']);
    expect(movesAbout(one.sheet, 'spell', 'shield').map(({ name }) => name)).not.toContain('Memorise');
    expect(one.play(cast()).values('slots.1')).toEqual([0]);
  });

  test('no spell is cast twice in a day', async () => {
    const one = (await mage([...BOOK, 'spell-casting.no-doubles'])).play('level-up', 1).play(cast());
    expect(() => one.play(cast())).toThrow('cannot be cast again');
    one
      .play(cast('read-magic'))
      .play(request('rest', { nights: 1 }))
      .play(cast());
  });

  test.each([
    ['check', 10, 'success'],
    ['check', 11, 'failure'],
    ['chance', 6, 'success'],
    ['chance', 5, 'failure']
  ])('by “%s” a roll of %i is a %s, and spends the slot', async (id, face, result) => {
    const one = (await mage([...BOOK, `spell-casting.${id}`])).play(cast(), face);
    expect([one.last.outcome.result, one.sheet.value('slots.1')]).toEqual([result, 0]);
  });

  test.each([
    ['components', 1990],
    ['delay', 2000]
  ])('“%s” casts as at level 2', async (id, money) => {
    const one = await mage([...BOOK, `spell-casting.${id}`]);
    one.play(cast('shield', { [optionsOn(one.sheet, 'cast').at(-1).id]: true }));
    expect([one.character.effects.at(-1).data.level, one.sheet.value('money')]).toEqual([2, money]);
  });
});

describe('more spells a day', () => {
  test.each([
    ['bx', 'high-scores', 'magic-user', 3],
    ['bx', 'high-scores', 'cleric', 0],
    ['bx', 'high-scores', 'fighter', 0],
    ['lotfp', 'intelligence', 'mage', 3],
    ['bx', 'cleric', 'cleric', 1],
    ['bfrpg', 'cleric-bfrpg', 'cleric', 1]
  ])('in %s, “%s” gives a %s %i', async (base, id, taken, count) => {
    const { sheet } = await made(base, [`more-spells.${id}`], { class: taken, scores: { int: 16, wis: 13 } });
    expect([sheet.value('spells'), remindersOf(sheet)]).toEqual([count, []]);
  });

  test('a cleric’s bonus is from Wisdom', async () => {
    const on = ['more-spells.high-scores', 'more-spells.cleric'];
    expect(
      (await made('bx', on, { class: 'cleric', scores: { int: 18, wis: 13 } })).values('spells')
    ).toEqual([2]);
  });

  test.each([
    ['bx', 'staff', 'staff'],
    ['bfrpg', 'staff-bfrpg', 'walking-staff']
  ])('in %s a staff holds two', async (base, id, ware) => {
    const one = await mage([`more-spells.${id}`], {}, base);
    expect(one.values('spells.max')).toEqual([1]);
    expect(one.play(request('buy', { ware })).values('spells.max')).toEqual([3]);
  });
});

describe('small magic', () => {
  test.each([
    ['read-at-will', '~read-magic-at-will', [], 'plain to you'],
    ['detect', '~sense-magic', [2], 'You can tell'],
    ['detect', '~sense-magic', [3], 'You cannot tell'],
    ['identify', '~identify-magic', [10], 'what it does'],
    ['identify', '~identify-magic', [11], 'its secret']
  ])('“%s” is a caster’s alone', async (id, move, dice, words) => {
    expect(told((await mage([`small-magic.${id}`])).play(move, ...dice))).toContain(words);
    expect(listed(await made('bx', [`small-magic.${id}`]))).not.toContain(move);
  });

  test.each([
    ['read-daily', '~read-magic-daily', 1],
    ['cantrips', '~work-a-cantrip', 3]
  ])('“%s” runs out, and comes back with a night’s rest', async (id, move, uses) => {
    const one = await mage([`small-magic.${id}`]);
    for (let used = 0; used < uses; used++) one.play(move);
    expect(() => one.play(move)).toThrow('Refused');
    one.play(request('rest', { nights: 1 })).play(move);
  });
});
