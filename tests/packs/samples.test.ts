import { describe, expect, test } from 'vitest';
import { offered } from '../../src/lib/engine';
import { loadRulebook } from '../../src/lib/rules/load';
import { blankRulebook } from '../../src/lib/rules/own-game';
import { readRulebookText } from '../../src/lib/rules/rulebook-text';
import { newId } from '../../src/lib/store/ids';
import { Hero, imported } from '../support/own-games';
import { CLASSLESS_LEVELS, HEROIC_SCORES, OUR_CHANGES, SMALL_CAIRN } from '../support/pack-samples';
import { quickCharacter } from '../support/playing';

const bx = await imported('extends: bx');

describe('Small Cairn', async () => {
  const data = await imported(SMALL_CAIRN);
  // Strength 12, Dexterity 9, Willpower 6 and 4 HP; a knife and mail; 9 gold.
  const made = () => Hero.of(data, 4, 4, 4, 3, 3, 3, 2, 2, 2, 4, 4, 3, 3, 3, { trade: 'ferryman' });

  test('makes a character', async () => {
    const hero = await made();
    expect(hero.values('str', 'dex', 'wil', 'hp', 'armour', 'carried.slots', 'money')).toEqual([
      12, 9, 6, 4, 2, 3, 9
    ]);
    expect(hero.sheet.title).toBe('Ferryman');
  });

  test('attacks always hit, and an impaired one deals a d4', async () => {
    const hero = await made();
    expect(hero.play('attack', {}, 5)).toContain('5 damage · 1d6');
    expect(hero.play('attack', { options: { impaired: true } }, 2)).toContain('2 damage · 1d4');
  });

  test('damage passes armour, then HP, then Strength', async () => {
    const hero = await made();
    hero.play('damage', { amount: 3 });
    expect(hero.values('hp', 'str')).toEqual([3, 12]);
    hero.play('damage', { amount: 8 }, 10);
    expect(hero.values('hp', 'str', 'str.max', 'has.down')).toEqual([0, 9, 12, 1]);
    hero.play('wait', { hours: 1 });
    expect(hero.sheet.has('dead')).toBe(true);
  });

  test('a blow that leaves exactly 0 HP scars, and the deprived do not recover', async () => {
    const hero = await made();
    hero.play('damage', { amount: 6 }, 3);
    hero.play('rest', { hours: 1 });
    expect(hero.values('hp', 'hp.max', 'has.deprived')).toEqual([0, 7, 1]);
    hero.play('wait', { days: 7 });
    expect(hero.values('has.fatigue', 'carried.slots', 'hp.max')).toEqual([7, 10, 0]);
  });
});

describe('levels without classes', () => {
  test('are house rules, though they have no name', async () => {
    expect(await readRulebookText(CLASSLESS_LEVELS)).toMatchObject({
      faults: [],
      packs: [{ name: 'Strength' }]
    });
    const onBx = await loadRulebook(await imported(CLASSLESS_LEVELS, bx));
    expect(quickCharacter(onBx).levels).toHaveLength(1);
  });

  test('roll all health anew, and raise three scores', async () => {
    const data = await imported(CLASSLESS_LEVELS, await blankRulebook('Ours', newId));
    const hero = await Hero.of(data, ...Array(9).fill(1), 4, 1, 1, 1);
    expect(hero.play('roll', { stat: 'str' }, 13)).toContain('passed');
    expect(hero.play('roll', { stat: 'str' }, 12)).toContain('failed');
    hero.play('level-up', {}, 4, 5);
    expect(hero.values('hp.max', 'str', 'dex', 'wil', 'xp.next')).toEqual([9, 4, 4, 4, 2000]);
    hero.play('level-up', {}, 1, 1, 1);
    expect(hero.values('hp.max')).toEqual([10]);
    hero.play('level-down');
    hero.play('level-down');
    expect(hero.values('hp.max', 'str', 'level')).toEqual([6, 3, 1]);
  });
});

test('Heroic scores drop the lowest of four dice', async () => {
  const game = await imported('game:\nscore str: {}\ncounter hp: { max: 5 }');
  expect((await Hero.of(await imported(HEROIC_SCORES, game), 6, 1, 5, 4)).values('str')).toEqual([15]);
  const { inForce } = await loadRulebook(await imported(HEROIC_SCORES, bx));
  expect(inForce.filter(({ fills }) => fills?.includes('create.scores')).map(({ name }) => name)).toEqual([
    'Heroic scores'
  ]);
});

test('Our changes rename, remove and reorder in B/X', async () => {
  const { scores, classes, coins } = await loadRulebook(await imported(OUR_CHANGES, bx));
  expect(scores.slice(0, 2).map(({ id }) => id)).toEqual(['cha', 'str']);
  expect(scores.find(({ id }) => id === 'wis')).toMatchObject({ name: 'Faith', short: 'FAI' });
  expect(classes.get('fighter').name).toBe('Sellsword');
  const ids = [...offered(classes), ...offered(coins)].map(({ id }) => id);
  expect(['halfling', 'ep', 'dwarf', 'gp'].filter((id) => ids.includes(id))).toEqual(['dwarf', 'gp']);
});
