import { describe, expect, test } from 'vitest';
import { appDice, attempt, realDice } from '../../src/lib/dice/asking';
import { answerTo } from '../../src/lib/dice/questions';
import { seededDie } from '../../src/lib/dice/random';
import { GoodsSchema } from '../../src/lib/engine/hand-out';
import { magicItemsOf } from '../../src/lib/engine/magic-items';
import { entriesFor } from '../../src/lib/games/bx/gm/hoards';
import { magicTables } from '../../src/lib/games/bx/gm/magic-items';
import { diceFor, MOST_REAL_DICE, rollHoard, spoilsOf } from '../../src/lib/monsters/roll-hoard';
import { typedHoard } from '../../src/lib/monsters/typed-treasure';
import { loadTreasureBook } from '../../src/lib/rules/bestiaries';
import { faultIn } from '../../src/lib/store/limits';
import { rulebookFor } from '../support/rulebooks';
import { rulebookWith, variant } from '../support/switches';

const bookOf = async (id) => loadTreasureBook(await rulebookFor(id));
const bx = await bookOf('bx');
const claimOf = (book, id, times = 1) => ({
  types: [{ type: book.types.find((type) => type.id === id), times }]
});
const hoard = (book, id, die, level = 4) =>
  attempt((asker) => rollHoard(book, claimOf(book, id), level, asker), [], appDice(die)).value;

/** The book's averages in gold. */
const AVERAGES = {
  A: 18000,
  B: 2000,
  C: 1000,
  D: 3900,
  E: 2300,
  F: 7700,
  G: 23000,
  H: 60000,
  I: 11000,
  J: 25,
  K: 180,
  L: 240,
  M: 50000,
  P: 0.135,
  Q: 1,
  R: 3.5,
  S: 5,
  T: 17,
  U: 160,
  V: 330
};

describe('a hoard', () => {
  test.each(Object.entries(AVERAGES))('of type %s is worth about %d gold', (id, average) => {
    const die = seededDie(1);
    const runs = average > 10_000 ? 500 : 4000;
    const gold = Array.from({ length: runs }, () => hoard(bx, id, die).worth / 100).reduce(
      (one, other) => one + other
    );
    expect(Math.abs(gold / runs / average - 1)).toBeLessThan(0.1);
  });

  test('has every line of its type when all chances come up', () => {
    const { coins, goods, worth } = hoard(bx, 'B', () => 1);
    expect(coins).toEqual({ cp: 1000, sp: 1000, ep: 1000, gp: 1000 });
    expect(goods.map(({ name }) => name)).toEqual([
      'Jewellery (300 gp)',
      'Gem (10 gp)',
      expect.stringMatching(/^Leather.* \+1$/)
    ]);
    expect(worth).toBe(192_000);
  });

  test.each([
    [1, { sp: 100, gp: 10 }],
    [5, { sp: 1000, gp: 200 }],
    [12, { sp: 5000, gp: 1000 }]
  ])('unguarded on level %i follows that level’s table', (level, coins) => {
    expect(hoard(bx, 'Unguarded', () => 1, level).coins).toEqual(coins);
  });

  test.each([
    ['flesh-and-grit', { sp: 1510, cp: 1000 }],
    ['knave', { cp: 1610 }],
    ['terminus', { cp: 1000, sp: 1000, gp: 1500 }]
  ])('is told in the coins of %s, and is worth as many of its standard coin', async (id, coins) => {
    expect(hoard(await bookOf(id), 'B', () => 1).coins).toEqual(coins);
  });

  test.each(['bx', 'flesh-and-grit', 'knave', 'bfrpg', 'terminus'])(
    'holds only goods that %s can store',
    async (id) => {
      const [book, die] = [await bookOf(id), seededDie(2)];
      const goods = Array.from({ length: 150 }, () =>
        ['N', 'O', 'F', 'E'].flatMap((type) => hoard(book, type, die).goods)
      ).flat();
      expect(goods.flatMap((each) => faultIn(GoodsSchema, each) ?? [])).toEqual([]);
      const spells = goods
        .filter(({ name }) => name.startsWith('Spell Scroll'))
        .flatMap(({ powers }) => powers);
      expect(spells.filter(({ spell }) => !book.rulebook.spells.has(spell))).toEqual([]);
    }
  );

  test('on the first levels has scrolls with real spells of the third level at most', () => {
    const die = seededDie(3);
    const powers = Array.from({ length: 200 }, () => hoard(bx, 'O', die, 1).goods)
      .flat()
      .flatMap(({ powers = [] }) => powers);
    const levels = powers.flatMap(({ spell }) =>
      spell ? Math.min(...Object.values(bx.rulebook.spells.get(spell).levels)) : []
    );
    expect(new Set(levels)).toEqual(new Set([1, 2, 3]));
  });

  test('finds every row of the magic tables in the catalogue, with the row’s own dice', () => {
    const finds = magicTables
      .filter(({ id }) => !/item$|no-weapon|arms$|kind$|level$/.test(id))
      .flatMap(({ rows }) => rows);
    expect(finds.filter(({ text }) => entriesFor(text).length !== text.split(' and Shield').length)).toEqual(
      []
    );
    expect(entriesFor('[[2d6]] arrows +1')).toMatchObject([{ id: 'arrows-1', count: '2d6' }]);
    expect(entriesFor('Ring of Wishes ([[1d3+1]])')).toMatchObject([{ charges: '1d3+1' }]);
  });
});

describe('with real dice', () => {
  function asked(claim) {
    const work = (asker) => rollHoard(bx, claim, 4, asker);
    let [tried, count] = [attempt(work, [], realDice(seededDie(1))), 0];
    for (; tried.status === 'asking'; count++)
      tried = attempt(work, [...tried.answers, answerTo(tried.question, 1)], realDice(seededDie(1)));
    return count;
  }

  test.each(bx.types.map(({ id }) => id))('type %s asks for no more than was announced', (id) => {
    const claim = claimOf(bx, id);
    expect(asked(claim)).toBe(diceFor(claim, 4));
    expect(diceFor(claim, 4)).toBeLessThanOrEqual(MOST_REAL_DICE);
  });

  test('the app rolls the purses of thirty goblins', () => {
    expect([diceFor(claimOf(bx, 'R', 30), 4), asked(claimOf(bx, 'R', 30))]).toEqual([60, 0]);
  });
});

test.each([
  ['R (C)', ['carried R×6', 'lair C×1']],
  ['E + 5000 gp', ['lair E×1 5000']],
  ['U + V', ['carried U×1 V×1']],
  ['V × 3', ['carried V×3']],
  ['Tusks', []],
  ['XXI', []]
])('six monsters with treasure “%s” offer %j', (treasure, offers) => {
  const spoils = spoilsOf(bx, [{ monster: { name: 'Thing', attacks: [], treasure }, count: 6 }]);
  const words = ({ inLair, types, gold }) =>
    [inLair ? 'lair' : 'carried', ...types.map(({ type, times }) => `${type.id}×${times}`), gold || []]
      .flat()
      .join(' ');
  expect(spoils.map(words)).toEqual(offers);
});

describe('treasure typed by hand', () => {
  const thing = (name, count = '', worth = '') => ({ name, count, worth });
  async function typed(id, coins, ...things) {
    const rulebook = await rulebookFor(id);
    const magic = await magicItemsOf(rulebook);
    return attempt(
      (asker) => typedHoard({ coins, things }, rulebook, magic, asker),
      [],
      appDice(() => 2)
    );
  }

  test('takes figures and dice, in a game with no types', async () => {
    expect(await bookOf('cairn')).toBeUndefined();
    const { value } = await typed(
      'cairn',
      { gp: '1,200', sp: '2d6 x 10' },
      thing('Pearl', '3', '50'),
      thing('')
    );
    expect(value).toEqual({
      coins: { gp: 1200, sp: 40 },
      goods: [{ name: 'Pearl', count: 3, worth: 5000, tags: ['treasure'] }],
      worth: 135_400
    });
  });

  test('knows a magic item and a ware by name', async () => {
    const { value } = await typed('bx', {}, thing('wand of fear'), thing('crowbar', '2'));
    expect(value.goods).toMatchObject([
      { name: 'Wand of Fear', figures: { charges: 4 } },
      { ware: 'crowbar', count: 2 }
    ]);
  });

  test.each(['lots', '1.200', '-5'])('refuses “%s”, and names the coin', async (gp) => {
    expect((await typed('bx', { gp })).reason).toContain(`Gold: “${gp}” is no amount`);
  });
});

test.each(['bx', 'bfrpg'])(
  'under “a tenth of the treasure” a hoard of %s is a tenth, with all its magic',
  async (game) => {
    const lean = await loadTreasureBook(await rulebookWith(game, [variant('silver-standard.tenth')]));
    for (const type of ['A', 'G', 'P']) {
      const [whole, tenth] = [await bookOf(game), lean].map((book) => hoard(book, type, () => 1));
      expect(tenth.worth).toBe(Math.round(whole.worth / 10));
      expect(tenth.goods.length).toBe(whole.goods.length);
    }
  }
);
