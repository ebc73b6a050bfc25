import type { RollTable, Row } from '../../../engine';

/** The highest d100 that gives it. Some also have a face on the short table for levels 1 to 3, and other words there. */
type Find = [upTo: number, text: string, basicFace?: number, basicText?: string];

interface Kind {
  id: string;
  name: string;
  /** The highest d100 that gives this kind: from level 4, and at levels 1 to 3. */
  expert: number;
  basic: number;
  finds: Find[];
}

const KINDS: Kind[] = [
  {
    id: 'armour',
    name: 'Magic armour',
    expert: 10,
    basic: 10,
    finds: [
      [15, 'Armour +1', 1],
      [25, 'Armour +1 and Shield +1', 2],
      [27, 'Armour +1 and Shield +2'],
      [28, 'Armour +1 and Shield +3'],
      [33, 'Armour +2'],
      [36, 'Armour +2 and Shield +1'],
      [41, 'Armour +2 and Shield +2'],
      [42, 'Armour +2 and Shield +3'],
      [45, 'Armour +3'],
      [46, 'Armour +3 and Shield +1'],
      [47, 'Armour +3 and Shield +2'],
      [48, 'Armour +3 and Shield +3'],
      [51, 'Cursed Armour −1'],
      [53, 'Cursed Armour −2'],
      [54, 'Cursed Armour −2 and Shield +1'],
      [56, 'Cursed Armour, AC 10', 3],
      [62, 'Cursed Shield −2'],
      [65, 'Cursed Shield, AC 10'],
      [85, 'Shield +1', 4],
      [95, 'Shield +2'],
      [100, 'Shield +3']
    ]
  },
  {
    id: 'wonders',
    name: 'Wondrous things',
    expert: 15,
    basic: 15,
    finds: [
      [3, 'Amulet of Protection Against Scrying'],
      [5, 'Bag of Devouring', 1],
      [11, 'Bag of Holding', 2],
      [16, 'Boots of Levitation'],
      [21, 'Boots of Speed'],
      [26, 'Boots of Travelling and Leaping'],
      [31, 'Broom of Flying', 3],
      [35, 'Crystal Ball', 4],
      [37, 'Crystal Ball with Clairaudience'],
      [38, 'Crystal Ball with ESP'],
      [40, 'Displacer Cloak'],
      [41, 'Drums of Panic'],
      [42, 'Efreeti Bottle'],
      [43, 'Elemental Summoning Device: Air'],
      [44, 'Elemental Summoning Device: Earth'],
      [45, 'Elemental Summoning Device: Fire'],
      [46, 'Elemental Summoning Device: Water'],
      [56, 'Elven Cloak and Boots', 5],
      [57, 'Flying Carpet'],
      [64, 'Gauntlets of Ogre Power', 6],
      [66, 'Girdle of Giant Strength'],
      [77, 'Helm of Alignment Changing', 7],
      [82, 'Helm of Reading Languages and Magic'],
      [83, 'Helm of Telepathy', 8],
      [84, 'Helm of Teleportation'],
      [85, 'Horn of Blasting'],
      [90, 'Medallion of ESP 30’', 9],
      [93, 'Medallion of ESP 90’'],
      [94, 'Mirror of Life Trapping'],
      [97, 'Rope of Climbing', 10],
      [100, 'Scarab of Protection (charges: [[2d6]])']
    ]
  },
  {
    id: 'potions',
    name: 'Potions',
    expert: 35,
    basic: 40,
    finds: [
      [3, 'Potion of Clairaudience'],
      [7, 'Potion of Clairvoyance'],
      [10, 'Potion of Control Animal'],
      [13, 'Potion of Control Dragon'],
      [16, 'Potion of Control Giant'],
      [19, 'Potion of Control Human'],
      [22, 'Potion of Control Plant'],
      [25, 'Potion of Control Undead'],
      [32, 'Potion of Delusion'],
      [35, 'Potion of Diminution', 1],
      [39, 'Potion of ESP', 2],
      [43, 'Potion of Fire Resistance'],
      [47, 'Potion of Flying'],
      [51, 'Potion of Gaseous Form', 3],
      [55, 'Potion of Giant Strength'],
      [59, 'Potion of Growth', 4],
      [63, 'Potion of Healing', 5],
      [68, 'Potion of Heroism'],
      [72, 'Potion of Invisibility', 6],
      [76, 'Potion of Invulnerability'],
      [80, 'Potion of Levitation', 7],
      [84, 'Potion of Longevity'],
      [86, 'Potion of Poison', 8],
      [89, 'Potion of Polymorph Self'],
      [97, 'Potion of Speed'],
      [100, 'Potion of Treasure Finding']
    ]
  },
  {
    id: 'rings',
    name: 'Rings',
    expert: 40,
    basic: 45,
    finds: [
      [5, 'Ring of Controlling Animals', 1],
      [10, 'Ring of Controlling Humans'],
      [16, 'Ring of Controlling Plants'],
      [26, 'Ring of Delusion'],
      [29, 'Ring of Djinni Summoning'],
      [39, 'Ring of Fire Resistance', 2],
      [50, 'Ring of Invisibility', 3],
      [55, 'Ring of Protection, 5’ Radius'],
      [70, 'Ring of Protection', 4],
      [72, 'Ring of Regeneration'],
      [74, 'Ring of Spell Storing'],
      [80, 'Ring of Spell Turning (charges: [[2d6]])'],
      [82, 'Ring of Telekinesis'],
      [88, 'Ring of Water Walking', 5],
      [94, 'Ring of Weakness', 6],
      [96, 'Ring of Wishes ([[1d2]])'],
      [97, 'Ring of Wishes ([[1d3]])'],
      [98, 'Ring of Wishes ([[1d3+1]])'],
      [100, 'Ring of X-Ray Vision']
    ]
  },
  {
    id: 'wands',
    name: 'Rods, staves and wands',
    expert: 45,
    basic: 50,
    finds: [
      [8, 'Rod of Cancellation (one use)', 1],
      [11, 'Staff of Commanding (charges: [[3d10]])'],
      [21, 'Staff of Healing', 2],
      [23, 'Staff of Power (charges: [[3d10]])'],
      [28, 'Staff of Snakes', 3],
      [31, 'Staff of Striking (charges: [[3d10]])'],
      [34, 'Staff of Withering (charges: [[3d10]])'],
      [35, 'Staff of Wizardry (charges: [[3d10]])'],
      [40, 'Wand of Cold (charges: [[2d10]])'],
      [45, 'Wand of Enemy Detection (charges: [[2d10]])', 4],
      [50, 'Wand of Fear (charges: [[2d10]])'],
      [55, 'Wand of Fire Balls (charges: [[2d10]])'],
      [60, 'Wand of Illusion (charges: [[2d10]])'],
      [65, 'Wand of Lightning Bolts (charges: [[2d10]])'],
      [70, 'Wand of Magic Detection (charges: [[2d10]])', 5],
      [75, 'Wand of Metal Detection (charges: [[2d10]])'],
      [80, 'Wand of Negation (charges: [[2d10]])'],
      [85, 'Wand of Paralysation (charges: [[2d10]])', 6],
      [90, 'Wand of Polymorph (charges: [[2d10]])'],
      [95, 'Wand of Secret Door Detection (charges: [[2d10]])'],
      [100, 'Wand of Trap Detection (charges: [[2d10]])']
    ]
  },
  {
    id: 'scrolls',
    name: 'Scrolls and maps',
    expert: 75,
    basic: 70,
    finds: [
      [15, 'Spell Scroll (1 spell)', 1],
      [25, 'Spell Scroll (2 spells)', 2],
      [31, 'Spell Scroll (3 spells)', 3],
      [34, 'Spell Scroll (5 spells)'],
      [35, 'Spell Scroll (7 spells)'],
      [40, 'Cursed Scroll', 4],
      [50, 'Scroll of Protection from Elementals'],
      [60, 'Scroll of Protection from Lycanthropes', 5],
      [65, 'Scroll of Protection from Magic'],
      [75, 'Scroll of Protection from Undead', 6],
      [78, 'Treasure Map: I', 7],
      [80, 'Treasure Map: II'],
      [82, 'Treasure Map: III'],
      [83, 'Treasure Map: IV'],
      [84, 'Treasure Map: V'],
      [85, 'Treasure Map: VI'],
      [86, 'Treasure Map: VII'],
      [90, 'Treasure Map: VIII', 8],
      [95, 'Treasure Map: IX'],
      [96, 'Treasure Map: X'],
      [98, 'Treasure Map: XI'],
      [100, 'Treasure Map: XII']
    ]
  },
  {
    id: 'swords',
    name: 'Magic swords',
    expert: 95,
    basic: 90,
    finds: [
      [2, 'Sword −1, Cursed', 1],
      [4, 'Sword −2, Cursed'],
      [44, 'Sword +1', 2],
      [50, 'Sword +1, +2 vs Lycanthropes', 3],
      [56, 'Sword +1, +2 vs Spell Users', 4],
      [61, 'Sword +1, +3 vs Dragons', 5],
      [66, 'Sword +1, +3 vs Enchanted Creatures'],
      [71, 'Sword +1, +3 vs Regenerating Creatures'],
      [76, 'Sword +1, +3 vs Undead', 6],
      [77, 'Sword +1, Energy Drain (charges: [[1d4+4]])'],
      [81, 'Sword +1, Flaming'],
      [89, 'Sword +1, Light', 7],
      [92, 'Sword +1, Locate Objects'],
      [93, 'Sword +1, Wishes (charges: [[1d4]])'],
      [96, 'Sword +2', 8],
      [98, 'Sword +2, Charm Person'],
      [100, 'Sword +3']
    ]
  },
  {
    id: 'weapons',
    name: 'Magic weapons',
    expert: 100,
    basic: 100,
    finds: [
      [2, '[[3d10]] arrows +1'],
      [12, '[[2d6]] arrows +1', 1, '10 arrows +1'],
      [18, '[[1d6]] arrows +2'],
      [27, 'Axe +1', 2],
      [30, 'Axe +2'],
      [33, 'Bow +1'],
      [43, '[[2d6]] crossbow bolts +1'],
      [45, '[[3d10]] crossbow bolts +1'],
      [52, '[[1d6]] crossbow bolts +2'],
      [55, 'Dagger +1', 3],
      [56, 'Dagger +2, +3 vs orcs, goblins, and kobolds'],
      [64, 'Mace +1', 4],
      [67, 'Mace +2'],
      [68, 'Mace +3'],
      [74, 'Sling +1'],
      [82, 'Spear +1'],
      [86, 'Spear +2'],
      [87, 'Spear +3'],
      [94, 'War Hammer +1'],
      [99, 'War Hammer +2'],
      [100, 'War Hammer +3, Dwarven Thrower']
    ]
  }
];

const LOW_LEVELS = ', levels 1–3';

/** Each row starts where the one before it ends, and the die ends with the last. */
function tableOf(id: string, name: string, rows: (Omit<Row, 'min' | 'max'> & { max: number })[]): RollTable {
  return {
    id: `magic-${id}`,
    name,
    die: `1d${rows.at(-1)?.max}`,
    rows: rows.map((row, place) => ({ min: (rows[place - 1]?.max ?? 0) + 1, ...row }))
  };
}

function found(max: number, text: string): Omit<Row, 'min'> & { max: number } {
  return { max, text, ...(text.includes('Armour') && { then: ['magic-armour-kind'] }) };
}

function leadingTo({ id, name }: Kind, max: number, prefix = ''): Omit<Row, 'min'> & { max: number } {
  return { max, text: name, then: [`magic-${prefix}${id}`] };
}

function tablesOf({ id, name, finds }: Kind): RollTable[] {
  const basic = finds.flatMap(([, text, face, words = text]) => (face ? [found(face, words)] : []));
  return [
    tableOf(
      id,
      name,
      finds.map(([max, text]) => found(max, text))
    ),
    tableOf(`basic-${id}`, name + LOW_LEVELS, basic)
  ];
}

const isWeapon = ({ id }: Kind): boolean => id === 'swords' || id === 'weapons';

export const magicTables: RollTable[] = [
  {
    ...tableOf(
      'item',
      'A magic item',
      KINDS.map((kind) => leadingTo(kind, kind.expert))
    ),
    role: 'find'
  },
  {
    ...tableOf(
      'basic-item',
      `A magic item${LOW_LEVELS}`,
      KINDS.map((kind) => leadingTo(kind, kind.basic, 'basic-'))
    ),
    role: 'find'
  },
  tableOf(
    'no-weapon',
    'A magic item that is no weapon',
    KINDS.filter((kind) => !isWeapon(kind)).map((kind) => leadingTo(kind, kind.expert))
  ),
  tableOf(
    'arms',
    'A magic sword, armour or weapon',
    KINDS.filter((kind) => isWeapon(kind) || kind.id === 'armour').map((kind, place) =>
      leadingTo(kind, place + 1)
    )
  ),
  ...KINDS.flatMap(tablesOf),
  tableOf('armour-kind', 'Kind of magic armour', [
    { max: 2, text: 'Leather' },
    { max: 6, text: 'Chain mail' },
    { max: 8, text: 'Plate mail' }
  ]),
  tableOf('spell-level', 'A spell on a scroll', [
    { max: 25, text: 'Level 1' },
    { max: 50, text: 'Level 2' },
    { max: 70, text: 'Level 3' },
    { max: 85, text: 'Level 4' },
    { max: 95, text: 'Level 5' },
    { max: 100, text: 'Level 6, or 5 for a cleric' }
  ]),
  tableOf('basic-spell-level', `A spell on a scroll${LOW_LEVELS}`, [
    { max: 3, text: 'Level 1' },
    { max: 5, text: 'Level 2' },
    { max: 6, text: 'Level 3' }
  ])
];
