import { describe, expect, test } from 'vitest';
import { cautionsAbout } from '../../src/lib/engine/sheet/layout';
import { fightOf, goesOf, Hero, orderOf } from '../support/arena';
import { rulebookWith } from '../support/switches';

/* House rules that real groups play, each with an example. */

const SWORD = { gear: ['sword'] };

describe('by switches and settings alone', () => {
  test('9: a halfling is warned off a two-handed sword, once, and off a lance', () => {
    const { sheet } = new Hero('arms.small-folk', { is: 'halfling', gear: ['two-handed-sword', 'lance'] });
    expect(sheet.gear.map((item) => cautionsAbout(item, sheet))).toEqual(
      Array(2).fill(['forbidden to a halfling'])
    );
    expect(sheet.attacks[0].notes).toEqual(['slashing', 'forbidden to a halfling']);
  });

  test('12: a fighter’s sword deals 1 more', () => {
    const hero = new Hero('fighter-bonuses.damage', SWORD);
    expect([hero.damages, hero.strike(15, 4)]).toEqual([['d8+1'], 5]);
  });

  test('13: an untrained fighter works a wand on a 1', () => {
    const hero = new Hero('other-skills.devices', { game: 'lotfp' });
    const tries = [1, 2].map(
      (face) => hero.do('roll', { stat: 'skill.magic-devices' }, face).last.outcome.result
    );
    expect(tries).toEqual(['success', 'failure']);
    expect(hero.said).toContain('goes wrong');
  });

  test('14: advantage keeps the better d20, and disadvantage the worse', () => {
    const hero = new Hero([]);
    const kept = [1, -1].map(
      (edge) => hero.do('roll', { stat: 'save.death', edge }, 4, 15).last.lines[0].badge
    );
    expect(kept).toEqual(['15', '4']);
  });

  test('16: every class adds Strength to damage, and a fighter only once', () => {
    const damages = (rules, is) =>
      new Hero(rules, { game: 'lotfp', is, str: 16, level: 1, gear: ['mace'] }).damages;
    expect(damages('score-uses.strength-damage', 'specialist')).toEqual(['d6+2']);
    expect(damages('score-uses.strength-damage', 'fighter')).toEqual(damages([], 'fighter'));
  });

  test('17: a sword deals its wielder’s hit die, and the sheet says so', () => {
    const damages = ['fighter', 'thief'].flatMap(
      (is) => new Hero('class-damage.hit-die', { ...SWORD, is }).damages
    );
    expect(damages).toEqual(['d8', 'd4']);
  });

  test('19: two 20s make a critical, and two 1s a fumble', () => {
    const hero = new Hero(['criticals.confirmed-table', 'fumbles.confirmed-table'], SWORD);
    const rolled = (...dice) => Object.keys(hero.do('attack', { target: 10 }, ...dice).last.outcome.rolled);
    expect(rolled(20, 4, 20, 45)).toEqual(['critical-blows']);
    expect([rolled(20, 4, 19), hero.last.outcome.result]).toEqual([[], 'hit']);
    expect([rolled(1, 1, 45), rolled(1, 2)]).toEqual([['fumbled-blows'], []]);
  });

  test('20: a natural 20 deals a sword’s maximum, and not a mace’s', () => {
    const dealt = ['sword', 'mace'].map((ware) =>
      new Hero('criticals.maximum-edged', { gear: [ware] }).strike(20, 2)
    );
    expect(dealt).toEqual([8, 2]);
  });

  test('21: four characters and six orcs make two rolls by sides, and five alone', () => {
    const four = (rules) => ['Ada', 'Bram', 'Cole', 'Dunn'].map((name) => new Hero(rules, { name }));
    expect(orderOf(fightOf(four('initiative.sides'), 6, 2, 5)).slice(5, 7)).toEqual(['Orc 6', 'Ada']);
    expect(orderOf(fightOf(four([]), 6, 1, 1, 6, 1, 5)).slice(0, 2)).toEqual(['Cole', 'Orc 1']);
  });

  test('22: the winning side’s archers shoot by Dexterity before anyone strikes', () => {
    const archers = [
      new Hero('initiative.phases', { name: 'Slow', dex: 9 }),
      new Hero('initiative.phases', { name: 'Quick', dex: 15 })
    ];
    const goes = goesOf(fightOf(archers, 1, 5, 2)).filter((go) => /Missiles|Melee/.test(go));
    expect(goes).toEqual([
      'Quick: Missiles',
      'Slow: Missiles',
      'Quick: Melee',
      'Slow: Melee',
      'Orc 1: Missiles',
      'Orc 1: Melee'
    ]);
  });

  test('23: a +2 shield stops 7 damage to a friend, and is +1 until the next game night', () => {
    const [hero, friend] = [
      new Hero('shields.neighbour', { gear: ['shield'] }),
      new Hero('shields.neighbour', { name: 'Bram' })
    ];
    hero.do('edit-item', { item: hero.item('shield'), changes: { armour: { bonus: 3, kind: 'shield' } } });
    expect(hero.do('~cover-neighbour').values('ac')).toEqual([12]);
    expect([friend.helpedBy(hero).hurt(7).hp, friend.hurt(1).hp]).toEqual([15, 14]);
    expect(hero.do('game-night').values('ac')).toEqual([13]);
  });

  test('24: each notch takes 1 from leather, down to nothing', () => {
    const hero = new Hero('armour.notches', { gear: ['leather-armour'] });
    const struck = () => hero.do('damage', { amount: 1, options: { '~critical-hit': true } }).values('ac');
    expect([hero.hurt(1).values('ac'), struck(), struck(), struck()].flat()).toEqual([12, 11, 10, 10]);
  });

  test('25: anyone can lose a shield in place of a hit', () => {
    const hero = new Hero('shields.magic', { is: 'cleric', gear: ['chain-mail', 'shield'] });
    expect(hero.hurt(6).values('hp', 'ac')).toEqual([9, 15]);
    hero.amend('splinter');
    expect(hero.values('hp', 'ac')).toEqual([15, 14]);
  });

  describe('26: first aid', () => {
    function treated(face, old, fresh) {
      const medic = new Hero('binding-wounds.first-aid', {
        game: 'lotfp',
        is: 'specialist',
        gear: ['aid-kit'],
        'points.bandaging': 2
      });
      const patient = new Hero('binding-wounds.first-aid', { game: 'lotfp', name: 'Bram' });
      patient.hurt(old).do('start-fight', {}, 1).hurt(fresh).do('end-fight');
      const treat = () => patient.helpedBy(medic.do('~use-aid-kit', { item: medic.item('aid-kit') }, face));
      const { clock } = medic.character;
      treat();
      return { medic, patient, treat, took: medic.character.clock - clock };
    }

    test('at 3 in 6 a 2 heals 2, takes a turn, leaves 9 uses, and is the patient’s one try', () => {
      const { medic, patient, treat, took } = treated(2, 1, 5);
      expect([...medic.values('skill.bandaging', 'carried.dressings'), took, patient.hp]).toEqual([
        3, 9, 600, 11
      ]);
      expect(treat).toThrow('no untreated wound');
    });

    test('it heals only that fight’s wounds, a failure nothing, and a 6 costs 1', () => {
      expect([3, 4, 6].map((face) => treated(face, 5, 1).patient.hp)).toEqual([10, 9, 8]);
    });
  });

  test('27: 3 damage at 3 hit points only knocks out', () => {
    expect(new Hero('dying.senseless').hurt(12).hurt(3).state).toBe('down at 0');
  });

  test('28: at 0, healing wakes and harm kills', () => {
    const fallen = () => new Hero('dying.next-hit').hurt(15);
    expect([fallen().do('heal', { amount: 2 }).state, fallen().hurt(1).state]).toEqual(['up at 2', 'dead']);
  });

  test('29: the fallen live, and lose a point of a score', () => {
    const hero = new Hero(['dying.senseless', 'injuries.score']).hurt(15, 2);
    expect([hero.state, ...hero.values('dex')]).toEqual(['down at 0', 9]);
  });

  test('30: 18 torches and 2 ropes leave 5 of 10 slots', () => {
    const hero = new Hero('load.slots', { gear: ['torch', 'torch', 'torch', 'rope', 'rope'] });
    expect(hero.values('carried.torch', 'slots-left')).toEqual([18, 5]);
  });

  test('31: Strength 16 opens doors on 3 in 6, and moves with 1,800 coins and no more', () => {
    const hero = new Hero(['load.flat', 'other-skills.doors'], { str: 16 });
    expect(hero.do('coins', { coin: 'gp', by: 1800 }).values('skill.open-doors', 'speed')).toEqual([3, 120]);
    expect(hero.do('coins', { coin: 'gp', by: 1 }).values('speed')).toEqual([0]);
  });

  test('32: chain gives speed 60, or 30 with treasure', async () => {
    const hero = new Hero([], {
      base: await rulebookWith('bx', [], { 'bx.encumbrance': 'basic' }),
      gear: ['chain-mail']
    });
    expect([hero.values('speed'), hero.do('coins', { coin: 'gp', by: 400 }).values('speed')]).toEqual([
      [60],
      [30]
    ]);
  });

  test('39: a hunt takes four hours, and finds game on a 1', () => {
    const hero = new Hero('other-skills.hunting')
      .do('set-clock', { clock: 8 * 3600 })
      .do('~go-hunting', {}, 1);
    expect([hero.character.clock / 3600, hero.said]).toEqual([12, expect.stringContaining('You find game')]);
  });
});
