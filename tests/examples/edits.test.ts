import { describe, expect, test } from 'vitest';
import {
  addWare,
  coinsOf,
  earn,
  gain,
  listOfSpells,
  offered,
  pay,
  priceInWords,
  request,
  rollSave,
  scoresOf,
  setLasting,
  wealthOf
} from '../../src/lib/engine';
import { play } from '../../src/lib/engine/play/run';
import { listedMoves, sectionsOf } from '../../src/lib/engine/sheet/layout';
import { Sheet } from '../../src/lib/engine/sheet/sheet';
import { entriesOf } from '../../src/lib/rules/library/library';
import { made, played, withRule } from '../support/mixing';
import { plainRulebook } from '../support/packs';
import { arranged, quickCharacter } from '../support/playing';
import { rulebookFor } from '../support/rulebooks';

const books = await Promise.all(
  ['eremus', 'flesh-and-grit', 'commoners', 'terminus', 'hecatomb'].map((id) => rulebookFor(id))
);
const [eremus, , commoners] = books;
const d20Books = books.slice(0, 4);
const [bx, srd35] = await Promise.all(['bx', 'srd35'].map((game) => plainRulebook(game)));

const without = (rulebook, kind, ids, more) =>
  withRule(rulebook, { removes: ids.map((id) => ({ kind, id })), ...more });
const changed = (rulebook, kind, id, fields) =>
  withRule(rulebook, { changes: [{ kind, id, apply: (old) => ({ ...old, ...fields }) }] });
const numbers = (sheet) => sheet.stats.map(({ id, value }) => [id, value]);
const shown = (sheet, section) =>
  sectionsOf(sheet)
    .filter(({ name }) => name === (section ?? name))
    .flatMap(({ stats }) => stats.map(({ id }) => id));
const offeredIn = (asked, id) =>
  asked
    .filter((question) => question.id === id)
    .flatMap(({ options, fields }) => (options ?? fields).map((each) => each.id));

function doing(rulebook, character, run, replies) {
  const moves = new Map(rulebook.moves).set('do', { name: 'Do', run });
  return played({ ...rulebook, moves }, character, { move: 'do' }, replies);
}

describe.each(books)('in $name', (plain) => {
  const hero = quickCharacter(plain);
  const before = new Sheet(plain, hero);

  test('a removed class is not offered, and whoever has it keeps every number', () => {
    const levelled = plain.capabilities.has('levels');
    const choosing = (rulebook) =>
      plain.id === 'terminus' ? played(rulebook, hero, request('level-up', {})) : made(rulebook, 'paper');
    const holder = choosing(plain);
    const [id] = offeredIn(holder.asked, 'class');
    const rulebook = without(plain, 'class', [id]);
    expect(offeredIn(choosing(rulebook).asked, 'class')).toEqual(offeredIn(holder.asked, 'class').slice(1));
    expect(numbers(new Sheet(rulebook, holder.character))).toEqual(numbers(holder.sheet));
    expect(new Sheet(rulebook, holder.character).title).toBe(holder.sheet.title);
    if (levelled)
      expect(played(rulebook, holder.character, request('level-up', {})).character.levels.at(-1).class).toBe(
        id
      );
  });

  test('a removed item leaves the shop, the kits and the library, and stays with its owner', () => {
    const ids = hero.items.flatMap(({ ware }) => ware ?? []);
    const rulebook = without(plain, 'item', ids);
    expect(quickCharacter(rulebook).items.filter(({ ware }) => ids.includes(ware))).toEqual([]);
    expect(offeredIn(made(rulebook, 'paper').asked, 'gear')).not.toContain(ids[0]);
    expect(play(rulebook, hero, request('buy', { ware: ids[0], free: true })).status).toBe('refused');
    const prices = (book) => entriesOf(book).find(({ name }) => name === 'Prices').table.cells.length;
    expect(prices(rulebook)).toBe(prices(plain) - new Set(ids).size);
    expect(numbers(new Sheet(rulebook, hero))).toEqual(numbers(before));
  });

  test('a removed coin is not given, and those held keep their worth', () => {
    const id = plain.game.standardCoin;
    const rulebook = without(plain, 'coin', [id]);
    const rich = { ...hero, coins: { [id]: 7 } };
    expect(wealthOf(rich, rulebook)).toBe(wealthOf(rich, plain));
    expect(coinsOf(rich, rulebook).map((coin) => coin.id)).toContain(id);
    expect(coinsOf({ ...hero, coins: {} }, rulebook).map((coin) => coin.id)).not.toContain(id);
    for (const mode of ['quick', 'guided', 'paper'])
      expect(made(rulebook, mode).character.coins[id] ?? 0).toBe(0);
    expect(priceInWords(1234, rulebook)).not.toContain(id);
    const paid = arranged(rulebook, rich, (game) => pay(game, 3));
    expect(wealthOf(paid, rulebook)).toBe(wealthOf(rich, plain) - 3);
  });

  test('an added coin has its worth, and is given as change', () => {
    const rulebook = withRule(plain, { coins: [{ id: 'bit', name: 'Bits', value: 2 }] });
    expect(rulebook.coins.map(({ id }) => id).slice(-2)).toEqual(['bit', 'cp']);
    expect(arranged(rulebook, { ...hero, coins: {} }, (game) => earn(game, 5)).coins).toEqual({
      bit: 2,
      cp: 1
    });
  });

  test.each(plain.scores)(
    'removed, $name is hidden, never asked for, and reads as average',
    ({ id, name }) => {
      const rulebook = without(plain, 'score', [id]);
      const sheet = new Sheet(
        rulebook,
        arranged(plain, hero, (game) => setLasting(game, id, 3))
      );
      expect([sheet.value(id), sheet.value(`${id}.mod`)]).toEqual([10, 0]);
      expect(shown(sheet)).not.toContain(id);
      for (const mode of ['guided', 'paper']) {
        const { asked, character } = made(rulebook, mode);
        expect(character.base[id]).toBeUndefined();
        expect(
          asked.flatMap(({ prompt, options = [], fields = [] }) => [
            prompt,
            ...[...options, ...fields].map((each) => each.id === id && each.name)
          ])
        ).not.toContain(name);
      }
    }
  );

  test('a renamed score renames its check, its modifier and the reasons that name it', () => {
    for (const { id, name } of plain.scores) {
      const sheet = new Sheet(
        changed(plain, 'score', id, { name: 'Moxie' }),
        arranged(plain, hero, (game) => setLasting(game, id, 18))
      );
      const words = sheet.stats.flatMap((stat) => [stat.name, ...stat.reasons.map(({ source }) => source)]);
      expect(words.filter((each) => new RegExp(`\\b${name}\\b`).test(each))).toEqual([]);
      expect(sheet.stat(id).name).toBe('Moxie');
      if (plain.game.abilityModifier)
        expect([sheet.stat(`check.${id}`).name, sheet.stat(`${id}.mod`).name]).toEqual([
          'Moxie check',
          'Moxie modifier'
        ]);
    }
  });

  test('an added score is rolled for the new, asked of the old, and has the game’s own check', () => {
    const rulebook = withRule(plain, { scores: [{ id: 'nerve', name: 'Nerve', short: 'NER' }] });
    expect(quickCharacter(rulebook).base.nerve).toBeGreaterThan(2);
    expect(offeredIn(made(rulebook, 'paper').asked, 'scores')).toContain('nerve');
    const had = plain.inForce.map(({ id }) => id);
    const { sheet, character } = played(rulebook, hero, request('adopt', { had }), { 'score-nerve': 18 });
    expect(sheet.value('nerve')).toBe(18);
    expect(shown(sheet, 'Abilities').at(-1)).toBe('nerve');
    if (plain.game.abilityModifier)
      expect(played(rulebook, character, request('roll', { stat: 'nerve' })).entry.summary).toContain(
        'Nerve check'
      );
  });

  test('the scores that are named come first, on the sheet and in creation', () => {
    const rulebook = withRule(plain, { order: ['int', 'str'].map((id) => ({ kind: 'score', id })) });
    expect(shown(new Sheet(rulebook, hero), 'Abilities').slice(0, 2)).toEqual(['int', 'str']);
    expect(made(rulebook, 'guided').asked[0].prompt).toBe('Intelligence');
  });

  test('a removed condition, move or table is not offered, and a holder keeps the condition', () => {
    const [
      {
        request: { move }
      }
    ] = listedMoves(before);
    const [{ id: table, name }] = offered(plain.tables);
    const removes = [
      { kind: 'condition', id: 'prone' },
      { kind: 'move', id: move },
      { kind: 'table', id: table }
    ];
    const rulebook = withRule(plain, { removes });
    const sheet = new Sheet(
      rulebook,
      arranged(plain, hero, (game) => gain(game, 'prone'))
    );
    expect(sheet.has('prone')).toBe(true);
    expect(offered(rulebook.conditions).map(({ id }) => id)).not.toContain('prone');
    expect(listedMoves(sheet).map(({ request }) => request.move)).not.toContain(move);
    expect(
      entriesOf(rulebook).filter((entry) => entry.table && entry.name === name && entry.id.endsWith(table))
    ).toEqual([]);
  });

  test('a helmet is worn beside a suit, and adds to it', () => {
    const piece = (id, bonus, kind) => ({
      id,
      name: id,
      category: 'Armour',
      price: 0,
      armour: { bonus, kind }
    });
    const rulebook = withRule(plain, { wares: [piece('jack', 2, 'light'), piece('pot', 1, 'extra')] });
    const defence = (...wares) => {
      const buy = (character, ware) => played(rulebook, character, request('buy', { ware })).character;
      return new Sheet(rulebook, wares.reduce(buy, { ...hero, items: [] })).value(
        plain.game.id === 'brp' ? 'armour' : 'ac'
      );
    };
    expect([defence('pot', 'jack'), defence('jack', 'pot', 'pot')]).toEqual([defence() + 3, defence() + 3]);
  });
});

describe.each(d20Books)('in $name', (plain) => {
  const hero = quickCharacter(plain);
  const before = new Sheet(plain, hero);
  const poison = before.resolve('save.poison').slice('save.'.length);
  const other = plain.saves.at(-1).id;
  const save = (game) => game.say(rollSave(game, 'poison').id);

  test('a removed save goes to its successor, which gains nothing by it', () => {
    const rulebook = without(plain, 'save', [poison], { aliases: { [`save.${poison}`]: `save.${other}` } });
    const tough = arranged(plain, hero, (game) => setLasting(game, game.sheet.resolve('con'), 18));
    const { entry, sheet } = doing(rulebook, tough, save);
    expect(entry.lines.at(-1).text).toBe(`save.${other}`);
    expect(sheet.value(`save.${other}`)).toBe(new Sheet(plain, tough).value(`save.${other}`));
    expect(shown(sheet, 'Saves')).toEqual(shown(before, 'Saves').filter((id) => id !== `save.${poison}`));
  });

  test('for a removed save with no successor, the GM is asked', () => {
    const { entry, asked } = doing(without(plain, 'save', [poison]), hero, save, { save: `save.${other}` });
    expect(offeredIn(asked, 'save')).toHaveLength(plain.saves.length - 1);
    expect(entry.lines.at(-1).text).toBe(`save.${other}`);
    const noSaves = without(
      plain,
      'save',
      plain.saves.map(({ id }) => id)
    );
    expect(doing(noSaves, hero, save, { save: 'check.str' }).entry.lines.at(-1).text).toBe('check.str');
  });

  test('an added save is rolled as the game’s own are, from the class’s table', () => {
    const figure = before.stat(`save.${other}`).method.kind === 'over' ? 11 : 3;
    const apply = (old) => ({ ...old, saves: { ...old.saves, dread: [figure] } });
    const rulebook = withRule(plain, {
      saves: [{ id: 'dread', name: 'Dread' }],
      changes: [{ kind: 'class', id: hero.levels[0].class, apply }]
    });
    const { sheet, entry } = played(rulebook, hero, request('roll', { stat: 'save.dread' }));
    expect(sheet.stat('save.dread')).toMatchObject({
      section: 'Saves',
      method: before.stat(`save.${other}`).method
    });
    expect(sheet.stat('save.dread').reasons[0].value).toBe(figure);
    expect(entry.summary).toContain('Dread save');
  });

  test('a change to AC reaches its variants', () => {
    const base = before.stat('ac').reasons[0].value + 2;
    const sheet = new Sheet(
      changed(plain, 'number', 'ac', { base, name: 'Defence', short: 'Defence' }),
      hero
    );
    const variants = before.stats.filter(({ groups }) => groups?.includes('ac'));
    expect(variants.map(({ id }) => sheet.value(id))).toEqual(variants.map(({ value }) => value + 2));
    expect(sheet.stat('ac.ranged').name).toBe('Defence against missiles');
  });
});

test('without Wisdom and Constitution, no B/X class is closed for them, and no cleric loses XP', () => {
  const rulebook = without(eremus, 'score', ['wis', 'con']);
  const blank = { ...made(rulebook, 'paper').character, name: '', levels: [], base: {} };
  const { asked, sheet } = played(
    rulebook,
    blank,
    request('create', { mode: 'guided' }),
    { class: 'cleric' },
    Array(12).fill(6)
  );
  expect(offeredIn(asked, 'class')).toHaveLength(eremus.classes.size);
  expect(sheet.value('xp.bonus')).toBe(0);
  const foolish = arranged(eremus, sheet.character, (game) => setLasting(game, 'wis', 3));
  expect([eremus, rulebook].map((each) => new Sheet(each, foolish).value('xp.bonus'))).toEqual([-20, 0]);
});

test('without Wisdom, a 3.5 cleric still casts', () => {
  const rulebook = without(srd35, 'score', ['wis']);
  expect(made(rulebook, 'paper', { class: 'cleric', level: 5 }).sheet.value('spell-level')).toBe(3);
});

test('a race’s own list of classes counts in every game that asks for a class', async () => {
  for (const plain of [bx, await plainRulebook('lotfp'), srd35]) {
    const classes = offered(plain.classes)
      .filter(({ requires }) => !requires)
      .slice(0, 2)
      .map(({ id }) => id);
    const rulebook = withRule(plain, { races: [{ id: 'troll', name: 'Troll', classes }] });
    expect(offeredIn(made(rulebook, 'guided', { race: 'troll' }).asked, 'class')).toEqual(classes);
  }
});

test('a removed race is not offered, and its people keep it', () => {
  const { character, sheet } = made(commoners, 'paper', { race: 'dwarf' });
  const rulebook = without(commoners, 'race', ['dwarf']);
  expect(offeredIn(made(rulebook, 'guided').asked, 'race')).not.toContain('dwarf');
  expect(numbers(new Sheet(rulebook, character))).toEqual(numbers(sheet));
  expect(
    quickCharacter(without(commoners, 'race', [...commoners.races.keys()])).choices.race
  ).toBeUndefined();
});

test('a removed spell cannot be learned, and stays in the book that has it', () => {
  const { character } = made(bx, 'paper', { class: 'magic-user', spells: ['sleep'] });
  const sheet = new Sheet(without(bx, 'spell', ['sleep', 'shield']), character);
  expect(sheet.spells.map(({ id }) => id)).toEqual(['sleep']);
  expect(listOfSpells(sheet.casters[0], sheet).map(({ id }) => id)).not.toContain('shield');
  expect(play(sheet.rulebook, character, request('learn-spell', { spell: 'shield' })).status).toBe('refused');
});

test.each([
  ['lotfp', 'skills'],
  ['srd35', 'skills'],
  ['brp', 'trained']
])(
  'in %s a removed skill takes no points, and only those who put some in keep it',
  async (game, question) => {
    const plain = await plainRulebook(game);
    const rulebook = without(plain, 'skill', ['climb']);
    const { character, asked, sheet } = made(rulebook, 'paper');
    expect(offeredIn(made(plain, 'paper').asked, question)).toContain('climb');
    expect(offeredIn(asked, question)).not.toContain('climb');
    expect(shown(sheet)).not.toContain('skill.climb');
    const climber = arranged(plain, character, (game) => setLasting(game, 'points.climb', 2));
    expect(shown(new Sheet(rulebook, climber))).toContain('skill.climb');
  }
);

test('a pip for a level never goes to a removed prime requisite', () => {
  const rulebook = without(eremus, 'score', ['str']);
  const { sheet } = played(
    rulebook,
    made(rulebook, 'paper', { class: 'fighter' }).character,
    request('level-up', {})
  );
  expect(Object.keys(scoresOf(sheet)).map((id) => sheet.value(`pips.${id}`))).toEqual([1, 0, 0, 0, 0]);
});

test('a changed item is changed in its owner’s hands', () => {
  const owner = arranged(bx, { ...quickCharacter(bx), items: [] }, (game) => addWare(game, 'sword'));
  const rulebook = changed(bx, 'item', 'sword', { weapon: { damage: '1d12', types: [] } });
  expect(new Sheet(rulebook, owner).attacks[0].dice).toBe('1d12');
});
