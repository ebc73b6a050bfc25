import type { Feature, Race } from '../../../engine/content';
import type { Modifier } from '../../../engine/modifier';

/** A race with this tag adds 2 to one score of the player's choice. */
export const ANY_SCORE = 'any-score';

function racial(to: string, value: number, situation?: string): Modifier {
  return { to, value, type: 'racial', situation };
}

const darkvision: Feature = { name: 'Darkvision', text: 'Sees 60 ft. with no light.' };
const lowLight: Feature = { name: 'Low-light vision', text: 'Sees twice as far in dim light.' };
const keenEars: Feature = {
  name: 'Keen ears',
  text: '+2 to Listen.',
  modifiers: [racial('skill.listen', 2)]
};
const keenSenses: Feature = {
  name: 'Keen senses',
  text: '+2 to Spot and Listen.',
  modifiers: [racial('skill.spot', 2), racial('skill.listen', 2)]
};
const elvenMind: Feature = {
  name: 'Elven mind',
  text: 'Immune to magical sleep, and +2 against enchantments.',
  modifiers: [racial('saves', 2, 'against enchantment')]
};
const giantFighter: Feature = {
  name: 'Giant fighter',
  text: '+4 AC against giants.',
  modifiers: [{ to: 'ac', value: 4, type: 'dodge', situation: 'against giants' }]
};

export const races: Race[] = [
  {
    id: 'human',
    name: 'Human',
    text: '+2 to one score, a bonus feat, and a skill point more each level.',
    tags: [ANY_SCORE],
    figures: { speed: 30, feats: 1, 'skill-points': 1 }
  },
  {
    id: 'dwarf',
    name: 'Dwarf',
    text: '+2 CON, +2 WIS, −2 CHA. Slow, but no armour or load slows a dwarf further.',
    scores: { con: 2, wis: 2, cha: -2 },
    tags: ['steady'],
    figures: { speed: 20 },
    features: [
      darkvision,
      giantFighter,
      {
        name: 'Hardy',
        text: '+2 on saves against poison and magic.',
        modifiers: [
          { ...racial('saves', 2, 'against poison'), when: ['poison'] },
          { ...racial('saves', 2, 'against magic'), when: ['magic'] }
        ]
      }
    ]
  },
  {
    id: 'elf',
    name: 'Elf',
    text: '+2 DEX, +2 INT, −2 CON.',
    scores: { dex: 2, int: 2, con: -2 },
    figures: { speed: 30 },
    features: [lowLight, keenSenses, elvenMind]
  },
  {
    id: 'gnome',
    name: 'Gnome',
    text: '+2 CON, +2 CHA, −2 STR. Small.',
    scores: { con: 2, cha: 2, str: -2 },
    tags: ['small'],
    figures: { speed: 20 },
    features: [
      lowLight,
      giantFighter,
      {
        name: 'Hard to fool',
        text: '+2 against illusions.',
        modifiers: [racial('saves', 2, 'against illusion')]
      }
    ]
  },
  {
    id: 'half-elf',
    name: 'Half-elf',
    text: '+2 to one score.',
    tags: [ANY_SCORE],
    figures: { speed: 30 },
    features: [lowLight, keenSenses, elvenMind]
  },
  {
    id: 'half-orc',
    name: 'Half-orc',
    text: '+2 STR, +2 WIS, −2 INT.',
    scores: { str: 2, wis: 2, int: -2 },
    figures: { speed: 30 },
    features: [darkvision]
  },
  {
    id: 'halfling',
    name: 'Halfling',
    text: '+2 DEX, +2 CHA, −2 STR. Small.',
    scores: { dex: 2, cha: 2, str: -2 },
    tags: ['small'],
    figures: { speed: 20 },
    features: [
      keenEars,
      {
        name: 'Lucky and fearless',
        text: '+1 on saves, and +2 more against fear.',
        modifiers: [racial('saves', 1), { to: 'saves', value: 2, when: ['fear'], situation: 'against fear' }]
      }
    ]
  }
];
