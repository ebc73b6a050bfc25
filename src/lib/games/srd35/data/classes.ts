import type { Casting, CharacterClass } from '../../../engine/content';
import { features } from './features';
import { idOf, listed } from './ids';
import { kindsByClass } from './proficiencies';
import { knowledgeSkills } from './skills';
import {
  adeptSlots,
  bardSlots,
  priestSlots,
  sorcererSlots,
  wardenSlots,
  wizardSlots,
  type Progression
} from './slots';

export const saves = [
  { id: 'fortitude', name: 'Fortitude' },
  { id: 'reflex', name: 'Reflex' },
  { id: 'will', name: 'Will' }
];

/** Base attack bonus gained with each level. */
const GOOD = 1;
const AVERAGE = 3 / 4;
const POOR = 1 / 2;

const TOP_LEVEL = 20;

/** Attacks and saves go on past the top level, since a house rule may give class levels for free. */
function byLevel(figure: (level: number) => number, length = 30): number[] {
  return Array.from({ length }, (_, index) => Math.floor(figure(index + 1)));
}

export const xp = byLevel((level) => 500 * level * (level - 1), TOP_LEVEL);
export const goodSave = byLevel((level) => 2 + level / 2);
export const poorSave = byLevel((level) => level / 3);

function chassis(
  name: string,
  hitDie: number,
  attack: number,
  goodSaves: string[],
  skillPoints: number
): CharacterClass {
  const id = idOf(name);
  return {
    id,
    name,
    hitDie,
    xp,
    attack: byLevel((level) => level * attack),
    saves: Object.fromEntries(
      saves.map((save) => [save.id, goodSaves.includes(save.id) ? goodSave : poorSave])
    ),
    skillPoints,
    features: features[id]
  };
}

function skillsIn(list: string): string[] {
  return listed(list).flatMap((id) => (id === 'knowledge' ? knowledgeSkills.map((field) => field.id) : id));
}

function divine(list: string, slots: Progression): Casting {
  return { kind: 'divine', list, knows: 'list', ability: 'wis', slots };
}

function spontaneous(list: string, slots: Progression): Casting {
  return { kind: 'arcane', list, knows: 'book', ability: 'cha', slots };
}

const referenceClasses: CharacterClass[] = [
  {
    ...chassis('Barbarian', 12, GOOD, ['fortitude'], 4),
    text: 'A wild warrior who rages.',
    prime: ['str', 'con'],
    classSkills: skillsIn(`climb, craft, handle-animal, intimidate, jump, listen, ride, survival, swim`)
  },
  {
    ...chassis('Bard', 6, AVERAGE, ['reflex', 'will'], 6),
    text: 'A performer with a little magic and a lot of skills.',
    prime: ['cha', 'dex'],
    classSkills: skillsIn(`appraise, balance, bluff, climb, concentration, craft, decipher-script, diplomacy,
      disguise, escape-artist, gather-information, hide, jump, knowledge, listen,
      move-silently, perform, profession, sense-motive, sleight-of-hand, speak-language,
      spellcraft, swim, tumble, use-magic-device`),
    casting: spontaneous('bard', bardSlots),
    tags: ['spontaneous']
  },
  {
    ...chassis('Cleric', 8, AVERAGE, ['fortitude', 'will'], 2),
    text: 'An armoured priest with two domains.',
    prime: ['wis', 'str'],
    classSkills: skillsIn(`concentration, craft, diplomacy, heal, knowledge-arcana, knowledge-history,
      knowledge-religion, knowledge-planes, profession, spellcraft`),
    casting: divine('cleric', priestSlots)
  },
  {
    ...chassis('Druid', 8, AVERAGE, ['fortitude', 'will'], 4),
    text: 'A priest of nature who takes animal shape.',
    prime: ['wis', 'con'],
    classSkills: skillsIn(`concentration, craft, diplomacy, handle-animal, heal, knowledge-nature, listen,
      profession, ride, spellcraft, spot, survival, swim`),
    casting: divine('druid', priestSlots)
  },
  {
    ...chassis('Fighter', 10, GOOD, ['fortitude'], 2),
    text: 'A master of arms, with a feat every other level.',
    prime: ['str', 'con'],
    classSkills: skillsIn(`climb, craft, handle-animal, intimidate, jump, ride, swim`)
  },
  {
    ...chassis('Monk', 8, AVERAGE, ['fortitude', 'reflex', 'will'], 4),
    text: 'Fast, unarmoured and deadly with bare hands.',
    prime: ['wis', 'dex'],
    classSkills: skillsIn(`balance, climb, concentration, craft, diplomacy, escape-artist, hide, jump,
      knowledge-arcana, knowledge-religion, listen, move-silently, perform, profession,
      sense-motive, spot, swim, tumble`)
  },
  {
    ...chassis('Paladin', 10, GOOD, ['fortitude'], 2),
    text: 'A holy warrior who smites and heals.',
    prime: ['str', 'cha'],
    classSkills: skillsIn(`concentration, craft, diplomacy, handle-animal, heal, knowledge-nobility,
      knowledge-religion, profession, ride, sense-motive`),
    casting: divine('paladin', wardenSlots),
    tags: ['half-caster']
  },
  {
    ...chassis('Ranger', 8, GOOD, ['fortitude', 'reflex'], 6),
    text: 'A hunter and tracker with chosen foes.',
    prime: ['dex', 'str'],
    classSkills: skillsIn(`climb, concentration, craft, handle-animal, heal, hide, jump,
      knowledge-dungeoneering, knowledge-geography, knowledge-nature, listen,
      move-silently, profession, ride, search, spot, survival, swim, use-rope`),
    casting: divine('ranger', wardenSlots),
    tags: ['half-caster']
  },
  {
    ...chassis('Rogue', 6, AVERAGE, ['reflex'], 8),
    text: 'A sneak with more skills than anyone.',
    prime: ['dex', 'int'],
    classSkills: skillsIn(`appraise, balance, bluff, climb, craft, decipher-script, diplomacy, disable-device,
      disguise, escape-artist, forgery, gather-information, hide, intimidate, jump,
      knowledge-local, listen, move-silently, open-lock, perform, profession, search,
      sense-motive, sleight-of-hand, spot, swim, tumble, use-magic-device, use-rope`)
  },
  {
    ...chassis('Sorcerer', 4, POOR, ['will'], 2),
    text: 'Casts a few spells often, with no preparing.',
    prime: ['cha', 'dex'],
    classSkills: skillsIn(`bluff, concentration, craft, knowledge-arcana, profession, spellcraft`),
    casting: spontaneous('sorcerer', sorcererSlots),
    tags: ['spontaneous']
  },
  {
    ...chassis('Wizard', 4, POOR, ['will'], 2),
    text: 'Prepares spells from a growing book.',
    prime: ['int', 'dex'],
    classSkills: skillsIn(`concentration, craft, decipher-script, knowledge, profession, spellcraft`),
    casting: { kind: 'arcane', list: 'wizard', knows: 'book', ability: 'int', slots: wizardSlots }
  },
  {
    ...chassis('Adept', 6, POOR, ['will'], 2),
    text: 'A village priest or hedge witch.',
    prime: ['wis', 'con'],
    classSkills: skillsIn(`concentration, craft, handle-animal, heal, knowledge, profession, spellcraft,
      survival`),
    casting: divine('adept', adeptSlots),
    tags: ['npc']
  },
  {
    ...chassis('Aristocrat', 8, AVERAGE, ['will'], 4),
    text: 'Born to rule, and schooled for it.',
    prime: ['cha', 'dex'],
    classSkills: skillsIn(`appraise, bluff, diplomacy, disguise, forgery, gather-information, handle-animal,
      intimidate, knowledge, listen, perform, ride, sense-motive, speak-language, spot,
      survival, swim`),
    tags: ['npc']
  },
  {
    ...chassis('Commoner', 4, POOR, [], 2),
    text: 'One of the ordinary folk.',
    prime: ['con', 'str'],
    classSkills: skillsIn(
      `climb, craft, handle-animal, jump, listen, profession, ride, spot, swim, use-rope`
    ),
    tags: ['npc']
  },
  {
    ...chassis('Expert', 6, AVERAGE, ['will'], 6),
    text: 'A professional with any ten class skills.',
    prime: ['int', 'dex'],
    classSkills: [],
    tags: ['npc'],
    figures: { 'chosen-skills': 10 }
  },
  {
    ...chassis('Warrior', 8, GOOD, ['fortitude'], 2),
    text: 'A plain soldier or guard.',
    prime: ['str', 'con'],
    classSkills: skillsIn(`climb, handle-animal, intimidate, jump, ride, swim`),
    tags: ['npc']
  }
];

/** For a caster whose own tables are not open. */
function castingAs(model: string, bare: CharacterClass): CharacterClass {
  const { casting, tags = [] } = referenceClasses.find(({ id }) => id === model) ?? {};
  return { ...bare, casting, tags: [...tags, 'borrowed-magic'] };
}

const otherClasses = [
  castingAs('cleric', chassis('Healer', 8, POOR, ['fortitude', 'will'], 4)),
  chassis('Knight', 12, GOOD, ['will'], 2),
  chassis('Marshal', 8, AVERAGE, ['fortitude', 'will'], 4),
  chassis('Ninja', 6, AVERAGE, ['reflex'], 6),
  chassis('Samurai', 10, GOOD, ['fortitude'], 2),
  chassis('Scout', 8, AVERAGE, ['reflex'], 8),
  chassis('Swashbuckler', 10, GOOD, ['fortitude'], 4),
  castingAs('sorcerer', chassis('Warmage', 6, POOR, ['will'], 2)),
  castingAs('wizard', chassis('Wu Jen', 4, POOR, ['will'], 2))
].map((bare) => ({ ...bare, text: 'Bare numbers only: add its features from your own book.' }));

function withArms(each: CharacterClass): CharacterClass {
  return { ...each, tags: [...(each.tags ?? []), ...(kindsByClass[each.id] ?? [])] };
}

export const classes = [...referenceClasses.map(withArms), ...otherClasses];
