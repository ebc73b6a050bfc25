import type { Feature } from '../../../engine/content';

/** Features that several classes and races share. */

export const backStab: Feature = {
  name: 'Back-stab',
  text: '+4 to hit an unaware foe from behind, for double damage.',
  modifiers: [
    { to: 'attack', value: 4, situation: 'on a back-stab' },
    { to: 'damage-multiplier', value: 2, op: 'times', situation: 'on a back-stab' }
  ]
};

export const smallTarget: Feature = {
  name: 'Small target',
  text: '+2 to AC against foes larger than a human.',
  modifiers: [{ to: 'ac', value: 2, situation: 'against large foes' }]
};

export const keenAim: Feature = {
  name: 'Keen aim',
  text: '+1 to attack with missiles.',
  modifiers: [{ to: 'attack', value: 1, when: ['ranged'] }]
};

export const quick: Feature = {
  name: 'Quick',
  text: '+1 to your own initiative.',
  modifiers: [{ to: 'initiative', value: 1 }]
};

export const lightSensitivity: Feature = {
  name: 'Light sensitivity',
  text: '−2 to attack and −1 to AC in bright light.',
  modifiers: [
    { to: 'attack', value: -2, situation: 'in bright light' },
    { to: 'ac', value: -1, situation: 'in bright light' }
  ]
};

export const ghoulProof: Feature = {
  name: 'Proof against ghouls',
  text: 'A ghoul’s touch does not paralyse you.'
};

export const illusionResistance: Feature = {
  name: 'Illusion resistance',
  text: '+2 to saves against illusions.',
  modifiers: [{ to: 'saves', value: 2, situation: 'against illusions' }]
};

export function infravision(feet: number): Feature {
  return { name: 'Infravision', text: `You see heat in the dark, to ${feet} feet.` };
}

export function arms(text: string): Feature {
  return { name: 'Arms and armour', text };
}

export function languages(...known: string[]): Feature {
  return { name: 'Languages', text: `${known.join(', ')}.` };
}
