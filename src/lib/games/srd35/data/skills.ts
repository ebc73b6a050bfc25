import type { Skill } from '../../../engine/content';
import { idOf, listed } from './ids';

/**
 * Tags: "trained" cannot be tried without ranks; "armour" takes the armour check penalty; "social" is an
 * interaction; "perception" is Spot or Listen; "learning" is a trade, an art or a field of knowledge.
 */
function skill(name: string, ability: string, ...tags: string[]): Skill {
  return { id: idOf(name), name, ability, tags };
}

const FIELDS =
  'arcana, architecture, dungeoneering, geography, history, local, nature, nobility, planes, religion';

function knowledge(field: string): Skill {
  return { ...skill(`Knowledge (${field})`, 'int', 'trained', 'learning'), id: `knowledge-${field}` };
}

export const knowledgeSkills = listed(FIELDS).map(knowledge);

export const skills: Skill[] = [
  skill('Appraise', 'int'),
  skill('Balance', 'dex', 'armour'),
  skill('Bluff', 'cha', 'social'),
  skill('Climb', 'str', 'armour'),
  skill('Concentration', 'con'),
  skill('Craft', 'int', 'learning'),
  skill('Decipher Script', 'int', 'trained'),
  skill('Diplomacy', 'cha', 'social'),
  skill('Disable Device', 'int', 'trained'),
  skill('Disguise', 'cha'),
  skill('Escape Artist', 'dex', 'armour'),
  skill('Forgery', 'int'),
  skill('Gather Information', 'cha', 'social'),
  skill('Handle Animal', 'cha', 'trained'),
  skill('Heal', 'wis'),
  skill('Hide', 'dex', 'armour'),
  skill('Intimidate', 'cha', 'social'),
  skill('Jump', 'str', 'armour'),
  ...knowledgeSkills,
  skill('Listen', 'wis', 'perception'),
  skill('Move Silently', 'dex', 'armour'),
  skill('Open Lock', 'dex', 'trained'),
  skill('Perform', 'cha', 'learning'),
  skill('Profession', 'wis', 'trained', 'learning'),
  skill('Ride', 'dex'),
  skill('Search', 'int'),
  skill('Sense Motive', 'wis'),
  skill('Sleight of Hand', 'dex', 'trained', 'armour'),
  {
    id: 'speak-language',
    name: 'Speak Language',
    text: 'Each rank is one more language.',
    tags: ['trained']
  },
  skill('Spellcraft', 'int', 'trained'),
  skill('Spot', 'wis', 'perception'),
  skill('Survival', 'wis'),
  skill('Swim', 'str', 'armour', 'armour-twice'),
  skill('Tumble', 'dex', 'trained', 'armour'),
  skill('Use Magic Device', 'cha', 'trained'),
  skill('Use Rope', 'dex')
];
