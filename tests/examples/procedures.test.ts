import { describe, expect, test } from 'vitest';
import {
  addWare,
  dealDamage,
  fills,
  gainLevel,
  offered,
  PROCEDURES,
  readyWeapon,
  request,
  scoresOf,
  setLasting,
  setPool,
  STAGES
} from '../../src/lib/engine';
import { damageInWords } from '../../src/lib/engine/sheet/attacks';
import { Sheet } from '../../src/lib/engine/sheet/sheet';
import { chooseClass } from '../../src/lib/games/common/creation';
import { builtInRulebooks } from '../../src/lib/rules/sources';
import { made, played, withRule } from '../support/mixing';
import { plainRulebook } from '../support/packs';
import { arranged, quickCharacter } from '../support/playing';
import { rulebookFor } from '../support/rulebooks';

const GAMES = ['bx', 'lotfp', 'srd35', 'dcc', 'brp'];
const books = [
  ...(await Promise.all(GAMES.map(async (game) => [game, await plainRulebook(game)]))),
  ...(await Promise.all(
    builtInRulebooks
      .filter(({ rules }) => rules.length > 0)
      .map(async ({ id }) => [id, await rulebookFor(id)])
  ))
];

const CASTERS = { bx: 'magic-user', lotfp: 'mage', srd35: 'sorcerer', dcc: 'wizard' };

describe.each(books)('in %s, a rule that fills', (_, plain) => {
  const filling = (procedure, more = {}) => withRule(plain, { fills: [procedure], ...more });
  const stage = (id, run = () => {}) =>
    filling(id, {
      creation: [{ order: STAGES[id], run: (play, how) => how.mode === 'paper' || run(play, how) }]
    });
  const hero = quickCharacter(plain);
  const health = (sheet) =>
    sheet.pools.filter(({ role }) => role === 'health').reduce((all, { value }) => all + value, 0);
  const full = health(new Sheet(plain, hero));
  const ofClass = (id, count) =>
    arranged(plain, hero, (play) => {
      for (const score of Object.keys(scoresOf(play))) setLasting(play, score, 14);
      play.character.items = [];
      if (plain.capabilities.has('levels'))
        play.character.levels = Array.from({ length: count }, () => ({
          class: id,
          die: 8,
          roll: 8,
          at: {},
          gains: {},
          choices: {}
        }));
      play.character.pools = {};
    });

  test.each(PROCEDURES)('%s is its only owner', (procedure) => {
    expect(
      filling(procedure)
        .inForce.filter((rule) => fills(rule, procedure))
        .map(({ id }) => id)
    ).toEqual(['~ours']);
    expect(plain.inForce.filter((rule) => fills(rule, procedure)).length).toBeLessThan(2);
  });

  test.each(Object.keys(STAGES))('%s leaves copying from paper as it was', (id) => {
    const questions = (rulebook) => made(rulebook, 'paper').asked.map((question) => question.id);
    expect(questions(stage(id))).toEqual(questions(plain));
  });

  test('create.scores makes the scores', () => {
    const rulebook = stage('create.scores', (play) =>
      plain.scores.forEach(({ id }) => setLasting(play, id, 12))
    );
    const { asked } = made(rulebook, 'guided');
    expect(asked.filter(({ kind, prompt }) => kind === 'die' && prompt === 'Strength')).toEqual([]);
    expect(made(plain, 'guided').asked.some(({ prompt }) => prompt === 'Strength')).toBe(true);
  });

  test('create.race is all that asks for a race', () => {
    expect(made(stage('create.race'), 'guided').character.choices.race).toBeUndefined();
  });

  if (plain.classes.size > 0)
    test('create.class can have the player choose any class, once', () => {
      const { id, name } = offered(plain.classes).findLast(
        (each) => !each.requires && !each.tags?.some((tag) => /elite|unnamed|demihuman/.test(tag))
      );
      const { sheet, asked } = made(stage('create.class', chooseClass), 'guided', { class: id });
      expect(asked.filter((question) => question.id === 'class')).toHaveLength(1);
      expect(sheet.title.toLowerCase()).toContain(name.toLowerCase());
      expect(sheet.value('hp')).toBeGreaterThan(0);
    });

  test('create.skills is all that spends skill points', () => {
    const { character } = made(stage('create.skills'), 'quick');
    const books = [character.base, ...character.levels.map(({ gains }) => gains)];
    expect(books.flatMap(Object.keys).filter((id) => id.startsWith('points.'))).toEqual([]);
  });

  test('create.spells is all that gives spells', () => {
    const rulebook = stage('create.spells');
    for (let seed = 1; seed <= 6; seed++)
      expect(made(rulebook, 'quick', {}, seed).character.spells).toEqual([]);
  });

  test('create.gear is all that gives money', () => {
    const { character } = made(
      stage('create.gear', (play) => addWare(play, 'torch')),
      'quick'
    );
    expect(character.coins).toEqual({});
    // A funnel's trade adds its tools without owning the stage.
    if (plain.id !== 'terminus') expect(character.items.map(({ ware }) => ware)).toEqual(['torch']);
  });

  test('initiative sets the order', () => {
    const rulebook = filling('initiative', {
      on: { initiative: { apply: (_, order) => (order.total = 42) } }
    });
    const { character, asked } = played(rulebook, hero, request('start-fight', {}));
    expect([character.fight.initiative, asked]).toEqual([42, []]);
  });

  test('attack can deal damage with no d20', () => {
    const rulebook = filling('attack', {
      attacks: (all) => all.map((attack) => ({ ...attack, unrolled: true })),
      on: {
        attack: {
          apply: (play, given) =>
            dealDamage(play, {
              attack: readyWeapon(play, given.attack).id,
              dice: '1d(size)',
              names: (id) => (id === 'size' ? 12 : undefined)
            })
        }
      }
    });
    const { sheet, asked, entry } = played(rulebook, hero, request('attack', {}), {}, [12]);
    expect(asked[0]).toMatchObject({ id: 'Damage', sides: 12 });
    expect(entry.outcome.tested).toBeUndefined();
    expect(entry.outcome.amount).toBeGreaterThan(5);
    expect(sheet.stat(`attack.${sheet.attacks[0].id}`)).toBeUndefined();
    expect(rulebook.capabilities.has('d20-attack')).toBe(false);
    expect(rulebook.moves.has('full-attack')).toBe(false);
  });

  test('critical is all that makes a critical', () => {
    const best = plain.game.id === 'brp' ? 1 : 20;
    const { entry, asked } = played(
      filling('critical'),
      ofClass('fighter', 1),
      request('attack', { target: 5 }),
      {},
      [best]
    );
    expect(entry.outcome.result).toBe('hit');
    expect(asked.filter(({ id }) => id !== 'Damage')).toHaveLength(1);
    expect(entry.lines.at(-1).detail).not.toMatch(/1d3\+1d3|times/);
  });

  test('health brings the only pools of health', () => {
    const rulebook = filling('health', {
      aliases: { hp: 'vigour' },
      pools: () => [{ id: 'vigour', name: 'Vigour', role: 'health', max: 90 }]
    });
    const { sheet } = played(rulebook, hero, request('damage', { amount: 20, options: { critical: true } }));
    expect(sheet.pools.filter(({ role, quiet }) => role === 'health' && !quiet)).toMatchObject([
      { id: 'vigour', value: sheet.value('vigour.max') - 20 }
    ]);
  });

  test('damage is all that takes damage', () => {
    const { sheet, entry } = played(filling('damage'), hero, request('damage', { amount: 30 }));
    expect([health(sheet), entry.lines.length]).toEqual([full, 1]);
  });

  test('dying is all that happens at 0', () => {
    const { character } = played(filling('dying'), hero, request('damage', { amount: 45 }));
    expect([character.deaths, character.effects]).toEqual([[], hero.effects]);
  });

  test('rest is all that heals with time, and is told the days rested', () => {
    const days = [];
    const hurt = arranged(plain, ofClass([...plain.classes.keys()][0], 3), (play) => setPool(play, 'hp', 4));
    const rulebook = filling('rest', {
      on: { rested: { apply: (_, { daysRested }) => days.push(daysRested) } }
    });
    const rest = request('rest', { days: 8 });
    expect(played(rulebook, hurt, rest).sheet.value('hp')).toBe(4);
    expect(days).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
    expect(played(plain, hurt, rest).sheet.value('hp')).toBeGreaterThan(4);
  });

  test('cast is the whole price of a spell', () => {
    const casters = (all) =>
      all.length > 0
        ? all
        : [{ id: 'any', name: 'Any', kind: 'arcane', list: 'any', knows: 'book', level: 1 }];
    const rulebook = filling('cast', { casters });
    const caster = {
      ...ofClass(CASTERS[plain.game.id], 1),
      ownSpells: [{ id: 'own-1', name: 'Spark', level: 1 }]
    };
    const { entry, asked } = played(rulebook, caster, request('cast', { spell: 'own-1' }));
    expect([entry.outcome.result, entry.changes, asked]).toEqual(['success', [], []]);
  });

  test('load is all that a burden does', () => {
    const unladen = ofClass([...plain.classes.keys()][0], 1);
    const laden = { ...unladen, coins: { gp: 500_000 } };
    const numbers = (rulebook, character) =>
      new Sheet(rulebook, character).stats.map(({ id, value }) => [id, value]);
    const rulebook = filling('load');
    expect(numbers(rulebook, laden)).toEqual(numbers(rulebook, unladen));
    expect(new Sheet(rulebook, laden).value('speed')).toBeGreaterThan(new Sheet(plain, laden).value('speed'));
  });

  if (plain.capabilities.has('classes'))
    test('hit-die gives every hit die, the first too', () => {
      const rulebook = filling('hit-die', { on: { hitDie: { apply: (_, die) => (die.roll ??= 3) } } });
      const grown = arranged(rulebook, quickCharacter(rulebook), (play) =>
        gainLevel(play, play.character.levels[0].class)
      );
      expect(grown.levels.length).toBeGreaterThan(1);
      expect(grown.levels.filter(({ roll }) => roll !== 3)).toEqual([]);
    });

  if (plain.capabilities.has('classes'))
    test('advance is all that raises scores at a level', () => {
      const rulebook = filling('advance');
      const third = ofClass([...plain.classes.keys()].at(1), 3);
      const { character, sheet } = played(rulebook, third, request('level-up', {}), {}, Array(9).fill(4));
      expect(character.levels).toHaveLength(4);
      expect(scoresOf(sheet)).toEqual(scoresOf(new Sheet(plain, third)));
      expect(
        Object.entries(character.pools).filter(([id, pips]) => id.startsWith('pips.') && pips > 0)
      ).toEqual([]);
    });
});

test('a default that two rules bring is in force once', async () => {
  const shared = { id: 'shared', name: 'Shared', text: '' };
  const once = withRule(await plainRulebook('bx'), { id: 'one', defaults: [shared] });
  expect(withRule(once, { defaults: [shared] }).inForce.filter((rule) => rule === shared)).toHaveLength(1);
});

test('names in damage dice are shown worked out', async () => {
  const plain = await plainRulebook('lotfp');
  const rulebook = withRule(plain, {
    names: (name) => (name === 'fists' ? 4 : undefined),
    attacks: (all) => all.map((attack) => ({ ...attack, dice: '1d(fists)' }))
  });
  const sheet = new Sheet(rulebook, quickCharacter(plain));
  expect(damageInWords(sheet.attacks[0], sheet)).toBe('d4');
});
