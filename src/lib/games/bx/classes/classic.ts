import type { CharacterClass } from '../../../engine/content';
import * as feature from './features';
import * as table from './progressions';

export const fighter: CharacterClass = {
  id: 'fighter',
  name: 'Fighter',
  text: 'Any weapon, any armour, and the hit points to use them.',
  hitDie: 8,
  xp: [0, 2000, 4000, 8000, 16000, 32000, 64000, 120000, 240000, 360000, 480000, 600000, 720000, 840000],
  attack: table.martialAttack,
  saves: table.fighterSaves,
  prime: ['str'],
  features: [
    feature.arms('Any weapon and armour, and shields.'),
    {
      name: 'Stronghold',
      text: 'You may build a castle whenever you can pay for it. From level 9 it brings a title.'
    },
    feature.languages('Common')
  ],
  figures: { 'hp-after-9': 2, 'best-armour': 6 }
};

export const classicClasses: CharacterClass[] = [
  fighter,
  {
    id: 'cleric',
    name: 'Cleric',
    text: 'An armoured priest who heals, and drives off the undead.',
    hitDie: 6,
    xp: [0, 1500, 3000, 6000, 12000, 25000, 50000, 100000, 200000, 300000, 400000, 500000, 600000, 700000],
    attack: table.semiMartialAttack,
    saves: table.clericSaves,
    prime: ['wis'],
    casting: {
      kind: 'divine',
      list: 'cleric',
      knows: 'list',
      slots: [
        [],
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
        [null, 6, 5, 5, 5, 4]
      ]
    },
    features: [
      feature.arms('Blunt weapons, any armour, and shields.'),
      { name: 'Turning the undead', text: 'Show your holy symbol to drive off the undead, or destroy them.' },
      {
        name: 'Stronghold',
        text: 'Your god’s favour halves the cost of a temple, and the faithful come to guard it.',
        level: 9
      },
      feature.languages('Common')
    ],
    figures: { 'hp-after-9': 1, 'best-armour': 6, 'turns-from': 1 },
    tags: ['blunt-weapons-only']
  },
  {
    id: 'magic-user',
    name: 'Magic-user',
    text: 'Frail at first, with a spellbook that grows into great power.',
    hitDie: 4,
    xp: [0, 2500, 5000, 10000, 20000, 40000, 80000, 150000, 300000, 450000, 600000, 750000, 900000, 1050000],
    attack: table.nonMartialAttack,
    saves: table.magicUserSaves,
    prime: ['int'],
    casting: { kind: 'arcane', list: 'magic-user', knows: 'book', slots: table.magicUserSlots },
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
    id: 'thief',
    name: 'Thief',
    text: 'Climbs, sneaks, picks locks and strikes from behind.',
    hitDie: 4,
    xp: [0, 1200, 2400, 4800, 9600, 20000, 40000, 80000, 160000, 280000, 400000, 520000, 640000, 760000],
    attack: table.semiMartialAttack,
    saves: table.thiefSaves,
    prime: ['dex'],
    skills: {
      climb: table.climbing,
      'treasure-traps': [10, 15, 20, 25, 30, 40, 50, 60, 70, 80, 90, 95, 97, 99],
      listen: [2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5],
      hide: [10, 15, 20, 25, 30, 36, 45, 55, 65, 75, 85, 90, 95, 99],
      'move-silently': [20, 25, 30, 35, 40, 45, 55, 65, 75, 85, 95, 96, 98, 99],
      'open-locks': [15, 20, 25, 30, 35, 45, 55, 65, 75, 85, 95, 96, 97, 99],
      'pick-pockets': [20, 25, 30, 35, 40, 45, 55, 65, 75, 85, 95, 105, 115, 125],
      'read-languages': [0, 0, 0, 80],
      'scroll-use': [0, 0, 0, 0, 0, 0, 0, 0, 0, 90]
    },
    features: [
      feature.arms('Any weapon, and leather armour. No shield.'),
      feature.backStab,
      { name: 'Scroll use', text: 'You can cast from arcane scrolls, but one in ten goes wrong.', level: 10 },
      feature.languages('Common')
    ],
    figures: { 'hp-after-9': 2, 'best-armour': 2 },
    tags: ['no-shield']
  },
  {
    id: 'dwarf',
    name: 'Dwarf',
    text: 'A stubborn warrior with fine saves and an eye for stonework.',
    hitDie: 8,
    xp: [0, 2200, 4400, 8800, 17000, 35000, 70000, 140000, 270000, 400000, 530000, 660000],
    attack: table.martialAttack,
    saves: table.dwarfSaves,
    requires: { con: 9 },
    prime: ['str'],
    skills: { listen: [2], stonework: [2], 'room-traps': [2] },
    features: [
      feature.arms('Any armour, and shields. No long bow or two-handed sword.'),
      feature.infravision(60),
      { name: 'Stronghold', text: 'You may found an underground hold for your clan.', level: 9 },
      feature.languages('Common', 'Dwarvish', 'Gnomish', 'Goblin', 'Kobold')
    ],
    tags: ['demihuman', 'no-large-weapons'],
    figures: { 'hp-after-9': 3, 'best-armour': 6 }
  },
  {
    id: 'elf',
    name: 'Elf',
    text: 'Sword and spell together, at the price of slow advancement.',
    hitDie: 6,
    xp: [0, 4000, 8000, 16000, 32000, 64000, 120000, 250000, 400000, 600000],
    attack: table.martialAttack,
    saves: table.elfSaves,
    requires: { int: 9 },
    prime: ['int', 'str'],
    casting: { kind: 'arcane', list: 'magic-user', knows: 'book', slots: table.magicUserSlots },
    skills: { listen: [2], 'secret-doors': [2] },
    features: [
      feature.arms('Any weapon and armour, and shields.'),
      feature.infravision(60),
      feature.ghoulProof,
      { name: 'Stronghold', text: 'You may found a woodland hold, whose beasts befriend you.', level: 9 },
      feature.languages('Common', 'Elvish', 'Gnoll', 'Hobgoblin', 'Orcish')
    ],
    tags: ['demihuman'],
    figures: { 'hp-after-9': 2, 'best-armour': 6 }
  },
  {
    id: 'halfling',
    name: 'Halfling',
    text: 'Small, hard to find, and a fine shot.',
    hitDie: 6,
    xp: [0, 2000, 4000, 8000, 16000, 32000, 64000, 120000],
    attack: table.martialAttack,
    saves: table.dwarfSaves,
    requires: { con: 9, dex: 9 },
    prime: ['dex', 'str'],
    skills: { listen: [2], 'hide-in-woods': [90], 'hide-in-dungeon': [2] },
    features: [
      feature.arms('Any weapon, armour and shield made for your size: no long bow or two-handed sword.'),
      feature.smallTarget,
      feature.keenAim,
      feature.quick,
      { name: 'Stronghold', text: 'You may found a shire whenever you can pay for it.' },
      feature.languages('Common', 'Halfling')
    ],
    tags: ['demihuman', 'no-large-weapons'],
    figures: { 'best-armour': 6 }
  }
];
