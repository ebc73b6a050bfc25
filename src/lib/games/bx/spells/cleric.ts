import type { Spell } from '../../../engine/content';
import * as common from './common';

export const clericSpells: Spell[] = [
  common.cureLightWounds,
  {
    id: 'detect-evil-cleric',
    name: 'Detect Evil',
    levels: { cleric: 1 },
    text: 'Cursed things and creatures that mean you harm glow.',
    range: '120 ft',
    duration: '6 turns',
    lasts: { amount: '6', unit: 'turns' }
  },
  common.detectMagic,
  {
    id: 'light-cleric',
    name: 'Light',
    levels: { cleric: 1 },
    text: 'Lights 15 feet around, or blinds a creature that fails a save against spells.',
    range: '120 ft',
    duration: '12 turns',
    lasts: { amount: '12', unit: 'turns' },
    reverse: { name: 'Darkness', text: 'Darkens 15 feet around, or blinds a creature that fails its save.' }
  },
  {
    id: 'protection-from-evil-cleric',
    name: 'Protection from Evil',
    levels: { cleric: 1 },
    text: '+1 to AC and saves against other alignments; summoned and enchanted creatures cannot touch you.',
    range: 'self',
    duration: '12 turns',
    lasts: { amount: '12', unit: 'turns' },
    modifiers: [
      { to: 'ac', value: 1, situation: 'against another alignment' },
      { to: 'saves', value: 1, situation: 'against another alignment' }
    ]
  },
  {
    id: 'purify-food-and-water',
    name: 'Purify Food and Water',
    levels: { cleric: 1 },
    text: 'Makes one ration, six skins of water or a meal for twelve safe.',
    range: '10 ft',
    duration: 'permanent'
  },
  {
    id: 'remove-fear',
    name: 'Remove Fear',
    levels: { cleric: 1 },
    text: 'Calms one creature; against magical fear it saves at +1 per caster level.',
    range: 'touch',
    duration: '2 turns',
    lasts: { amount: '2', unit: 'turns' },
    reverse: {
      name: 'Cause Fear',
      text: 'One creature within 120 feet flees unless it saves against spells.'
    },
    modifiers: [{ to: 'saves', value: 'caster.level', situation: 'against fear' }]
  },
  {
    id: 'resist-cold',
    name: 'Resist Cold',
    levels: { cleric: 1 },
    text: 'Ignore ordinary cold; against magical cold, +2 to saves and 1 less damage a die.',
    range: '30 ft',
    duration: '6 turns',
    lasts: { amount: '6', unit: 'turns' },
    modifiers: [{ to: 'saves', value: 2, situation: 'against cold' }],
    ward: { only: 'Magical cold', stops: '1', perDie: true }
  },
  {
    id: 'bless',
    name: 'Bless',
    levels: { cleric: 2 },
    text: 'Allies in a 20-foot square, not yet in melee, gain +1 to attack, damage and morale.',
    range: '60 ft',
    duration: '6 turns',
    lasts: { amount: '6', unit: 'turns' },
    modifiers: [
      { to: 'attack', value: 1 },
      { to: 'damage', value: 1 }
    ],
    reverse: { name: 'Blight', text: 'Foes that fail a save take −1 to attack, damage and morale.' }
  },
  {
    id: 'find-traps',
    name: 'Find Traps',
    levels: { cleric: 2 },
    text: 'Traps glow faintly, though you learn nothing of how they work.',
    range: '30 ft',
    duration: '2 turns',
    lasts: { amount: '2', unit: 'turns' }
  },
  {
    id: 'hold-person-cleric',
    name: 'Hold Person',
    levels: { cleric: 2 },
    text: 'Paralyses 1d4 people who fail a save against spells, or one at −2.',
    range: '180 ft',
    duration: '9 turns',
    lasts: { amount: '9', unit: 'turns' }
  },
  {
    id: 'know-alignment',
    name: 'Know Alignment',
    levels: { cleric: 2 },
    text: 'Learn the alignment of one creature, thing or place.',
    range: '10 ft',
    duration: '1 round',
    lasts: { amount: '1', unit: 'rounds' }
  },
  {
    id: 'resist-fire',
    name: 'Resist Fire',
    levels: { cleric: 2 },
    text: 'Ignore ordinary heat; against magical fire, +2 to saves and 1 less damage a die.',
    range: '30 ft',
    duration: '2 turns',
    lasts: { amount: '2', unit: 'turns' },
    modifiers: [{ to: 'saves', value: 2, situation: 'against fire' }],
    ward: { only: 'Magical fire', stops: '1', perDie: true }
  },
  {
    id: 'silence-15-radius',
    name: "Silence 15' Radius",
    levels: { cleric: 2 },
    text: 'No sound is made inside, so no spell is cast there.',
    range: '180 ft',
    duration: '12 turns',
    lasts: { amount: '12', unit: 'turns' }
  },
  {
    id: 'snake-charm',
    name: 'Snake Charm',
    levels: { cleric: 2 },
    text: 'Stills a hit die of snakes per level: for rounds if they are attacking, otherwise for turns.',
    range: '60 ft',
    duration: '1d4+1 rounds or turns',
    lasts: { amount: '1d4+1', unit: 'rounds' }
  },
  common.speakWithAnimals,
  common.continualLight,
  {
    id: 'cure-disease',
    name: 'Cure Disease',
    levels: { cleric: 3 },
    text: 'Ends one disease, or kills green slime.',
    range: '30 ft',
    duration: 'instant',
    reverse: {
      name: 'Cause Disease',
      text: 'A victim who fails a save is at −2 to attack and dies in 2d12 days.'
    }
  },
  {
    id: 'growth-of-animal',
    name: 'Growth of Animal',
    levels: { cleric: 3 },
    text: 'One ordinary animal doubles in size, damage and load.',
    range: '120 ft',
    duration: '12 turns',
    lasts: { amount: '12', unit: 'turns' }
  },
  {
    id: 'locate-object-cleric',
    name: 'Locate Object',
    levels: { cleric: 3 },
    text: 'Sense which way the nearest thing of a kind lies, or one that you know well.',
    range: '120 ft',
    duration: '6 turns',
    lasts: { amount: '6', unit: 'turns' }
  },
  common.removeCurse,
  {
    id: 'striking',
    name: 'Striking',
    levels: { cleric: 3 },
    text: 'One weapon counts as magical and deals an extra d6.',
    range: '30 ft',
    duration: '1 turn',
    lasts: { amount: '1', unit: 'turns' },
    weapon: { dice: '1d6' }
  },
  common.createWater,
  common.cureSeriousWounds,
  {
    id: 'neutralize-poison',
    name: 'Neutralise Poison',
    levels: { cleric: 4 },
    text: 'Makes a poison harmless, and revives one whom it killed in the last ten rounds.',
    range: 'touch',
    duration: 'instant'
  },
  common.protectionFromEvil10Radius,
  common.speakWithPlants,
  {
    id: 'sticks-to-snakes',
    name: 'Sticks to Snakes',
    levels: { cleric: 4 },
    text: 'Sticks become snakes that obey you; each has an even chance of venom.',
    range: '120 ft',
    duration: '6 turns',
    lasts: { amount: '6', unit: 'turns' },
    dice: { formula: '2d8', of: 'snakes' }
  },
  {
    id: 'commune',
    name: 'Commune',
    levels: { cleric: 5 },
    text: 'Once a week, your god answers three questions with yes or no.',
    range: 'self',
    duration: '3 turns',
    lasts: { amount: '3', unit: 'turns' }
  },
  {
    id: 'create-food',
    name: 'Create Food',
    levels: { cleric: 5 },
    text: "A day's food appears for twelve riders and their mounts.",
    range: 'near caster',
    duration: 'permanent'
  },
  {
    id: 'dispel-evil',
    name: 'Dispel Evil',
    levels: { cleric: 5 },
    text: "Banishes undead and enchanted creatures that fail a save, or breaks a cursed item's hold.",
    range: '30 ft',
    duration: 'concentration (up to 1 turn) or instant',
    lasts: { amount: '1', unit: 'turns' }
  },
  {
    id: 'insect-plague',
    name: 'Insect Plague',
    levels: { cleric: 5 },
    text: 'Out of doors, a swarm 60 feet across blinds all and routs those of 2 hit dice or fewer.',
    range: '480 ft',
    duration: 'concentration (up to 1 day)',
    lasts: { amount: '1', unit: 'days' }
  },
  {
    id: 'quest',
    name: 'Quest',
    levels: { cleric: 5 },
    text: 'One who fails a save against spells must do your errand or be cursed.',
    range: '30 ft',
    duration: 'until quest is completed (reversed: instant)',
    reverse: { name: 'Remove Quest', text: 'Frees one creature from a quest.' }
  },
  {
    id: 'raise-dead',
    name: 'Raise Dead',
    levels: { cleric: 5 },
    text: 'Revives a person dead four days per level above 7; they are helpless for two weeks.',
    range: '120 ft',
    duration: 'instant',
    reverse: { name: 'Finger of Death', text: 'One creature dies unless it saves against death.' }
  }
];
