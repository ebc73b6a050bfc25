import { describe, expect, test } from 'vitest';
import { cautionsAbout } from '../../src/lib/engine/sheet/layout';
import { fightOf, goesOf, Hero, orderOf } from '../support/arena';
import { switches } from '../support/switches';

const SWORD = { gear: ['sword'] };
const STRONG = { ...SWORD, str: 13 };
const GREAT = { gear: ['two-handed-sword'] };
const SHIELD = { gear: ['shield'] };
const THIEF = { is: 'thief' };
const ROUND = { rounds: 1 };
const NIGHT = { hours: 8 };

const shown = (hero, ...ids) => ids.map((id) => hero.sheet.stat(id).shown);
const warned = (hero) =>
  hero.sheet.gear.filter((item) => cautionsAbout(item, hero.sheet).length > 0).map(({ ware }) => ware);
const paired = (hero) => hero.do('place-item', { item: hero.item('dagger'), place: 'hand' });
const stab = (hero, tag) => hero.sheet.stat('damage-multiplier', [tag]).value;
const withCoins = (hero, by) => hero.do('coins', { coin: 'gp', by });
const start = (hero, face = 3) => hero.do('start-fight', {}, face);
const wounded = (hero, amount) => start(hero).hurt(amount);
const plus = (hero, ware, bonus) =>
  hero.do('edit-item', {
    item: hero.item(ware),
    changes: { modifiers: [{ to: ware === 'shield' ? 'ac' : 'attack', value: bonus }] }
  });
const broken = (hero) => (hero.amend('splinter'), hero);
const party = (id, hild, bram) => [new Hero(id, hild), new Hero(id, { name: 'Bram', ...bram })];

/** By file and variant: who plays it, what they do, and what must come of it. */
const CASES = {
  dying: {
    save: [{}, (h) => [h.hurt(20, 12).state, h.hurt(1, 11).state], ['down at 0', 'dead']],
    'save-at-1': [{}, (h) => [h.hurt(20, 12).state, h.hurt(1, 11).state], ['up at 1', 'dead']],
    senseless: [
      {},
      (h) => [h.hurt(40).state, h.hurt(5).state, h.do('heal', { amount: 1 }).state],
      ['down at 0', 'down at 0', 'up at 1']
    ],
    'next-hit': [
      {},
      (h) => [h.hurt(40).state, h.hurt(1).state, h.do('raise').state],
      ['down at 0', 'dead', 'up at 1']
    ],
    negative: [{}, (h) => [h.hurt(24).do('wait', ROUND).state, h.hurt(1).state], ['down at -9', 'dead']],
    bleeding: [
      {},
      (h) => [h.hurt(15).do('wait', { rounds: 9 }).state, h.do('wait', ROUND).state],
      ['down at -9', 'dead']
    ],
    con: [{ con: 12 }, (h) => [h.hurt(26).state, h.hurt(1).state], ['down at -11', 'dead']],
    'con-bleeding': [
      { con: 12 },
      (h) => [
        h.hurt(24).do('wait', { rounds: 2 }).state,
        h.do('~staunch').do('wait', { turns: 1 }).state,
        h.hurt(1).state
      ],
      ['down at -11', 'down at -11', 'dead']
    ],
    level: [{}, (h) => [h.hurt(18).state, h.hurt(1).state], ['down at -3', 'dead']]
  },
  injuries: {
    score: [{ with: 'dying.senseless' }, (h) => h.hurt(15, 5).hurt(2).values('wis', 'str'), [9, 10]],
    con: [{ with: 'dying.save-at-1' }, (h) => h.hurt(15, 20).values('con', 'hp'), [9, 1]],
    table: [
      { with: 'dying.bleeding' },
      (h) => h.hurt(15, 2).do('wait', { rounds: 2 }).values('speed', 'hp'),
      [60, -2]
    ]
  },
  criticals: {
    maximum: [STRONG, (h) => [h.strike(20, 2), h.strike(19, 2)], [9, 3]],
    'maximum-edged': [{ gear: ['mace'] }, (h) => h.strike(20, 2), 2],
    double: [STRONG, (h) => h.strike(20, 2), 6],
    'second-die': [STRONG, (h) => h.strike(20, 2, 8), 11],
    'maximum-and-roll': [STRONG, (h) => h.strike(20, 2), 11],
    table: [SWORD, (h) => [h.strike(20, 2, 50), /Disarmed/.test(h.said)], [2, true]],
    'confirmed-table': [
      SWORD,
      (h) => [h.strike(20, 2, 20, 100), /Slain/.test(h.said), h.strike(20, 3, 19)],
      [2, true, 3]
    ],
    none: [{ game: 'srd35', gear: ['longsword'] }, (h) => h.strike(20, 2), 2]
  },
  fumbles: {
    table: [SWORD, (h) => (h.strike(1, 100, 3), h.hp), 12],
    'confirmed-table': [SWORD, (h) => (h.strike(1, 2), h.strike(1, 1, 70), h.sheet.has('prone')), true],
    'lose-round': [
      SWORD,
      (h) => (h.strike(1), [h.do('wait', ROUND).state, h.do('wait', ROUND).state]),
      ['down at 15', 'up at 15']
    ],
    nicks: [{ gear: ['sword', 'mace'] }, (h) => (h.strike(1), h.strike(1), h.damages), ['d8−2', 'd6']],
    breaks: [
      SWORD,
      (h) => [
        (h.strike(1, 2), h.damages),
        (h.strike(1, 1), h.damages),
        (plus(h.take('mace'), 'mace', 1).strike(1), h.damages)
      ],
      [['d8'], [], ['d6']]
    ]
  },
  'weapon-traits': {
    'larger-die': [
      { gear: ['two-handed-sword', 'sword', 'long-bow'] },
      (h) => h.damages,
      ['d12', 'd8', 'd6']
    ],
    'two-hands-better': [GREAT, (h) => h.strike(15, 3, 9), 9],
    'both-hands': [SWORD, (h) => [h.damages, h.take('shield').damages], [['d8+1'], ['d8']]],
    'two-weapons': [
      { gear: ['sword', 'dagger'] },
      (h) => [h.strike(15, 2), paired(h).strike(15, 2, 7)],
      [2, 7]
    ],
    'two-weapons-bonus': [{ gear: ['sword', 'dagger'] }, (h) => [h.toHit, paired(h).toHit], [0, 1]],
    finesse: [
      { gear: ['short-sword', 'sword'], dex: 16, str: 13 },
      (h) => h.values(...h.sheet.attacks.map(({ id }) => `attack.${id}`)),
      [2, 1]
    ],
    'second-rank': [
      { gear: ['pole-arm'] },
      (h) => [h.toHit, h.sheet.stat('attack.melee', ['from the second rank']).value],
      [0, -2]
    ]
  },
  initiative: {
    sides: [
      { dex: 18 },
      (h) => [start(h, 4).character.fight.initiative, orderOf(fightOf([h], 2, 2, 3))],
      [4, ['Orc 1', 'Orc 2', 'Hild']]
    ],
    phases: [
      {},
      (h) => goesOf(fightOf([h], 1, 2, 3)),
      ['Orc 1', 'Hild'].flatMap((who) =>
        ['Movement', 'Missiles', 'Magic', 'Melee'].map((phase) => `${who}: ${phase}`)
      )
    ],
    simultaneous: [
      {},
      (h) => [h.do('start-fight').character.fight.initiative, goesOf(fightOf([h], 3)).length],
      [undefined, 1]
    ],
    'simultaneous-phases': [
      {},
      (h) => goesOf(fightOf([h], 3)),
      ['Hild: Movement', 'Hild: Missiles', 'Hild: Magic', 'Hild: Melee']
    ],
    'dex-ties': [
      {},
      (_, id) => orderOf(fightOf(party(id, { dex: 9 }, { dex: 12 }), 0, 3, 3)),
      ['Bram', 'Hild']
    ],
    d10: [
      { dex: 13 },
      (h) => [start(h, 10).character.fight.initiative, orderOf(fightOf([h], 1, 7, 9))],
      [11, ['Orc 1', 'Hild']]
    ],
    d20: [{ dex: 13 }, (h) => start(h, 20).character.fight.initiative, 21]
  },
  'initiative-score': {
    dex: [{ dex: 18 }, (h) => h.values('initiative'), [3]],
    wis: [{ dex: 18, wis: 6 }, (h) => h.values('initiative'), [-1]],
    will: [{ game: 'lotfp', dex: 18, wis: 13 }, (h) => h.values('initiative'), [1]],
    better: [{ dex: 13, wis: 16 }, (h) => h.values('initiative'), [2]]
  },
  'slow-weapons': {
    'not-slow': [
      {},
      (h) => [...h.rulebook.wares.values()].filter(({ text }) => /last/.test(text)).map(({ id }) => id),
      []
    ],
    last: [
      GREAT,
      (h, id) => [/You act last/.test(start(h).said), orderOf(fightOf(party(id, GREAT, SWORD), 1, 6, 1, 2))],
      [true, ['Orc 1', 'Bram', 'Hild']]
    ],
    first: [{}, (_, id) => orderOf(fightOf(party(id, GREAT, SWORD), 1, 1, 5, 6)), ['Hild', 'Orc 1', 'Bram']],
    'bows-first': [
      {},
      (_, id) => orderOf(fightOf(party(id, GREAT, { gear: ['short-bow'] }), 1, 5, 1, 6)),
      ['Bram', 'Orc 1', 'Hild']
    ],
    penalty: [GREAT, (h) => h.values('initiative'), [-1]]
  },
  shields: {
    fighters: [
      SHIELD,
      (h, id) => [
        broken(h.hurt(6)).values('hp', 'ac'),
        new Hero(id, { ...SHIELD, is: 'cleric' }).hurt(6).amendments
      ],
      [[15, 10], []]
    ],
    save: [
      { gear: ['shield', 'shield'] },
      (h) => [
        h.do('damage', { amount: 6, options: { '~break-the-shield': true } }, 14).hp,
        h.character.items.length
      ],
      [15, 1]
    ],
    soak: [
      SHIELD,
      (h) => h.do('damage', { amount: 6, options: { '~break-the-shield': true } }, 4).values('hp', 'ac'),
      [13, 10]
    ],
    magic: [
      SHIELD,
      (h) => [broken(plus(h, 'shield', 1).hurt(6)).values('hp', 'ac'), broken(h.hurt(6)).values('hp', 'ac')],
      [
        [15, 11],
        [15, 10]
      ]
    ],
    neighbour: [
      SHIELD,
      (h, id) => [
        h.do('~cover-neighbour').values('ac'),
        new Hero(id, { name: 'Bram' }).helpedBy(h).hurt(6, { asked: false }).hurt(2).hp
      ],
      [[10], 7]
    ]
  },
  'more-attacks': {
    cleave: [
      SWORD,
      (h, id) =>
        [h, new Hero(id, { ...SWORD, ...THIEF })].map(
          (each) => (each.strike(15, 2), /attack again/.test(each.said))
        ),
      [true, false]
    ],
    'cleave-once': [
      SWORD,
      (h) => [(h.strike(15, 2), /again, once/.test(h.said)), (h.strike(2), /again/.test(h.said))],
      [true, false]
    ],
    'cleave-weak': [SWORD, (h) => (h.strike(15, 2), /up to 3 more/.test(h.said)), true],
    sweep: [
      {},
      (h, id) => [h, new Hero(id, THIEF)].flatMap((each) => each.values('sweeping-attacks')),
      [3, 0]
    ],
    'by-level': [
      { level: 4 },
      (h, id) => [h, new Hero(id, { level: 5 })].flatMap((each) => each.values('attacks-a-round')),
      [1, 2]
    ]
  },
  'fighter-bonuses': {
    damage: [SWORD, (h, id) => [h.damages, new Hero(id, { ...SWORD, ...THIEF }).damages], [['d8+1'], ['d8']]],
    'growing-damage': [SWORD, (h) => h.damages, ['d8+2']],
    'chosen-weapon': [
      { gear: ['sword', 'short-sword'] },
      (h, id) => [
        h.do('~pick-chosen-weapon').toHit,
        h.damages,
        new Hero(id, THIEF).sheet.features.some(({ name }) => name === 'Chosen weapon')
      ],
      [1, ['d8+1', 'd6'], false]
    ],
    'deed-die': [SWORD, (h) => [h.strike(15, 2, 5), /deed succeeds/.test(h.said)], [7, true]]
  },
  'class-damage': {
    'hit-die': [
      { ...SWORD, ...THIEF, with: 'criticals.maximum' },
      (h) => [h.take('oil').damages, h.strike(20, 1)],
      [['d4', 'd8'], 4]
    ],
    'hit-die-by-size': [{ gear: ['pole-arm', 'mace', 'club'] }, (h) => h.damages, ['d10', 'd8', 'd6']],
    table: [{ gear: ['staff', 'club'], is: 'cleric' }, (h) => h.damages, ['d8', 'd6']],
    d6: [{ ...GREAT, with: 'weapon-traits.larger-die' }, (h) => h.take('club').damages, ['d8', 'd6']]
  },
  armour: {
    helmet: [{ gear: ['chain-mail', 'war-helmet'] }, (h) => h.values('ac'), [15]],
    'helmet-breaks': [
      { gear: ['great-helm'] },
      (h) => (h.hurt(9).amend('lose-helm'), [h.hp, h.hurt(1).amendments]),
      [15, []]
    ],
    leather: [{ gear: ['leather-armour'] }, (h) => h.values('ac'), [13]],
    shield: [SHIELD, (h) => h.values('ac'), [12]],
    notches: [
      { gear: ['sword', 'chain-mail'] },
      (h) => (
        h.strike(1),
        [
          ...h.values('ac'),
          ...h.do('place-item', { item: h.take('plate-mail').item('plate-mail'), place: 'worn' }).values('ac')
        ]
      ),
      [13, 16]
    ],
    'dex-cap': [
      { gear: ['chain-mail'], dex: 18 },
      (h, id) => [h, new Hero(id, { gear: ['plate-mail'], dex: 18 })].flatMap((each) => each.values('ac')),
      [16, 17]
    ]
  },
  charges: {
    each: [
      {},
      (h) => {
        for (const charges of [2, 7]) h.do('add-item', { name: 'Wand', count: 1, figures: { charges } });
        const [{ id: item }] = h.character.items;
        h.do('~spend-charge', { item }).do('~spend-charge', { item });
        expect(() => h.do('~spend-charge', { item })).toThrow('you have 0');
        return h.values('carried.charges');
      },
      [7]
    ]
  },
  'fight-options': {
    parry: [
      {},
      (h) => [start(h).do('~take-guard').values('ac'), h.do('wait', ROUND).values('ac')],
      [[12], [10]]
    ],
    reckless: [
      {},
      (h) => start(h).do('~go-all-out').values('ac', 'attack.melee', 'attack.ranged'),
      [8, 2, 0]
    ],
    retreat: [SHIELD, (h) => start(h).do('~flee-melee').values('ac'), [8]],
    wrestling: [{ str: 16 }, (h) => h.do('roll', { stat: 'wrestling' }, 11).said, 'Wrestling: 13.'],
    subdual: [
      SWORD,
      (h) => h.do('attack', { target: 10, options: { '~to-subdue': true } }, 15, 7).last.outcome.amount,
      3
    ],
    surprise: [{}, (h) => h.sheet.stat('attack.melee', ['against a surprised foe']).value, 2]
  },
  'binding-wounds': {
    die: [{}, (h) => wounded(h, 5).do('end-fight', {}, 3).hp, 13],
    'hit-die': [{}, (h) => wounded(h, 9).do('end-fight', {}, 8).hp, 14],
    'never-full': [{}, (h) => wounded(h, 2).do('end-fight', {}, 3).hp, 14],
    fresh: [{}, (h) => wounded(h.hurt(6), 1).do('end-fight', {}, 3).hp, 9],
    'first-aid': [
      { gear: ['aid-kit'] },
      (h) =>
        h
          .hurt(4)
          .do('~use-aid-kit', { item: h.item('aid-kit') }, 1, { 'for-ally': false })
          .values('hp', 'carried.dressings'),
      [12, 9]
    ]
  },
  resting: {
    night: [{}, (h) => [h.hurt(9).do('rest', NIGHT).hp, h.do('rest', { days: 2 }).hp], [7, 9]],
    'night-and-day': [{}, (h) => [h.hurt(9).do('rest', NIGHT).hp, h.do('rest', { days: 1 }, 3).hp], [7, 10]],
    level: [{}, (h) => h.hurt(9).do('rest', NIGHT).hp, 9],
    'hit-die': [{}, (h) => h.hurt(9).do('rest', NIGHT, 7).hp, 13],
    full: [{}, (h) => [h.hurt(9).do('rest', { turns: 1 }).hp, h.do('rest', NIGHT).hp], [6, 15]]
  },
  recovery: {
    'week-in-bed': [
      { with: 'dying.senseless' },
      (h) => [
        h.hurt(15).do('heal', { amount: 15 }).do('wait', { days: 6 }).state,
        h.do('wait', { days: 1 }).state
      ],
      ['down at 15', 'up at 15']
    ],
    'calm-healing': [{}, (h) => h.hurt(14).do('~calm-healing', {}, 2, 4, { answer: 4 }).hp, 9]
  },
  load: {
    slots: [
      { gear: Array(10).fill('sword') },
      (h) => [withCoins(h, 100).values('slots-left', 'speed'), withCoins(h, 1).values('slots-left', 'speed')],
      [
        [0, 120],
        [-1, 60]
      ]
    ],
    'slots-by-strength': [STRONG, (h) => h.values('slots-left'), [10]],
    'numbered-slots': [
      {},
      (h) => [7, 6].map((face) => /in hand/.test(start(h).do('~rummage', {}, face, { answer: 7 }).said)),
      [true, false]
    ],
    'equipped-and-packed': [
      { gear: Array(10).fill('rope') },
      (h) => [
        h.values('speed'),
        h.take('rope').values('speed'),
        h.take(...Array(6).fill('rope')).values('speed')
      ],
      [[120], [90], [0]]
    ],
    flat: [{}, (h) => [withCoins(h, 1200).values('speed'), withCoins(h, 1).values('speed')], [[120], [0]]],
    strength: [
      { str: 16 },
      (h) => [withCoins(h, 600).values('speed'), withCoins(h, 1).values('speed')],
      [[120], [90]]
    ],
    'light-coins': [{}, (h) => withCoins(h, 2000).values('load', 'speed'), [400, 120]],
    none: [{}, (h) => withCoins(h, 5000).values('speed'), [120]]
  },
  'thief-skills': {
    d6: [
      THIEF,
      (h) => shown(h, 'skill.open-locks', 'skill.climb', 'skill.listen'),
      ['2 in 6', '5 in 6', '3 in 6']
    ],
    'd6-points': [
      { ...THIEF, replies: { skills: { 'skill.climb': 5 } } },
      (h) => [...shown(h, 'skill.climb', 'skill.hide'), h.character.base['due.skills.0']],
      ['5 in 6', '1 in 6', 4]
    ],
    d20: [
      THIEF,
      (h) => [5, 6].map((face) => h.do('roll', { stat: 'skill.open-locks' }, face).last.outcome.result),
      ['success', 'failure']
    ],
    '2d6': [
      THIEF,
      (h) => [
        shown(h, 'skill.open-locks'),
        h.do('roll', { stat: 'skill.open-locks' }, 4, 5).last.outcome.result
      ],
      [['9+'], 'success']
    ],
    dex: [{ ...THIEF, dex: 16 }, (h) => h.values('skill.open-locks', 'skill.listen'), [35, 3]],
    flat: [THIEF, (h) => h.values('skill.open-locks', 'skill.hide'), [35, 30]]
  },
  'back-stab': {
    grows: [
      { ...THIEF, level: 5 },
      (h, id) => [stab(h, 'on a back-stab'), stab(h, 'melee'), stab(new Hero(id, THIEF), 'on a back-stab')],
      [3, 1, 2]
    ],
    'grows-bfrpg': [{ ...THIEF, level: 9, game: 'bfrpg' }, (h) => stab(h, 'on a sneak attack'), 4]
  },
  'other-skills': {
    devices: [
      {},
      (h) =>
        [1, 2].map((face) => /goes wrong/.test(h.do('roll', { stat: 'skill.magic-devices' }, face).said)),
      [false, true]
    ],
    lore: [{ int: 16 }, (h) => shown(h, 'skill.old-lore'), ['3 in 6']],
    'bend-bars': [{ str: 18 }, (h) => shown(h, 'bend-bars'), ['30%']],
    doors: [{ str: 14 }, (h) => shown(h, 'skill.open-doors'), ['2 in 6']],
    dc: [
      { str: 13 },
      (h) => [11, 10].map((face) => h.do('roll', { stat: 'str' }, face).last.outcome.result),
      ['success', 'failure']
    ],
    prepared: [
      {},
      (h) => h.do('roll', { stat: 'skill.listen', tags: ['while well prepared'] }, 5, 1).last.outcome.result,
      'success'
    ],
    'second-try': [
      {},
      (h) => {
        const { clock } = h.character;
        h.do('roll', { stat: 'skill.listen' }, 5).amend('try-again', 1);
        return [h.last.outcome.result, h.character.clock - clock];
      },
      ['success', 600]
    ],
    hunting: [{}, (h) => /nothing/.test(h.do('~go-hunting', {}, 2).said), true]
  },
  arms: {
    'any-weapon': [
      { is: 'magic-user', gear: ['sword', 'chain-mail'] },
      (h) => [warned(h), h.sheet.attacks[0].notes],
      [['chain-mail'], ['slashing']]
    ],
    'any-armour': [{ is: 'magic-user', gear: ['sword', 'chain-mail', 'shield'] }, warned, ['sword']],
    'wizard-swords': [
      { is: 'magic-user', gear: ['sword', 'two-handed-sword'] },
      (h, id) => [warned(h), warned(new Hero(id, { ...SWORD, is: 'cleric' }))],
      [['two-handed-sword'], ['sword']]
    ],
    'wizard-missiles': [
      { is: 'magic-user', gear: ['sling', 'crossbow', 'short-bow'] },
      warned,
      ['short-bow']
    ],
    'holy-weapon': [
      { is: 'cleric', gear: ['spear', 'sword'] },
      (h) => warned(h.do('~pick-holy-weapon', {}, { 'holy-weapon': 'spear' })),
      ['sword']
    ],
    'small-folk': [
      { is: 'dwarf', gear: ['lance', 'pole-arm', 'long-bow', 'battle-axe'] },
      warned,
      ['lance', 'pole-arm', 'long-bow']
    ]
  }
};

describe.each(Object.entries(CASES))('%s', (file, cases) => {
  test('has a case for every variant', () => {
    const { variants } = switches.find(({ id }) => id === file);
    expect(Object.keys(cases).map((id) => `switch.${file}.${id}`)).toEqual(variants.map(({ id }) => id));
  });

  test.each(Object.entries(cases))(
    '%s gives its numbers',
    (name, [{ with: other = [], ...who }, act, expected]) => {
      const id = `${file}.${name}`;
      expect(act(new Hero([id].concat(other), who), id)).toEqual(expected);
    }
  );
});
