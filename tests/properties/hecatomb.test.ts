import { describe, expect, test } from 'vitest';
import { blankCharacter, lastingOfKind, request, sum } from '../../src/lib/engine';
import { play } from '../../src/lib/engine/play/run';
import { Sheet } from '../../src/lib/engine/sheet/sheet';
import { damageBonus } from '../../src/lib/games/brp/fighting';
import { gradeOf } from '../../src/lib/games/brp/grades';
import { ceremonyList } from '../../src/lib/rules/hecatomb/ceremony-list';
import { loadCommonTables, loadRulebook } from '../../src/lib/rules/load';
import { builtInRulebook } from '../../src/lib/rules/sources';
import { GmTables } from '../../src/lib/party/tables';
import { arranged, finished, quickCharacter, scripted } from '../support/playing';
import { rulebookFor } from '../support/rulebooks';
import { playAtRandom, seeds } from './invariants';

const rulebook = await rulebookFor('hecatomb');

function after(character, move, answers, die = () => 3, rules = rulebook) {
  return finished(play(rules, character, move, [], scripted(answers, die))).character;
}

function made(answers, mode = 'guided', rules = rulebook) {
  return new Sheet(
    rules,
    after(blankCharacter('id', rules), request('create', { mode }), answers, undefined, rules)
  );
}

describe.each([...rulebook.classes.values()])(
  '$name',
  ({ id, name, classSkills, kit, skillPoints, figures }) => {
    test('starts with its kit and spells, and can put points only into its own and its open skills', () => {
      let offered;
      const answer = scripted({ class: id }, () => 3);
      const { character } = finished(
        play(
          rulebook,
          blankCharacter('id', rulebook),
          request('create', { mode: 'guided' }),
          [],
          (question) => {
            if (question.id !== 'points') return answer(question);
            offered = question.fields.map((field) => field.id);
            return question.suggested;
          }
        )
      );
      expect(new Sheet(rulebook, character).title).toBe(name);
      expect(character.items.map(({ ware }) => ware)).toEqual(kit);
      expect(character.spells).toHaveLength(figures.spells);
      expect(offered).toEqual(expect.arrayContaining(classSkills));
      expect(offered).toHaveLength(classSkills.length + figures.open + figures.spells);
      expect(sum(Object.values(lastingOfKind(character, 'points')))).toBe(skillPoints);
    });
  }
);

test('a quick character is trained with the weapon in hand, and no skill is bought past the cap', () => {
  for (const seed of seeds(30)) {
    const sheet = new Sheet(rulebook, quickCharacter(rulebook, seed));
    const trained = Object.keys(lastingOfKind(sheet.character, 'points')).map((id) => `skill.${id}`);
    expect(trained).toContain(sheet.attacks[0].from);
    expect(Math.max(...trained.map((id) => sheet.stat(id).reasons[0].value))).toBeLessThanOrEqual(75);
    expect(sheet.value('hp')).toBe(Math.ceil((sheet.value('con') + sheet.value('siz')) / 2));
  }
});

test('points that are left over are spent for the player, on top of their own', () => {
  const { character } = made({ class: 'warrior', points: { spot: 75 } });
  expect(character.base['points.spot']).toBe(50);
  expect(sum(Object.values(lastingOfKind(character, 'points')))).toBe(250);
});

test('a paper sheet keeps its ratings, for skills and for spells', () => {
  const answers = {
    class: 'wizard',
    trained: ['ride'],
    spells: ['unravel'],
    ratings: { ride: 62, 'spell-unravel': 48 }
  };
  const sheet = made(answers, 'paper');
  expect([sheet.value('skill.ride'), sheet.value('skill.spell-unravel')]).toEqual([62, 48]);
  expect(sheet.find('attack.base') ?? sheet.find('ac') ?? sheet.find('level')).toBeUndefined();
});

test('a group’s own profession, skill and weapon play like Tankard’s', async () => {
  const parts = [
    { kind: 'skill', id: 'whip', name: 'Whip', start: 5, ability: 'dex' },
    {
      kind: 'item',
      id: 'lash',
      name: 'Lash',
      category: 'Weapons',
      price: '1',
      tags: ['skill:whip'],
      steps: [],
      damage: '1d3',
      types: ['slashing']
    },
    {
      ...rulebook.classes.get('warrior'),
      kind: 'class',
      name: 'Drover',
      classSkills: ['whip'],
      kit: ['lash'],
      features: []
    }
  ];
  const ours = await loadRulebook({
    ...builtInRulebook('hecatomb'),
    packs: [{ id: 'ours', name: 'Ours', text: '', parts }]
  });
  const sheet = made({ class: 'warrior', points: { whip: 60 }, rest: false }, 'guided', ours);
  expect(sheet.title).toBe('Drover');
  expect(sheet.value(`attack.${sheet.attacks[0].id}`)).toBe(60);
});

test('a higher roll is never a better result, and the chance of success is the rating, up to 95', () => {
  const order = ['critical', 'special', 'success', 'failure', 'fumble'];
  for (let total = 0; total <= 150; total++) {
    const ranks = Array.from({ length: 100 }, (_, index) =>
      order.indexOf(gradeOf({ face: index + 1, total }))
    );
    expect(ranks).toEqual(ranks.toSorted());
    expect(ranks.filter((rank) => rank <= 2)).toHaveLength(Math.min(total, 95));
  }
});

test('the damage bonus changes at each edge of its table', () => {
  const bands = {
    12: '−1d6',
    13: '−1d4',
    16: '−1d4',
    17: '',
    24: '',
    25: '+1d4',
    32: '+1d4',
    33: '+1d6',
    40: '+1d6',
    41: '+2d6',
    56: '+2d6',
    57: '+3d6'
  };
  for (const [might, bonus] of Object.entries(bands)) expect(damageBonus(Number(might))).toBe(bonus);
});

function adept() {
  return arranged(rulebook, made({ class: 'wizard' }).character, ({ character }) => {
    character.coins.sp = 100_000;
    character.spells = [...rulebook.spells.keys()];
    for (const id of character.spells) character.base[`points.spell-${id}`] = 60;
    for (const { art } of ceremonyList) character.base[`points.${art}`] = 60;
  });
}

test.each(ceremonyList)('$name can be carried through, on its stated terms', ({ id, days, silver, pow }) => {
  const start = adept();
  const end = ['begin', 'work', 'close'].reduce(
    (character, step) => after(character, { move: `${step}-ceremony` }, { ceremony: id }, () => 50),
    start
  );
  expect(end.clock - start.clock).toBe(days.initial * 86_400);
  expect(start.coins.sp - end.coins.sp).toBe(silver.initial);
  expect(start.base.pow - end.base.pow).toBe(pow);
  expect(new Sheet(rulebook, end).has('ceremony')).toBe(false);
});

test('every spell can be cast for its price, and names only numbers that the game has', () => {
  const start = adept();
  for (const { id, levels, modifiers = [] } of rulebook.spells.values()) {
    const cast = after(start, request('cast', { spell: id }), {}, (sides) => Math.min(sides, 50));
    expect(start.pools.power - cast.pools.power).toBe(levels.sorcery);
    const sung = after(start, request('add-condition', { condition: 'own', modifiers }));
    expect(new Sheet(rulebook, sung).strayModifiers).toEqual([]);
  }
});

test('an adept keeps every invariant in random play', () => {
  for (const seed of seeds(2)) playAtRandom(rulebook, seed, { start: adept(), moves: 25 });
});

test('the GM of any party has the sandbox, under the rulebook’s own tables', async () => {
  const common = await loadCommonTables();
  const lost = { ...common.find(({ id }) => id === 'sandbox-lost'), name: 'Our own mist' };
  const tables = new GmTables({ tables: new Map([[lost.id, lost]]) }, common);
  expect(tables.withRole('travel').map(({ name }) => name)).toEqual(['Our own mist', 'Encounter frequency']);
  expect(tables.withRole('find').map(({ name }) => name)).toEqual(['Treasure', 'Ruins']);
  expect(tables.withRole('encounter')).toHaveLength(9);
});
