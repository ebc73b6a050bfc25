import type { CharacterClass } from '../../../engine/content';
import * as feature from './features';
import * as table from './progressions';

export const advancedClasses: CharacterClass[] = [
  {
    id: 'acrobat',
    name: 'Acrobat',
    text: 'Tumbles, leaps and walks the rope.',
    hitDie: 4,
    xp: [0, 1200, 2400, 4800, 9600, 20000, 40000, 80000, 160000, 280000, 400000, 520000, 640000, 760000],
    attack: table.semiMartialAttack,
    saves: table.thiefSaves,
    prime: ['dex'],
    skills: {
      climb: table.climbing,
      hide: [10, 15, 20, 25, 30, 33, 36, 40, 43, 46, 50, 53, 56, 60],
      'move-silently': [20, 25, 30, 35, 40, 43, 46, 50, 53, 56, 60, 63, 66, 70],
      tightrope: [60, 65, 70, 75, 80, 85, 90, 95, 99]
    },
    features: [
      feature.arms(
        'Missile weapons, dagger, sword, short sword, pole-arm, spear and staff. Leather armour, no shield.'
      ),
      { name: 'Evasion', text: 'A foe gains no bonus to hit when you retreat from melee.' },
      { name: 'Jumping', text: 'With a run you clear 10 feet, and farther with a pole.' },
      {
        name: 'Tumbling attack',
        text: 'Double damage when you leap or drop on a foe, and +4 to hit one who is unaware.',
        modifiers: [
          { to: 'damage-multiplier', value: 2, op: 'times', situation: 'tumbling on the unaware' },
          { to: 'attack', value: 4, situation: 'tumbling on the unaware' }
        ]
      },
      {
        name: 'Falling',
        text: 'Falls hurt you a quarter less; a third from level 4, half from 8, two thirds from 12 and three quarters at 14.'
      },
      feature.languages('Common')
    ],
    figures: { 'hp-after-9': 2, 'best-armour': 2 },
    tags: ['no-shield', 'acrobat-weapons-only']
  },
  {
    id: 'assassin',
    name: 'Assassin',
    text: 'A killer for hire, in any disguise.',
    hitDie: 4,
    xp: [0, 1500, 3000, 6000, 12000, 25000, 50000, 100000, 200000, 300000, 425000, 575000, 750000, 900000],
    attack: table.semiMartialAttack,
    saves: table.thiefSaves,
    prime: ['dex'],
    skills: {
      climb: table.climbing,
      listen: [2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5],
      hide: [10, 15, 20, 25, 30, 33, 36, 40, 43, 46, 50, 53, 56, 60],
      'move-silently': [20, 25, 30, 35, 40, 43, 46, 50, 53, 56, 60, 63, 66, 70]
    },
    features: [
      feature.arms('Any weapon, leather armour, and shields.'),
      {
        name: 'Assassination',
        text: '+4 to hit an unaware person from behind. If hit, they save against death or die. The save is at −1 from level 4, and 1 worse at each even level after.',
        modifiers: [{ to: 'attack', value: 4, situation: 'to assassinate' }]
      },
      { name: 'Disguise', text: 'Each person that you meet has a 2% chance to see through it.' },
      { name: 'Poison', text: 'Victims save at −2 against your poisons.' },
      {
        name: 'Hirelings',
        text: 'You may take on lesser assassins, and later thieves and others.',
        level: 4
      },
      { name: 'Alignment', text: 'Neutral or chaotic.' },
      feature.languages('Common')
    ],
    figures: { 'hp-after-9': 2, 'best-armour': 2 }
  },
  {
    id: 'barbarian',
    name: 'Barbarian',
    text: 'A hardy warrior of the wilds who distrusts magic.',
    hitDie: 8,
    xp: [0, 2500, 5000, 10000, 18500, 37000, 85000, 140000, 270000, 400000, 530000, 660000, 790000, 920000],
    attack: table.martialAttack,
    saves: {
      death: [10, 10, 10, 8, 8, 8, 6, 6, 6, 4, 4, 4, 3],
      wands: [13, 13, 13, 11, 11, 11, 9, 9, 9, 7, 7, 7, 5],
      paralysis: [12, 12, 12, 10, 10, 10, 8, 8, 8, 6, 6, 6, 4],
      breath: [15, 15, 15, 13, 13, 13, 10, 10, 10, 8, 8, 8, 5],
      spells: [16, 16, 16, 13, 13, 13, 10, 10, 10, 7, 7, 7, 5]
    },
    requires: { dex: 9 },
    prime: ['con', 'str'],
    skills: {
      climb: table.climbing,
      'hide-in-woods': [10, 15, 20, 25, 30, 33, 36, 40, 43, 46, 50, 53, 56, 60],
      'move-silently': [20, 25, 30, 35, 37, 40, 42, 44, 46, 48, 50],
      forage: [2],
      hunt: [5]
    },
    features: [
      feature.arms('Any weapon, leather or chain, and shields.'),
      { name: 'Unlettered', text: 'You cannot read at level 1, however clever.' },
      {
        name: 'Cure poison',
        text: 'In the wild, a turn’s work with herbs gives a poisoned creature a second save.'
      },
      { name: 'Fear of magic', text: 'You will not willingly use or accept arcane magic.' },
      {
        name: 'Agile fighting',
        text: '+1 to AC, and 1 more at levels 6, 8 and 10.',
        level: 4,
        modifiers: [{ to: 'ac', value: 'min(4, level / 2 - 1)' }]
      },
      {
        name: 'Strike the invulnerable',
        text: 'Your blows harm monsters that only magic can hit.',
        level: 4
      },
      feature.languages('Common')
    ],
    figures: { 'hp-after-9': 3, 'best-armour': 4 }
  },
  {
    id: 'bard',
    name: 'Bard',
    text: 'A singer whose music charms, with a little druidic magic.',
    hitDie: 6,
    xp: [0, 2000, 4000, 8000, 16000, 32000, 64000, 120000, 240000, 360000, 480000, 600000, 720000, 840000],
    attack: table.semiMartialAttack,
    saves: table.thiefSaves,
    requires: { dex: 9, int: 9 },
    prime: ['cha'],
    casting: {
      kind: 'divine',
      list: 'druid',
      knows: 'list',
      slots: [
        [],
        [null, 1],
        [null, 2],
        [null, 3],
        [null, 3, 1],
        [null, 3, 2],
        [null, 3, 3],
        [null, 3, 3, 1],
        [null, 3, 3, 2],
        [null, 3, 3, 3],
        [null, 3, 3, 3, 1],
        [null, 3, 3, 3, 2],
        [null, 3, 3, 3, 3],
        [null, 4, 4, 3, 3]
      ]
    },
    skills: { lore: [0, 2] },
    features: [
      feature.arms('Missile and one-handed weapons, leather or chain. No shield.'),
      { name: 'Counter-song', text: 'While you play, allies within 30 feet are safe from charming song.' },
      {
        name: 'Enchantment',
        text: 'Your music fascinates up to 2 hit dice of listeners per level, who save against spells. Play on for a turn to charm them.'
      },
      { name: 'Tongues', text: 'You learn a language at each even level.', level: 4 },
      feature.languages('Common')
    ],
    figures: { 'hp-after-9': 2, 'best-armour': 4 },
    tags: ['no-shield', 'no-two-handed-melee']
  },
  {
    id: 'druid',
    name: 'Druid',
    text: 'A priest of the wild who takes the shapes of beasts.',
    hitDie: 6,
    xp: [0, 2000, 4000, 7500, 12500, 20000, 35000, 60000, 90000, 125000, 200000, 300000, 750000, 1500000],
    attack: table.semiMartialAttack,
    saves: table.clericSaves,
    prime: ['wis'],
    casting: {
      kind: 'divine',
      list: 'druid',
      knows: 'list',
      slots: [
        [null, 1],
        [null, 2],
        [null, 2, 1],
        [null, 2, 2],
        [null, 2, 2, 1, 1],
        [null, 2, 2, 2, 1, 1],
        [null, 3, 3, 2, 2, 1],
        [null, 3, 3, 3, 2, 2],
        [null, 4, 4, 3, 3, 2],
        [null, 4, 4, 4, 3, 3],
        [null, 5, 5, 4, 4, 3],
        [null, 5, 5, 5, 4, 4],
        [null, 6, 5, 5, 5, 4],
        [null, 6, 6, 5, 5, 5]
      ]
    },
    features: [
      feature.arms('Club, dagger, sling, spear and staff. Leather armour and wooden shields.'),
      {
        name: 'Energy resistance',
        text: '+2 to saves against fire and lightning.',
        modifiers: [{ to: 'saves', value: 2, situation: 'against fire or lightning' }]
      },
      {
        name: 'Woodcraft',
        text: 'You know plants, animals and clean water, and are lost in woods only on 1 in 6.'
      },
      {
        name: 'Pass without trace',
        text: 'You leave no tracks in the wild, and undergrowth does not slow you.',
        level: 3
      },
      {
        name: 'Woodland tongues',
        text: 'You learn the speech of one forest creature at each level.',
        level: 3
      },
      {
        name: 'Shape change',
        text: 'Become a reptile, a bird and a mammal, once each a day. Each change heals d4 hit points per level.',
        level: 7,
        uses: '3'
      },
      { name: 'Charm immunity', text: 'The charms of woodland spirits do not touch you.', level: 7 },
      { name: 'Alignment', text: 'Neutral only.' },
      feature.languages('Common')
    ],
    figures: { 'hp-after-9': 1, 'best-armour': 2 },
    tags: ['druid-weapons-only', 'wooden-shield-only']
  },
  {
    id: 'illusionist',
    name: 'Illusionist',
    text: 'A mage of phantoms and deceits.',
    hitDie: 4,
    xp: [0, 2500, 5000, 10000, 20000, 40000, 80000, 150000, 300000, 450000, 600000, 750000, 900000, 1050000],
    attack: table.nonMartialAttack,
    saves: table.magicUserSaves,
    requires: { dex: 9 },
    prime: ['int'],
    casting: { kind: 'arcane', list: 'illusionist', knows: 'book', slots: table.magicUserSlots },
    features: [
      feature.arms('Dagger or staff. No armour or shield.'),
      {
        name: 'Research',
        text: 'With time and gold you can invent spells and, from level 9, make magic items.'
      },
      feature.languages('Common')
    ],
    figures: { 'hp-after-9': 1, 'best-armour': 0 },
    tags: ['no-shield', 'dagger-or-staff-only']
  },
  {
    id: 'knight',
    name: 'Knight',
    text: 'A mounted warrior, sworn to a lord and a code.',
    hitDie: 8,
    xp: [0, 2500, 5000, 10000, 18500, 37000, 85000, 140000, 270000, 400000, 530000, 660000, 790000, 920000],
    attack: table.martialAttack,
    saves: table.fighterSaves,
    requires: { con: 9, dex: 9 },
    prime: ['str'],
    features: [
      feature.arms('Melee weapons, metal armour, and shields.'),
      { name: 'Chivalric code', text: 'You serve a liege, and lose your standing if you break faith.' },
      {
        name: 'Mounted combat',
        text: '+1 to attack from the saddle.',
        modifiers: [{ to: 'attack', value: 1, situation: 'mounted' }]
      },
      {
        name: 'Horsemanship',
        text: 'You can judge a mount at a glance and, from level 5, urge it to greater speed.'
      },
      {
        name: 'Strength of will',
        text: '+4 to saves against charms and +2 against illusions.',
        modifiers: [
          { to: 'saves', value: 4, situation: 'against charms' },
          { to: 'saves', value: 2, situation: 'against illusions' }
        ]
      },
      {
        name: 'Knighthood',
        text: 'You are dubbed, know no fear, and may claim the hospitality of nobles.',
        level: 3
      },
      { name: 'Flying mounts', text: 'You can train and ride flying beasts.', level: 5 },
      feature.languages('Common')
    ],
    figures: { 'hp-after-9': 2, 'best-armour': 6 },
    tags: ['no-missile-weapons', 'metal-armour-only']
  },
  {
    id: 'paladin',
    name: 'Paladin',
    text: 'A holy warrior who heals with a touch.',
    hitDie: 8,
    xp: [0, 2750, 5500, 12000, 24000, 45000, 95000, 175000, 350000, 500000, 650000, 800000, 950000, 1100000],
    attack: table.martialAttack,
    saves: {
      death: [10, 10, 10, 8, 8, 8, 6, 6, 6, 4, 4, 4, 2],
      wands: [11, 11, 11, 9, 9, 9, 7, 7, 7, 5, 5, 5, 3],
      paralysis: [12, 12, 12, 10, 10, 10, 8, 8, 8, 6, 6, 6, 4],
      breath: [13, 13, 13, 11, 11, 11, 8, 8, 8, 6, 6, 6, 3],
      spells: [14, 14, 14, 12, 12, 12, 10, 10, 10, 8, 8, 8, 6]
    },
    requires: { cha: 9 },
    prime: ['str', 'wis'],
    casting: {
      kind: 'divine',
      list: 'cleric',
      knows: 'list',
      slots: [
        [],
        [],
        [],
        [],
        [],
        [],
        [],
        [],
        [null, 1],
        [null, 2],
        [null, 2, 1],
        [null, 2, 2],
        [null, 2, 2, 1],
        [null, 3, 2, 1]
      ]
    },
    features: [
      feature.arms('Any weapon and armour, and shields.'),
      { name: 'Holy resistance', text: 'No disease can touch you.' },
      { name: 'Laying on hands', text: 'Once a day, heal 2 hit points per level.', uses: '1' },
      { name: 'Vow of humility', text: 'You keep few magic items, and give a tenth of your wealth away.' },
      { name: 'Turning the undead', text: 'As a cleric two levels lower.', level: 3 },
      { name: 'Warhorse', text: 'You may call a holy steed, once in ten years.', level: 4 },
      { name: 'Alignment', text: 'Lawful only.' },
      feature.languages('Common')
    ],
    figures: { 'hp-after-9': 2, 'best-armour': 6, 'turns-from': 3 }
  },
  {
    id: 'ranger',
    name: 'Ranger',
    text: 'A tracker and hunter who guards the wild.',
    hitDie: 8,
    xp: [0, 2250, 4500, 10000, 20000, 40000, 90000, 150000, 300000, 425000, 550000, 675000, 800000, 925000],
    attack: table.martialAttack,
    saves: table.fighterSaves,
    requires: { con: 9, wis: 9 },
    prime: ['str'],
    casting: {
      kind: 'divine',
      list: 'druid',
      knows: 'list',
      slots: table.rangerSlots
    },
    skills: { tracking: [20, 30, 40, 50, 60, 70, 80, 90, 100, 110], forage: [2], hunt: [5] },
    features: [
      feature.arms('Any weapon, leather or chain, and shields.'),
      { name: 'Awareness', text: 'You are surprised only on a 1.' },
      { name: 'Pursuit', text: 'Quarry in the wild is 10% less likely to escape you.' },
      {
        name: 'Surprise attack',
        text: 'In the wild you can creep up on 3 in 6, for +4 to hit and double damage.',
        modifiers: [
          { to: 'attack', value: 4, situation: 'by surprise' },
          { to: 'damage-multiplier', value: 2, op: 'times', situation: 'by surprise' }
        ]
      },
      { name: 'Few possessions', text: 'You own only what you and your mount can carry.' },
      { name: 'Alignment', text: 'Lawful or neutral.' },
      feature.languages('Common')
    ],
    figures: { 'hp-after-9': 2, 'best-armour': 4 }
  }
];
