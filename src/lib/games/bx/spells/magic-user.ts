import type { Spell } from '../../../engine/content';
import * as common from './common';

const DARTS = '(1 + 2 * min(2, (caster.level - 1) / 5))';

export const magicUserSpells: Spell[] = [
  {
    id: 'charm-person',
    name: 'Charm Person',
    levels: { 'magic-user': 1 },
    text: 'One person who fails a save against spells takes you for a dear friend.',
    range: '120 ft',
    duration: '1 day, or longer until it saves again',
    lasts: { amount: '1', unit: 'days' }
  },
  common.detectMagic,
  {
    id: 'floating-disc',
    name: 'Floating Disc',
    levels: { 'magic-user': 1 },
    text: 'A waist-high disc follows you, bearing up to 5,000 coins.',
    range: '6 ft',
    duration: '6 turns',
    lasts: { amount: '6', unit: 'turns' }
  },
  {
    id: 'hold-portal',
    name: 'Hold Portal',
    levels: { 'magic-user': 1 },
    text: 'Jams a door or gate shut.',
    range: '10 ft',
    duration: '2d6 turns',
    lasts: { amount: '2d6', unit: 'turns' }
  },
  common.light,
  {
    id: 'magic-missile',
    name: 'Magic Missile',
    levels: { 'magic-user': 1 },
    text: 'A dart that cannot miss. You conjure three from level 6, and five from level 11.',
    range: '150 ft',
    duration: '1 turn',
    lasts: { amount: '1', unit: 'turns' },
    dice: { formula: `${DARTS}d6 + ${DARTS}`, of: 'damage' }
  },
  {
    id: 'protection-from-evil',
    name: 'Protection from Evil',
    levels: { 'magic-user': 1 },
    text: '+1 to AC and saves against other alignments; summoned and enchanted creatures cannot touch you.',
    range: 'self',
    duration: '6 turns',
    lasts: { amount: '6', unit: 'turns' },
    modifiers: [
      { to: 'ac', value: 1, situation: 'against another alignment' },
      { to: 'saves', value: 1, situation: 'against another alignment' }
    ]
  },
  {
    id: 'read-languages',
    name: 'Read Languages',
    levels: { 'magic-user': 1 },
    text: 'Read any tongue, code or map.',
    range: 'self',
    duration: '2 turns',
    lasts: { amount: '2', unit: 'turns' }
  },
  common.readMagic,
  {
    id: 'shield',
    name: 'Shield',
    levels: { 'magic-user': 1 },
    text: 'Your AC is no worse than 15, and 17 against missiles (4 and 2, where AC descends).',
    range: 'self',
    duration: '2 turns',
    lasts: { amount: '2', unit: 'turns' },
    modifiers: [
      { to: 'ac', op: 'at-least', value: 15 },
      { to: 'ac.ranged', op: 'at-least', value: 17 }
    ]
  },
  {
    id: 'sleep',
    name: 'Sleep',
    levels: { 'magic-user': 1 },
    text: 'Living creatures of up to 4 hit dice fall asleep, weakest first, with no save.',
    range: '240 ft',
    duration: '4d4 turns',
    lasts: { amount: '4d4', unit: 'turns' },
    dice: { formula: '2d8', of: 'hit dice put to sleep' }
  },
  {
    id: 'ventriloquism',
    name: 'Ventriloquism',
    levels: { 'magic-user': 1 },
    text: 'Your voice comes from wherever you choose.',
    range: '60 ft',
    duration: '2 turns',
    lasts: { amount: '2', unit: 'turns' }
  },
  common.continualLight,
  {
    id: 'detect-evil',
    name: 'Detect Evil',
    levels: { 'magic-user': 2 },
    text: 'Cursed things and creatures that mean you harm glow.',
    range: '60 ft',
    duration: '2 turns',
    lasts: { amount: '2', unit: 'turns' }
  },
  {
    id: 'detect-invisible',
    name: 'Detect Invisible',
    levels: { 'magic-user': 2 },
    text: 'See invisible creatures and things.',
    range: '10 ft/level',
    duration: '6 turns',
    lasts: { amount: '6', unit: 'turns' }
  },
  {
    id: 'esp',
    name: 'ESP',
    levels: { 'magic-user': 2 },
    text: "After a turn's concentration, overhear the thoughts of creatures in one direction.",
    range: '60 ft',
    duration: '12 turns',
    lasts: { amount: '12', unit: 'turns' }
  },
  common.invisibility,
  {
    id: 'knock',
    name: 'Knock',
    levels: { 'magic-user': 2 },
    text: 'Opens a locked, barred, stuck or held door.',
    range: '60 ft',
    duration: '1 round',
    lasts: { amount: '1', unit: 'rounds' }
  },
  {
    id: 'levitate',
    name: 'Levitate',
    levels: { 'magic-user': 2 },
    text: 'Rise or sink 20 feet a round, and push yourself along walls.',
    range: 'self',
    duration: '6 turns +1/level',
    lasts: { amount: '6 + caster.level', unit: 'turns' }
  },
  {
    id: 'locate-object',
    name: 'Locate Object',
    levels: { 'magic-user': 2 },
    text: 'Sense which way the nearest thing of a kind lies, or one that you know well.',
    range: '60 ft +10 ft/level',
    duration: '2 turns',
    lasts: { amount: '2', unit: 'turns' }
  },
  common.mirrorImage,
  common.phantasmalForce,
  {
    id: 'web',
    name: 'Web',
    levels: { 'magic-user': 2 },
    text: 'Sticky, flammable strands fill a 10-foot cube; a person needs 2d4 turns to tear free.',
    range: '10 ft',
    duration: '48 turns',
    lasts: { amount: '48', unit: 'turns' }
  },
  {
    id: 'wizard-lock',
    name: 'Wizard Lock',
    levels: { 'magic-user': 2 },
    text: 'Seals a door or lid to all but you and casters three levels higher.',
    range: '10 ft',
    duration: 'permanent'
  },
  {
    id: 'clairvoyance',
    name: 'Clairvoyance',
    levels: { 'magic-user': 3 },
    text: 'See through the eyes of a nearby creature, a different one each turn.',
    range: '60 ft',
    duration: '12 turns',
    lasts: { amount: '12', unit: 'turns' }
  },
  common.dispelMagic,
  {
    id: 'fire-ball',
    name: 'Fire Ball',
    levels: { 'magic-user': 3 },
    text: 'Flame bursts 20 feet around; a save against spells halves it.',
    range: '240 ft',
    duration: 'instant',
    dice: { formula: '(caster.level)d6', of: 'damage' }
  },
  {
    id: 'fly',
    name: 'Fly',
    levels: { 'magic-user': 3 },
    text: 'One creature flies at 360 feet (120 a round).',
    range: 'touch',
    duration: '1d6 turns +1/level',
    lasts: { amount: '1d6 + caster.level', unit: 'turns' },
    modifiers: [{ to: 'flying-speed', op: 'base', value: 360 }]
  },
  {
    id: 'haste',
    name: 'Haste',
    levels: { 'magic-user': 3 },
    text: 'Up to 24 creatures move and attack twice as fast.',
    range: '240 ft',
    duration: '3 turns',
    lasts: { amount: '3', unit: 'turns' },
    modifiers: [{ to: 'speed', op: 'times', value: 2 }]
  },
  {
    id: 'hold-person',
    name: 'Hold Person',
    levels: { 'magic-user': 3 },
    text: 'Paralyses 1d4 people who fail a save against spells, or one at −2.',
    range: '120 ft',
    duration: '1 turn/level',
    lasts: { amount: 'caster.level', unit: 'turns' }
  },
  {
    id: 'infravision',
    name: 'Infravision',
    levels: { 'magic-user': 3 },
    text: 'One creature sees heat in the dark, to 60 feet.',
    range: 'touch',
    duration: '1 day',
    lasts: { amount: '1', unit: 'days' },
    modifiers: [{ to: 'infravision-in-feet', op: 'base', value: 60 }]
  },
  common.invisibility10Radius,
  {
    id: 'lightning-bolt',
    name: 'Lightning Bolt',
    levels: { 'magic-user': 3 },
    text: 'A bolt 60 feet long that rebounds from walls; a save against spells halves it.',
    range: '180 ft',
    duration: 'instant',
    dice: { formula: '(caster.level)d6', of: 'damage' }
  },
  common.protectionFromEvil10Radius,
  {
    id: 'protection-from-normal-missiles',
    name: 'Protection from Normal Missiles',
    levels: { 'magic-user': 3 },
    text: 'Small, unenchanted missiles miss one creature.',
    range: '30 ft',
    duration: '12 turns',
    lasts: { amount: '12', unit: 'turns' }
  },
  {
    id: 'water-breathing',
    name: 'Water Breathing',
    levels: { 'magic-user': 3 },
    text: 'One creature breathes under water.',
    range: '30 ft',
    duration: '1 day',
    lasts: { amount: '1', unit: 'days' }
  },
  {
    id: 'charm-monster',
    name: 'Charm Monster',
    levels: { 'magic-user': 4 },
    text: 'Befriends 3d6 creatures of up to 3 hit dice, or one greater, that fail a save.',
    range: '120 ft',
    duration: '1 day, or longer until it saves again',
    lasts: { amount: '1', unit: 'days' }
  },
  common.confusion,
  {
    id: 'dimension-door',
    name: 'Dimension Door',
    levels: { 'magic-user': 4 },
    text: 'Moves one creature up to 360 feet in an instant; the unwilling may save.',
    range: '10 ft',
    duration: '1 round',
    lasts: { amount: '1', unit: 'rounds' }
  },
  {
    id: 'growth-of-plants',
    name: 'Growth of Plants',
    levels: { 'magic-user': 4 },
    text: 'Up to 3,000 square feet of brush become an impassable thicket.',
    range: '120 ft',
    duration: 'permanent'
  },
  common.hallucinatoryTerrain,
  common.massmorph,
  {
    id: 'polymorph-others',
    name: 'Polymorph Others',
    levels: { 'magic-user': 4 },
    text: 'A creature that fails a save becomes another, in body and mind.',
    range: '60 ft',
    duration: 'permanent'
  },
  {
    id: 'polymorph-self',
    name: 'Polymorph Self',
    levels: { 'magic-user': 4 },
    text: 'Take the body of a creature with no more hit dice than your level, without its magic.',
    range: 'self',
    duration: '6 turns +1/level',
    lasts: { amount: '6 + caster.level', unit: 'turns' }
  },
  common.removeCurse,
  {
    id: 'wall-of-fire',
    name: 'Wall of Fire',
    levels: { 'magic-user': 4 },
    text: 'Stops creatures under 4 hit dice, and burns any that cross; twice over if undead or cold.',
    range: '60 ft',
    duration: 'concentration',
    dice: { formula: '1d6', of: 'damage' }
  },
  {
    id: 'wall-of-ice',
    name: 'Wall of Ice',
    levels: { 'magic-user': 4 },
    text: 'Stops creatures under 4 hit dice, and hurts any that break through; twice over if fiery.',
    range: '120 ft',
    duration: '12 turns',
    lasts: { amount: '12', unit: 'turns' },
    dice: { formula: '1d6', of: 'damage' }
  },
  {
    id: 'wizard-eye',
    name: 'Wizard Eye',
    levels: { 'magic-user': 4 },
    text: 'An unseen eye with infravision scouts at 120 feet a turn.',
    range: '240 ft',
    duration: '6 turns',
    lasts: { amount: '6', unit: 'turns' }
  },
  {
    id: 'animate-dead',
    name: 'Animate Dead',
    levels: { 'magic-user': 5 },
    text: 'Raises a hit die of obedient skeletons or zombies per level.',
    range: '60 ft',
    duration: 'permanent'
  },
  {
    id: 'cloudkill',
    name: 'Cloudkill',
    levels: { 'magic-user': 5 },
    text: 'A creeping fog deals 1 damage a round, and kills those under 5 hit dice who fail a save against death.',
    range: '30 ft',
    duration: '6 turns',
    lasts: { amount: '6', unit: 'turns' }
  },
  {
    id: 'conjure-elemental',
    name: 'Conjure Elemental',
    levels: { 'magic-user': 5 },
    text: 'An elemental of 16 hit dice serves while you concentrate, and turns on you if you stop.',
    range: '240 ft',
    duration: 'permanent (until dismissed or slain)'
  },
  {
    id: 'contact-higher-plane',
    name: 'Contact Higher Plane',
    levels: { 'magic-user': 5 },
    text: 'Ask a far power 3 to 12 questions, at the risk of lies and madness.',
    range: 'self',
    duration: 'one conversation'
  },
  {
    id: 'feeblemind',
    name: 'Feeblemind',
    levels: { 'magic-user': 5 },
    text: 'An arcane caster who fails a save at −4 loses thought and speech.',
    range: '240 ft',
    duration: 'permanent'
  },
  {
    id: 'hold-monster',
    name: 'Hold Monster',
    levels: { 'magic-user': 5 },
    text: 'Paralyses 1d4 living creatures that fail a save against spells, or one at −2.',
    range: '120 ft',
    duration: '6 turns +1/level',
    lasts: { amount: '6 + caster.level', unit: 'turns' }
  },
  {
    id: 'magic-jar',
    name: 'Magic Jar',
    levels: { 'magic-user': 5 },
    text: 'Your soul waits in a vessel, from which it can seize bodies that fail a save.',
    range: 'self',
    duration: 'special'
  },
  {
    id: 'pass-wall',
    name: 'Pass-Wall',
    levels: { 'magic-user': 5 },
    text: 'Opens a hole 5 feet wide and 10 deep in stone.',
    range: '30 ft',
    duration: '3 turns',
    lasts: { amount: '3', unit: 'turns' }
  },
  {
    id: 'telekinesis',
    name: 'Telekinesis',
    levels: { 'magic-user': 5 },
    text: 'Move 200 coins of weight per level, 20 feet a round.',
    range: '120 ft',
    duration: 'concentration (up to 6 rounds)',
    lasts: { amount: '6', unit: 'rounds' }
  },
  {
    id: 'teleport',
    name: 'Teleport',
    levels: { 'magic-user': 5 },
    text: 'Sends one creature anywhere known; the less well you know the place, the deadlier the risk.',
    range: '10 ft',
    duration: 'instant'
  },
  common.transmuteRockToMud,
  {
    id: 'wall-of-stone',
    name: 'Wall of Stone',
    levels: { 'magic-user': 5 },
    text: 'A thousand cubic feet of rock appear, in any shape.',
    range: '60 ft',
    duration: 'permanent'
  },
  {
    id: 'anti-magic-shell',
    name: 'Anti-Magic Shell',
    levels: { 'magic-user': 6 },
    text: 'No spell passes to you or from you.',
    range: 'self',
    duration: '12 turns',
    lasts: { amount: '12', unit: 'turns' }
  },
  common.controlWeather,
  {
    id: 'death-spell',
    name: 'Death Spell',
    levels: { 'magic-user': 6 },
    text: 'Living creatures under 8 hit dice in a 60-foot cube die unless they save against death.',
    range: '240 ft',
    duration: 'instant',
    dice: { formula: '4d8', of: 'hit dice slain' }
  },
  {
    id: 'disintegrate',
    name: 'Disintegrate',
    levels: { 'magic-user': 6 },
    text: 'One creature that fails a save against death, or one plain object, turns to dust.',
    range: '60 ft',
    duration: 'instant'
  },
  {
    id: 'geas',
    name: 'Geas',
    levels: { 'magic-user': 6 },
    text: 'One who fails a save against spells must obey one command or waste away.',
    range: '30 ft',
    duration: 'permanent (reversed: instant)',
    reverse: { name: 'Remove Geas', text: 'Frees one creature from a geas.' }
  },
  {
    id: 'invisible-stalker',
    name: 'Invisible Stalker',
    levels: { 'magic-user': 6 },
    text: 'An unseen hunter carries out one task, grudgingly.',
    range: 'near caster',
    duration: 'one mission'
  },
  {
    id: 'lower-water',
    name: 'Lower Water',
    levels: { 'magic-user': 6 },
    text: 'Halves the depth of 10,000 square feet of water.',
    range: '240 ft',
    duration: '10 turns',
    lasts: { amount: '10', unit: 'turns' }
  },
  {
    id: 'move-earth',
    name: 'Move Earth',
    levels: { 'magic-user': 6 },
    text: 'Reshapes soil, but not stone, at 60 feet a turn.',
    range: '240 ft',
    duration: '6 turns',
    lasts: { amount: '6', unit: 'turns' }
  },
  {
    id: 'part-water',
    name: 'Part Water',
    levels: { 'magic-user': 6 },
    text: 'Opens a dry path 10 feet wide and 120 long.',
    range: '120 ft',
    duration: '6 turns',
    lasts: { amount: '6', unit: 'turns' }
  },
  common.projectedImage,
  {
    id: 'reincarnation',
    name: 'Reincarnation',
    levels: { 'magic-user': 6 },
    text: 'Brings the dead back in a new, random body.',
    range: 'near caster',
    duration: 'permanent'
  },
  {
    id: 'stone-to-flesh',
    name: 'Stone to Flesh',
    levels: { 'magic-user': 6 },
    text: 'Restores a petrified creature with its gear.',
    range: '120 ft',
    duration: 'permanent',
    reverse: { name: 'Flesh to Stone', text: 'Petrifies a creature that fails a save against paralysis.' }
  }
];
