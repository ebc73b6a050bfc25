import { describe, expect, test } from 'vitest';
import { request } from '../../src/lib/engine';
import { facesFor, Newcomer } from '../support/newcomer';
import { written } from '../support/packs';

const { made } = Newcomer;

const countOf = ({ sheet }, ware) => sheet.value(`carried.${ware}`);
const classesOffered = ({ asked }) => asked.find(({ id }) => id === 'class').options.map(({ id }) => id);
const all = (score) =>
  Object.fromEntries(['str', 'dex', 'con', 'int', 'wis', 'cha'].map((id) => [id, score]));

describe('by switches and in-place edits alone', () => {
  test.each(['quick', 'guided'])(
    'nobody shops: a %s specialist has the common kit and a d6 of silver',
    async (mode) => {
      const on = ['starting-kit.same-lotfp', 'starting-money.dice'];
      const one = await made('lotfp', on, { mode, class: 'specialist', dice: [1, 6] });
      const suits = one.sheet.gear.filter(({ armour }) => armour).map(({ ware }) => ware);
      expect([suits, countOf(one, 'rations')]).toEqual([['light-armour', 'shield'], 10]);
      expect(one.character.coins).toEqual({ sp: mode === 'quick' ? 1 : 6 });
    }
  );

  test('the worst of seven rolls goes, and any score can have the best', async () => {
    const on = ['score-dice.one-more', 'score-placing.arrange'];
    const places = {
      'place-str': '8',
      'place-int': '9',
      'place-wis': '10',
      'place-dex': '12',
      'place-con': '13'
    };
    const one = await made('bx', on, { rolls: facesFor(15, 13, 12, 10, 9, 8, 5), ...places });
    expect(one.values('str', 'int', 'wis', 'dex', 'con', 'cha')).toEqual([8, 9, 10, 12, 13, 15]);
  });

  test('a fighter takes plate, a sword and a pack, and keeps the whole purse', async () => {
    const gear = ['plate-mail', 'sword', 'backpack'];
    const one = await made('bx', ['starting-kit.chosen'], { gear, dice: [1, 2, 2, 2] });
    expect(one.character.items.map(({ ware }) => ware)).toEqual(gear);
    expect(one.values('money', 'ac')).toEqual([60, 16]);
  });

  test('a first hit die of 2 is thrown again, for 6', async () => {
    expect((await made('bx', ['first-hit-points.reroll'], { dice: [2, 6] })).values('hp')).toEqual([6]);
  });

  test('a fighter’s second hit die is d4 + 4', async () => {
    const one = (await made('bx', ['later-hit-points.kind-second'], { dice: [8] })).play('level-up', 1);
    expect([one.asked.map(({ sides }) => sides), one.sheet.value('hp')]).toEqual([[4], 13]);
  });

  test('a later hit die of 1 is thrown again, for 5', async () => {
    const one = await made('bx', ['later-hit-points.reroll'], { dice: [8] });
    expect(one.play('level-up', 1, 5).values('hp')).toEqual([13]);
  });

  test('dwarves have a d10, and nobody else sees in the dark', async () => {
    const on = [
      written('name: Our changes\nchange class dwarf: { hit-die: 10 }'),
      'class-changes.dwarf-infravision'
    ];
    const [dwarf, elf] = await Promise.all(
      ['dwarf', 'elf'].map((taken) => made('bx', on, { class: taken, dice: [taken === 'elf' ? 6 : 10] }))
    );
    const sees = ({ sheet }) => sheet.features.some(({ name }) => name === 'Infravision');
    expect([dwarf.sheet.value('hp'), sees(dwarf), sees(elf)]).toEqual([10, true, false]);
  });

  test('four advanced classes join the four human ones', async () => {
    const one = await made('bx', ['more-classes.four', 'peoples.humans'], { scores: all(13) });
    expect(classesOffered(one).sort()).toEqual([
      'assassin',
      'barbarian',
      'cleric',
      'fighter',
      'magic-user',
      'paladin',
      'ranger',
      'thief'
    ]);
  });

  test('a new thief adds 10% to one skill, for good', async () => {
    const one = await made('bx', ['class-changes.thief-knack'], {
      class: 'thief',
      'thief-knack': 'skill.open-locks'
    });
    expect(one.values('skill.open-locks', 'skill.hide')).toEqual([25, 10]);
    expect(one.play('level-up', 1).values('skill.open-locks')).toEqual([30]);
  });

  test.each(['magic-user', 'elf'])('a new %s with Intelligence 13 has two spells', async (taken) => {
    const one = await made('bx', ['starting-spells.intelligence'], { class: taken, scores: { int: 13 } });
    expect(one.sheet.spells).toHaveLength(2);
  });

  test('Sleep allows a save, which a fighter makes on 16', async () => {
    const text = 'Puts creatures to sleep, unless they save against spells.';
    const one = await made('bx', [written(`name: Our changes\nchange spell sleep: { text: '${text}' }`)]);
    const saves = (face) => one.play(request('roll', { stat: 'save.spells' }), face).last.outcome.result;
    expect([one.rulebook.spells.get('sleep').text, saves(15), saves(16)]).toEqual([
      text,
      'failure',
      'success'
    ]);
  });

  test('a cleric has one spell at level 1, and two at level 2', async () => {
    const one = await made('bx', ['more-spells.cleric'], { class: 'cleric' });
    expect(one.values('slots.1')).toEqual([1]);
    expect(one.play('level-up', 1).values('slots.1')).toEqual([2]);
  });

  test('a new book holds the twelve first-level spells, and no more come by themselves', async () => {
    const one = await made('bx', ['starting-spells.all'], { class: 'magic-user' });
    const { sheet } = one.play('level-up', 1).play('level-up', 1);
    expect(sheet.spells.map(({ level }) => level)).toEqual(Array(12).fill(1));
  });

  test('Charisma 13 rolls four dice of gold, before any shopping', async () => {
    const one = await made('bx', ['starting-money.charisma'], { scores: { cha: 13 }, dice: [1, 3, 3, 3, 3] });
    expect(one.asked.find(({ id }) => id === 'kit').prompt).toContain('120 gp');
    expect(one.sheet.value('money')).toBeLessThan(120);
  });

  test('a torchbearer is a man-at-arms after two game nights, and has a class after three more', async () => {
    const one = await made('bx', ['retainers.level-zero'], { master: 'hild', dice: [1, 3] });
    const standing = () => [one.sheet.title, ...one.values('level', 'hp')];
    one.play('game-night');
    expect(standing()).toEqual(['Torchbearer', 0, 3]);
    one.play(request('damage', { amount: 1 })).play('game-night', 6);
    expect(standing()).toEqual(['Man-at-arms', 0, 5]);
    one.play('game-night').play('game-night').play('game-night', { class: 'magic-user' }, 4);
    expect([...standing(), one.sheet.spells.length]).toEqual(['Magic-user 1', 1, 3, 1]);
  });
});

describe('with a rule of one’s own', () => {
  test('a campaign’s own list of classes has a goblin, and never a bard', async () => {
    const ours = written(`
      name: Our classes
      remove: [class bard, class samurai]
      class goblin: { hit-die: 6, xp: [0, 2000, 4000], attack: [0], saves: { death: [8] } }
    `);
    for (const score of [3, 18]) {
      const one = await made('eremus', [ours], { scores: all(score), class: 'goblin' });
      expect([one.sheet.title, classesOffered(one).includes('bard')]).toEqual(['Goblin 1', false]);
    }
  });
});
