import type { Spell } from '../../../engine/content';
import * as common from './common';

export const druidSpells: Spell[] = [
  {
    id: 'animal-friendship',
    name: 'Animal Friendship',
    levels: { druid: 1 },
    text: 'An animal that fails a save follows you and learns tricks; 2 hit dice of them per level.',
    range: '10 ft',
    duration: 'permanent'
  },
  {
    id: 'detect-danger',
    name: 'Detect Danger',
    levels: { druid: 1 },
    text: 'Learn whether a place, creature or thing is a threat.',
    range: '5 ft/level',
    duration: '6 turns (outdoors), otherwise 3 turns',
    lasts: { amount: '3', unit: 'turns' }
  },
  {
    id: 'entangle',
    name: 'Entangle',
    levels: { druid: 1 },
    text: 'Plants within 20 feet hold those who fail a save, and slow the rest by half.',
    range: '80 ft',
    duration: '1 turn',
    lasts: { amount: '1', unit: 'turns' }
  },
  {
    id: 'faerie-fire',
    name: 'Faerie Fire',
    levels: { druid: 1 },
    text: 'Harmless flames outline your targets, who are hit at +2 in poor light.',
    range: '60 ft',
    duration: '1 turn',
    lasts: { amount: '1', unit: 'turns' }
  },
  {
    id: 'invisibility-to-animals',
    name: 'Invisibility to Animals',
    levels: { druid: 1 },
    text: 'Animals cannot sense one creature until it attacks or casts.',
    range: 'touch',
    duration: '1 turn',
    lasts: { amount: '1', unit: 'turns' }
  },
  {
    id: 'locate-plant-or-animal',
    name: 'Locate Plant or Animal',
    levels: { druid: 1 },
    text: 'Sense which way the nearest of one species lies.',
    range: '120 ft',
    duration: '6 turns',
    lasts: { amount: '6', unit: 'turns' }
  },
  {
    id: 'predict-weather',
    name: 'Predict Weather',
    levels: { druid: 1 },
    text: 'Know the weather of the next twelve hours.',
    range: '1 mile diameter/level',
    duration: 'instant'
  },
  common.speakWithAnimals,
  {
    id: 'barkskin',
    name: 'Barkskin',
    levels: { druid: 2 },
    text: 'One creature gains +1 to AC and to saves that are not against magic.',
    range: 'touch',
    duration: '1 turn/level',
    lasts: { amount: 'caster.level', unit: 'turns' },
    modifiers: [
      { to: 'ac', value: 1 },
      { to: 'saves', value: 1, unless: ['magic'] }
    ]
  },
  common.createWater,
  common.cureLightWounds,
  {
    id: 'heat-metal',
    name: 'Heat Metal',
    levels: { druid: 2 },
    text: "One creature's metal gear per two levels grows hot enough to sear, then cools.",
    range: '30 ft',
    duration: '7 rounds',
    lasts: { amount: '7', unit: 'rounds' }
  },
  {
    id: 'obscuring-mist',
    name: 'Obscuring Mist',
    levels: { druid: 2 },
    text: 'A still fog around you hides all beyond 10 feet.',
    range: '10 ft/level radius',
    duration: '1 turn/level',
    lasts: { amount: 'caster.level', unit: 'turns' }
  },
  {
    id: 'produce-flame',
    name: 'Produce Flame',
    levels: { druid: 2 },
    text: 'A flame in your palm lights 30 feet and kindles fires.',
    range: 'self',
    duration: '2 turns/level',
    lasts: { amount: '2 * caster.level', unit: 'turns' }
  },
  {
    id: 'slow-poison',
    name: 'Slow Poison',
    levels: { druid: 2 },
    text: 'Holds off a poison until the spell ends.',
    range: 'touch',
    duration: '1 hour/level',
    lasts: { amount: 'caster.level', unit: 'hours' }
  },
  {
    id: 'warp-wood',
    name: 'Warp Wood',
    levels: { druid: 2 },
    text: 'Ruins a spear or four arrows per level, or twists a door.',
    range: '240 ft',
    duration: 'permanent'
  },
  {
    id: 'call-lightning',
    name: 'Call Lightning',
    levels: { druid: 3 },
    text: 'Under storm clouds, call down a bolt each turn; a save against spells halves it.',
    range: '360 ft',
    duration: '1 turn/level',
    lasts: { amount: 'caster.level', unit: 'turns' },
    dice: { formula: '8d6', of: 'damage' }
  },
  {
    id: 'growth-of-nature',
    name: 'Growth of Nature',
    levels: { druid: 3 },
    text: "Doubles one animal's size for 12 turns, or turns brush to thicket for good.",
    range: '120 ft',
    duration: '12 turns (animals) or permanent (plants)',
    lasts: { amount: '12', unit: 'turns' }
  },
  {
    id: 'hold-animal',
    name: 'Hold Animal',
    levels: { druid: 3 },
    text: 'Paralyses a hit die of animals per level, if they fail a save.',
    range: '180 ft',
    duration: '1 turn/level',
    lasts: { amount: 'caster.level', unit: 'turns' }
  },
  {
    id: 'protection-from-poison',
    name: 'Protection from Poison',
    levels: { druid: 3 },
    text: 'One creature is proof against venom and gas.',
    range: 'touch',
    duration: '1 turn/level',
    lasts: { amount: 'caster.level', unit: 'turns' }
  },
  {
    id: 'tree-shape',
    name: 'Tree Shape',
    levels: { druid: 3 },
    text: 'Stand as a living or dead tree, aware of all around.',
    range: 'self',
    duration: '6 turns +1/level',
    lasts: { amount: '6 + caster.level', unit: 'turns' }
  },
  {
    id: 'water-breathing-druid',
    name: 'Water Breathing',
    levels: { druid: 3 },
    text: 'One creature breathes under water.',
    range: '30 ft',
    duration: '1 day',
    lasts: { amount: '1', unit: 'days' },
    reverse: { name: 'Air Breathing', text: 'One water creature breathes air.' }
  },
  common.cureSeriousWounds,
  common.dispelMagic,
  {
    id: 'protection-from-fire-and-lightning',
    name: 'Protection from Fire and Lightning',
    levels: { druid: 4 },
    text: 'Ordinary fire and lightning do no harm; the magical kinds are blunted.',
    range: 'touch',
    duration: '1 turn/level',
    lasts: { amount: 'caster.level', unit: 'turns' }
  },
  common.speakWithPlants,
  {
    id: 'summon-animals',
    name: 'Summon Animals',
    levels: { druid: 4 },
    text: 'Animals nearby, a hit die per level, come and help.',
    range: '360 ft',
    duration: '3 turns',
    lasts: { amount: '3', unit: 'turns' }
  },
  {
    id: 'temperature-control',
    name: 'Temperature Control',
    levels: { druid: 4 },
    text: 'Make the air around you much warmer or colder.',
    range: '10 ft radius',
    duration: '1 turn/level',
    lasts: { amount: 'caster.level', unit: 'turns' }
  },
  {
    id: 'commune-with-nature',
    name: 'Commune with Nature',
    levels: { druid: 5 },
    text: 'Learn one fact per level about the land around.',
    range: 'half a mile/level',
    duration: '1 turn',
    lasts: { amount: '1', unit: 'turns' }
  },
  common.controlWeather,
  {
    id: 'pass-plant',
    name: 'Pass Plant',
    levels: { druid: 5 },
    text: 'Step into one tree and out of a distant one of its kind.',
    range: 'self',
    duration: 'instant'
  },
  {
    id: 'protection-from-plants-and-animals',
    name: 'Protection from Plants and Animals',
    levels: { druid: 5 },
    text: 'Plants or animals, as you choose, cannot reach you in melee.',
    range: 'self',
    duration: '1 turn/level',
    lasts: { amount: 'caster.level', unit: 'turns' }
  },
  common.transmuteRockToMud,
  {
    id: 'wall-of-thorns',
    name: 'Wall of Thorns',
    levels: { druid: 5 },
    text: 'A hedge that tears whoever forces a way through.',
    range: '80 ft',
    duration: '1 turn/level',
    lasts: { amount: 'caster.level', unit: 'turns' }
  }
];
