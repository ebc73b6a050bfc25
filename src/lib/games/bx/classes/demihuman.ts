import type { CharacterClass } from '../../../engine/content';
import * as feature from './features';
import * as table from './progressions';

export const demihumanClasses: CharacterClass[] = [
  {
    id: 'drow',
    name: 'Drow',
    text: 'An elf of the deep, with a blade and a dark god’s spells.',
    hitDie: 6,
    xp: [0, 4000, 8000, 16000, 32000, 64000, 120000, 250000, 400000, 600000],
    attack: table.martialAttack,
    saves: {
      death: [12, 12, 12, 10, 10, 10, 8, 8, 8, 6],
      wands: [13, 13, 13, 11, 11, 11, 9, 9, 9, 7],
      paralysis: [13, 13, 13, 11, 11, 11, 9, 9, 9, 8],
      breath: [15, 15, 15, 13, 13, 13, 10, 10, 10, 8],
      spells: [12, 12, 12, 10, 10, 10, 8, 8, 8, 6]
    },
    requires: { int: 9 },
    prime: ['str', 'wis'],
    casting: {
      kind: 'divine',
      list: 'cleric',
      knows: 'list',
      slots: [
        [null, 1],
        [null, 2],
        [null, 2, 1],
        [null, 2, 2],
        [null, 2, 2, 1],
        [null, 2, 2, 2, 1],
        [null, 3, 3, 2, 2, 1],
        [null, 3, 3, 3, 2, 2],
        [null, 4, 4, 3, 3, 2],
        [null, 4, 4, 4, 3, 3]
      ]
    },
    skills: { listen: [2], 'secret-doors': [2] },
    features: [
      feature.arms('Any weapon and armour, and shields.'),
      feature.infravision(90),
      feature.lightSensitivity,
      feature.ghoulProof,
      {
        name: 'Spider affinity',
        text: 'You speak with spiders, which react to you at +1.',
        modifiers: [{ to: 'reaction', value: 1, situation: 'with spiders' }]
      },
      feature.languages('Common', 'Deepcommon', 'Elvish', 'Gnomish')
    ],
    tags: ['demihuman'],
    figures: { 'hp-after-9': 2, 'best-armour': 6 }
  },
  {
    id: 'duergar',
    name: 'Duergar',
    text: 'A grey dwarf with powers of the mind.',
    hitDie: 6,
    xp: [0, 2800, 5600, 11200, 23000, 46000, 100000, 200000, 300000, 400000],
    attack: table.martialAttack,
    saves: table.dwarfSaves,
    requires: { con: 9, int: 9 },
    prime: ['str'],
    skills: { listen: [2], stonework: [2], 'room-traps': [2], stealth: [3] },
    features: [
      feature.arms('Any armour, and shields. No long bow or two-handed sword.'),
      feature.infravision(90),
      feature.lightSensitivity,
      {
        name: 'Mental powers',
        text: 'Grow, shrink, turn invisible or heat an object, once a day per level.',
        uses: 'level'
      },
      feature.languages('Common', 'Deepcommon', 'Dwarvish', 'Gnomish', 'Goblin', 'Kobold')
    ],
    tags: ['demihuman', 'no-large-weapons'],
    figures: { 'hp-after-9': 3, 'best-armour': 6 }
  },
  {
    id: 'gnome',
    name: 'Gnome',
    text: 'A small burrower with a gift for illusion.',
    hitDie: 4,
    xp: [0, 3000, 6000, 12000, 30000, 60000, 120000, 240000],
    attack: table.nonMartialAttack,
    saves: {
      death: [8, 8, 8, 8, 8, 6],
      wands: [9, 9, 9, 9, 9, 7],
      paralysis: [10, 10, 10, 10, 10, 8],
      breath: [14, 14, 14, 14, 14, 11],
      spells: [11, 11, 11, 11, 11, 9]
    },
    requires: { con: 9 },
    prime: ['dex', 'int'],
    casting: { kind: 'arcane', list: 'illusionist', knows: 'book', slots: table.magicUserSlots },
    skills: { listen: [2], stonework: [2], 'hide-in-woods': [90], 'hide-in-dungeon': [2] },
    features: [
      feature.arms(
        'Any weapon made for your size, leather armour, and shields. No long bow or two-handed sword.'
      ),
      feature.infravision(90),
      feature.smallTarget,
      { name: 'Burrow speech', text: 'You speak with badgers, moles and their kin.' },
      feature.languages('Common', 'Gnomish', 'Dwarvish', 'Kobold')
    ],
    tags: ['demihuman', 'no-large-weapons'],
    figures: { 'best-armour': 2 }
  },
  {
    id: 'half-elf',
    name: 'Half-elf',
    text: 'A warrior between two peoples, with a little arcane magic.',
    hitDie: 6,
    xp: [0, 2500, 5000, 10000, 20000, 40000, 80000, 150000, 300000, 450000, 600000, 750000],
    attack: table.martialAttack,
    saves: {
      death: [12, 12, 12, 10, 10, 10, 8, 8, 8, 6],
      wands: [13, 13, 13, 11, 11, 11, 9, 9, 9, 7],
      paralysis: [13, 13, 13, 11, 11, 11, 9, 9, 9, 8],
      breath: [15, 15, 15, 13, 13, 13, 10, 10, 10, 8],
      spells: [15, 15, 15, 12, 12, 12, 10, 10, 10, 8]
    },
    requires: { cha: 9, con: 9 },
    prime: ['int', 'str'],
    casting: {
      kind: 'arcane',
      list: 'magic-user',
      knows: 'book',
      slots: [
        [],
        [null, 1],
        [null, 2],
        [null, 2],
        [null, 2, 1],
        [null, 2, 2],
        [null, 2, 2],
        [null, 2, 2, 1],
        [null, 3, 2, 1],
        [null, 3, 2, 2],
        [null, 3, 2, 2, 1],
        [null, 3, 3, 2, 1]
      ]
    },
    skills: { 'secret-doors': [2] },
    features: [
      feature.arms('Any weapon and armour, and shields.'),
      feature.infravision(60),
      { name: 'Stronghold', text: 'You may found a hold in the human fashion or the elven.', level: 9 },
      feature.languages('Common', 'Elvish')
    ],
    tags: ['demihuman'],
    figures: { 'hp-after-9': 2, 'best-armour': 6 }
  },
  {
    id: 'half-orc',
    name: 'Half-orc',
    text: 'An outcast who fights dirty.',
    hitDie: 6,
    xp: [0, 1800, 3600, 7000, 14000, 28000, 60000, 120000],
    attack: table.semiMartialAttack,
    saves: table.thiefSaves,
    prime: ['dex', 'str'],
    skills: {
      hide: [10, 15, 20, 25, 30, 36, 45, 55],
      'move-silently': [20, 25, 30, 35, 40, 45, 55, 65],
      'pick-pockets': [20, 25, 30, 35, 40, 45, 55, 65]
    },
    features: [
      feature.arms('Any weapon, leather or chain, and shields.'),
      feature.infravision(60),
      feature.backStab,
      {
        name: 'Mistrusted',
        text: 'Retainers who are not half-orcs have 1 less loyalty.',
        modifiers: [{ to: 'loyalty', value: -1 }]
      },
      feature.languages('Common', 'Orcish')
    ],
    tags: ['demihuman'],
    figures: { 'best-armour': 4 }
  },
  {
    id: 'svirfneblin',
    name: 'Svirfneblin',
    text: 'A deep gnome who listens to stone.',
    hitDie: 6,
    xp: [0, 2400, 4800, 10000, 20000, 40000, 80000, 160000],
    attack: table.martialAttack,
    saves: {
      death: [8, 8, 8, 6, 6, 6, 4],
      wands: [9, 9, 9, 7, 7, 7, 5],
      paralysis: [10, 10, 10, 8, 8, 8, 6],
      breath: [14, 14, 14, 11, 11, 11, 9],
      spells: [11, 11, 11, 9, 9, 9, 7]
    },
    requires: { con: 9 },
    prime: ['str'],
    skills: { stonework: [2], 'blend-into-stone': [4] },
    features: [
      feature.arms('Any weapon, armour and shield made for your size: no long bow or two-handed sword.'),
      feature.infravision(90),
      feature.smallTarget,
      feature.lightSensitivity,
      feature.illusionResistance,
      {
        name: 'Stone murmurs',
        text: 'After a turn with your ear to stone, you may learn what lies in or behind it.'
      },
      {
        name: 'Earth speech',
        text: 'You speak with earth elementals, and can use magic items that summon them.'
      },
      feature.languages('Common', 'Deepcommon', 'Gnomish', 'Dwarvish', 'Kobold', 'Elemental Earth')
    ],
    tags: ['demihuman', 'no-large-weapons'],
    figures: { 'best-armour': 6 }
  }
];
