import { describe, expect, test } from 'vitest';
import { blankCharacter, lasting, request } from '../../src/lib/engine';
import { play } from '../../src/lib/engine/play/run';
import { Sheet } from '../../src/lib/engine/sheet/sheet';
import { loadRulebook } from '../../src/lib/rules/load';
import { builtInRulebook } from '../../src/lib/rules/sources';
import { finished, quickCharacter, scripted } from '../support/playing';
import { rulebookFor, withClasses } from '../support/rulebooks';
import { playAtRandom, seeds } from './invariants';

const rulebook = await rulebookFor('terminus');

function after(rules, character, move, answers, die) {
  return finished(play(rules, character, move, [], scripted(answers, die))).character;
}

/** Every die shows 4, or its highest, unless `faces` says otherwise. */
function made(rules, faces = {}, answers = {}, mode = 'guided') {
  const die = (sides) => faces[sides] ?? Math.min(4, sides);
  return new Sheet(
    rules,
    after(rules, blankCharacter('id', rules), request('create', { mode }), answers, die)
  );
}

function withParts(...parts) {
  return loadRulebook({
    ...builtInRulebook('terminus'),
    packs: [{ id: 'ours', name: 'Ours', text: '', parts }]
  });
}

test('every occupation brings a weapon of the shop’s that is ready to use', () => {
  for (let face = 1; face <= 100; face += 2) {
    const { attacks, character } = made(rulebook, { 100: face });
    expect(attacks[0].item).toMatchObject({ inUse: true, category: 'Weapons' });
    expect(play(rulebook, character, request('attack', {}), [], scripted()).status).toBe('done');
  }
});

test('every birth sign reaches a number, and none takes the last hit point', () => {
  for (let face = 1; face <= 30; face++) {
    const unlucky = made(rulebook, { 30: face, 6: 1, 4: 1 });
    expect(unlucky.strayModifiers).toEqual([]);
    expect(unlucky.value('hp')).toBe(1);
  }
});

test('a birth sign keeps the Luck of the day of birth', () => {
  const { character } = made(rulebook, { 30: 18, 6: 6 });
  const unlucky = after(rulebook, character, request('set-score', { ability: 'luck', value: 3 }));
  expect(new Sheet(rulebook, unlucky).value('ac')).toBe(10 + 3 + 3);
});

test('a people changes the scores once, and a paper sheet has them already', () => {
  expect(made(rulebook, {}, { race: 'zombie' }).character.base).toMatchObject({
    sta: 14,
    agi: 11,
    per: 11
  });
  const answers = {
    race: 'zombie',
    level: 3,
    class: 'cleric',
    figures: { attack: 2, will: 2 },
    health: { hp: 17 }
  };
  const copied = made(rulebook, {}, answers, 'paper');
  expect(copied.title).toBe('Zombie cleric 3');
  expect(['sta', 'hp', 'attack.base', 'save.will', 'xp'].map((id) => copied.value(id))).toEqual([
    10, 17, 2, 2, 110
  ]);
});

test('a group’s own occupations are read from their words', async () => {
  const rows = [{ min: 1, max: 1, text: 'Moon miner; Drill (as spear); Air flask; Rope' }];
  const sheet = made(await withParts({ kind: 'table', id: 'occupations', name: 'Jobs', die: '1d1', rows }), {
    1: 1
  });
  expect(sheet.title).toBe('Moon miner 0');
  expect(sheet.gear.slice(0, 3).map(({ name, ware }) => ware ?? name)).toEqual([
    'spear',
    'Air flask',
    'rope'
  ]);
});

test('a group’s own class is read from its table, as a first class or laid over one', async () => {
  const table = { hitDie: 10, xp: [10, 50, 110, 190], attack: [1, 2, 3, 4], saves: { will: [2, 2, 3, 3] } };
  const ours = await withParts({ kind: 'class', id: 'knight', name: 'Knight', features: [], ...table });
  const levelled = (answers) =>
    [1, 2, 3].reduce(
      (character) => after(ours, character, request('level-up', {}), answers),
      made(ours).character
    );
  const figuresOf = (character) =>
    ['attack.base', 'save.will'].map((id) => new Sheet(ours, character).value(id));

  expect(figuresOf(levelled({ class: 'knight' }))).toEqual([3, 3]);
  const thief = levelled({ class: 'thief', figures: { attack: 1, will: 5 } });
  expect(figuresOf(after(ours, thief, { move: 'promote' }, { promotion: 'knight' }))).toEqual([3, 5]);
});

test('a copy of a listed class stops asking for numbers once its table is filled in', async () => {
  const ours = await withParts({
    ...rulebook.classes.get('warrior'),
    kind: 'class',
    features: [],
    attack: [2, 3]
  });
  const character = after(ours, made(ours).character, request('level-up', {}), { class: 'warrior' });
  expect(new Sheet(ours, character).value('attack.base')).toBe(2);
});

test.each(['thief', 'wizard', 'cleric', 'halfling'])('a %s keeps every invariant in random play', (id) => {
  const start = [1, 2, 3].reduce(
    (character) => after(rulebook, character, request('level-up', {}), { class: id }, (sides) => sides),
    after(rulebook, made(rulebook).character, request('write-spell', { name: 'Spark', level: 1 }))
  );
  for (const seed of seeds(1)) playAtRandom(rulebook, seed * 100 + id.length, { start, moves: 30 });
});

describe.each(await withClasses())('milestones in $name', ({ id }) => {
  test('raise a score once, by hand or by the GM’s code', async () => {
    const rules = await rulebookFor(id, { add: ['milestones'] });
    const start = quickCharacter(rules);
    const reach = { move: 'milestone', args: { name: 'The moon', ability: 'str' } };
    const handOut = (id) =>
      request('receive', {
        handOut: {
          id,
          from: 'GM',
          portions: [{ awards: [{ id: 'deed', kind: 'deed', data: { ability: 'str', pips: 3 } }] }]
        }
      });
    const end = [reach, handOut('one'), handOut('two')].reduce(
      (character, move) => after(rules, character, move),
      start
    );
    expect(lasting(end, 'str')).toBe(lasting(start, 'str') + 2);
    expect(play(rules, end, reach).status).toBe('refused');
  });
});
