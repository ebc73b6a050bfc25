import type { Spell } from '../../../engine/content';

/** Spells that stand on more than one list with the same figures. */

export const detectMagic: Spell = {
  id: 'detect-magic',
  name: 'Detect Magic',
  levels: { 'magic-user': 1, cleric: 1, illusionist: 2 },
  text: 'Whatever is enchanted glows.',
  range: '60 ft',
  duration: '2 turns',
  lasts: { amount: '2', unit: 'turns' }
};

export const light: Spell = {
  id: 'light',
  name: 'Light',
  levels: { 'magic-user': 1, illusionist: 1 },
  text: 'Lights 15 feet around, or blinds a creature that fails a save against spells.',
  range: '120 ft',
  duration: '6 turns +1/level',
  lasts: { amount: '6 + caster.level', unit: 'turns' },
  reverse: { name: 'Darkness', text: 'Darkens 15 feet around, or blinds a creature that fails its save.' }
};

export const readMagic: Spell = {
  id: 'read-magic',
  name: 'Read Magic',
  levels: { 'magic-user': 1, illusionist: 1 },
  text: 'Make out a scroll, a spellbook or runes, which you can read ever after.',
  range: 'self',
  duration: '1 turn',
  lasts: { amount: '1', unit: 'turns' }
};

export const continualLight: Spell = {
  id: 'continual-light',
  name: 'Continual Light',
  levels: { 'magic-user': 2, cleric: 3 },
  text: 'Lights 30 feet around for good, or blinds a creature that fails its save.',
  range: '120 ft',
  duration: 'permanent',
  reverse: { name: 'Continual Darkness', text: 'Darkens 30 feet around, even to infravision.' }
};

export const invisibility: Spell = {
  id: 'invisibility',
  name: 'Invisibility',
  levels: { 'magic-user': 2, illusionist: 2 },
  text: 'One creature or thing is unseen until it attacks or casts.',
  range: '240 ft',
  duration: 'permanent'
};

export const mirrorImage: Spell = {
  id: 'mirror-image',
  name: 'Mirror Image',
  levels: { 'magic-user': 2, illusionist: 2 },
  text: 'Doubles of you appear, and each attack on you destroys one instead.',
  range: 'self',
  duration: '6 turns',
  lasts: { amount: '6', unit: 'turns' },
  dice: { formula: '1d4', of: 'images' }
};

export const phantasmalForce: Spell = {
  id: 'phantasmal-force',
  name: 'Phantasmal Force',
  levels: { 'magic-user': 2, illusionist: 1 },
  text: 'A silent illusion fills a 20-foot cube; the harm that it does is only believed.',
  range: '240 ft',
  duration: 'concentration'
};

export const dispelMagic: Spell = {
  id: 'dispel-magic',
  name: 'Dispel Magic',
  levels: { 'magic-user': 3, druid: 4, illusionist: 4 },
  text: 'Ends spells in a 20-foot cube; each level that their caster has over you is a 5% chance to fail.',
  range: '120 ft',
  duration: 'instant'
};

export const invisibility10Radius: Spell = {
  id: 'invisibility-10-radius',
  name: "Invisibility 10' Radius",
  levels: { 'magic-user': 3, illusionist: 3 },
  text: 'All beside one creature are unseen until they stray, attack or cast.',
  range: '120 ft',
  duration: 'permanent'
};

export const protectionFromEvil10Radius: Spell = {
  id: 'protection-from-evil-10-radius',
  name: "Protection from Evil 10' Radius",
  levels: { 'magic-user': 3, cleric: 4 },
  text: 'You and allies beside you gain +1 to AC and saves against other alignments; enchanted creatures cannot touch you.',
  range: '10 ft radius',
  duration: '12 turns',
  lasts: { amount: '12', unit: 'turns' },
  modifiers: [
    { to: 'ac', value: 1, situation: 'against another alignment' },
    { to: 'saves', value: 1, situation: 'against another alignment' }
  ],
  onCaster: true,
  sameAs: 'Protection from Evil'
};

export const confusion: Spell = {
  id: 'confusion',
  name: 'Confusion',
  levels: { 'magic-user': 4, illusionist: 4 },
  text: 'Creatures within 30 feet of a spot attack friend or foe at random, or dither.',
  range: '120 ft',
  duration: '12 rounds',
  lasts: { amount: '12', unit: 'rounds' },
  dice: { formula: '3d6', of: 'creatures' }
};

export const hallucinatoryTerrain: Spell = {
  id: 'hallucinatory-terrain',
  name: 'Hallucinatory Terrain',
  levels: { 'magic-user': 4, illusionist: 3 },
  text: 'Conjures or hides a hill, wood or marsh until a thinking creature touches it.',
  range: '240 ft',
  duration: 'until touched'
};

export const massmorph: Spell = {
  id: 'massmorph',
  name: 'Massmorph',
  levels: { 'magic-user': 4, illusionist: 4 },
  text: 'Up to a hundred people look like a grove until they move out of it.',
  range: '240 ft',
  duration: 'permanent'
};

export const removeCurse: Spell = {
  id: 'remove-curse',
  name: 'Remove Curse',
  levels: { 'magic-user': 4, cleric: 3 },
  text: 'Lifts one curse, or lets a cursed item be put down.',
  range: 'touch',
  duration: 'instant (reversed: permanent)',
  reverse: {
    name: 'Curse',
    text: 'Lays a lasting affliction on a creature that fails a save against spells.'
  }
};

export const transmuteRockToMud: Spell = {
  id: 'transmute-rock-to-mud',
  name: 'Transmute Rock to Mud',
  levels: { 'magic-user': 5, druid: 5 },
  text: 'Turns 3,000 square feet of rock to a mire that slows walkers to a tenth.',
  range: '120 ft',
  duration: '3d6 days (reversed: permanent)',
  lasts: { amount: '3d6', unit: 'days' },
  reverse: { name: 'Transmute Mud to Rock', text: 'Turns as much mud to rock, for good.', lasts: undefined }
};

export const controlWeather: Spell = {
  id: 'control-weather',
  name: 'Control Weather',
  levels: { 'magic-user': 6, druid: 5 },
  text: 'Call up the weather of your choice, out of doors.',
  range: '240 yards radius',
  duration: 'concentration'
};

export const projectedImage: Spell = {
  id: 'projected-image',
  name: 'Projected Image',
  levels: { 'magic-user': 6, illusionist: 5 },
  text: 'A double of you appears, and your spells seem to come from it.',
  range: '240 ft',
  duration: '6 turns',
  lasts: { amount: '6', unit: 'turns' }
};

export const cureLightWounds: Spell = {
  id: 'cure-light-wounds',
  name: 'Cure Light Wounds',
  levels: { cleric: 1, druid: 2 },
  text: 'Heals one creature, or frees it from paralysis.',
  range: 'touch',
  duration: 'instant',
  dice: { formula: '1d6+1', of: 'healing' },
  reverse: {
    name: 'Cause Light Wounds',
    text: 'A touch in melee deals as much damage.',
    dice: { formula: '1d6+1', of: 'damage' }
  }
};

export const speakWithAnimals: Spell = {
  id: 'speak-with-animals',
  name: 'Speak with Animals',
  levels: { cleric: 2, druid: 1 },
  text: 'Talk with one kind of animal, which may do you a favour.',
  range: '30 ft',
  duration: '6 turns',
  lasts: { amount: '6', unit: 'turns' }
};

export const createWater: Spell = {
  id: 'create-water',
  name: 'Create Water',
  levels: { cleric: 4, druid: 2 },
  text: "A spring gives a day's water for twelve riders and their mounts.",
  range: 'touch',
  duration: 'permanent'
};

export const cureSeriousWounds: Spell = {
  id: 'cure-serious-wounds',
  name: 'Cure Serious Wounds',
  levels: { cleric: 4, druid: 4 },
  text: 'Heals one creature of grave hurts.',
  range: 'touch',
  duration: 'instant',
  dice: { formula: '2d6+2', of: 'healing' },
  reverse: {
    name: 'Cause Serious Wounds',
    text: 'A touch in melee deals as much damage.',
    dice: { formula: '2d6+2', of: 'damage' }
  }
};

export const speakWithPlants: Spell = {
  id: 'speak-with-plants',
  name: 'Speak with Plants',
  levels: { cleric: 4, druid: 4 },
  text: 'Question plants, and ask small favours of them.',
  range: '30 ft',
  duration: '3 turns',
  lasts: { amount: '3', unit: 'turns' }
};
