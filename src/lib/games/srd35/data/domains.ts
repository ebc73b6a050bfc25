import type { Feature } from '../../../engine/content';
import type { Modifier } from '../../../engine/modifier';
import { idOf, listed } from './ids';
import { knowledgeSkills } from './skills';

export interface Domain {
  power: Feature;
  /** The ids of the spells that it casts at +1 caster level. */
  stronger?: string[];
}

export const SMITE = 'destructive-smite';

function daily(name: string, text: string, uses = '1', modifiers?: Modifier[]): Domain {
  return { power: { name, text, uses, modifiers } };
}

function turning(foes: string, friends: string): Domain {
  return daily(
    `Turn ${foes} creatures`,
    `Turn ${foes} creatures, or command ${friends} ones, as if they were undead.`,
    '3 + cha.mod'
  );
}

function classSkills(...skills: string[]): Modifier[] {
  return skills.map((skill) => ({ to: 'class-skill', value: 1, when: [skill] }));
}

function stronger(name: string, kind: string, spells: string): Domain {
  return {
    power: { name: `${name} domain`, text: `You cast ${kind} spells at +1 caster level.` },
    stronger: listed(spells).map(idOf)
  };
}

const CURES = ['Light', 'Moderate', 'Serious', 'Critical']
  .map((degree) => `Cure ${degree} Wounds, Mass Cure ${degree} Wounds`)
  .join(', ');

const divination = stronger(
  'Knowledge',
  'divination',
  `Augury, Clairaudience/Clairvoyance, Commune, Commune with Nature, Comprehend Languages, Detect Chaos, Detect Evil,
  Detect Good, Detect Law, Detect Magic, Detect Poison, Detect Secret Doors, Detect Thoughts, Detect Undead,
  Discern Lies, Discern Location, Divination, Find the Path, Find Traps, Foresight, Guidance, Identify, Legend Lore,
  Locate Object, Moment of Prescience, Read Magic, Scrying, Greater Scrying, Status, Tongues, True Seeing`
);

export const domains: Record<string, Domain> = {
  air: turning('earth', 'air'),
  animal: daily(
    'Speak with animals',
    'As the spell. Knowledge (nature) is a class skill.',
    '1',
    classSkills('knowledge-nature')
  ),
  chaos: stronger(
    'Chaos',
    'chaotic',
    'Protection from Law, Magic Circle against Law, Chaos Hammer, Dispel Law, Word of Chaos, Cloak of Chaos'
  ),
  death: daily(
    'Death touch',
    'Touch a living thing, and roll a d6 a cleric level. It dies if that reaches its hit points.'
  ),
  destruction: daily(
    'Destructive smite',
    'One melee attack is +4 to hit, and adds your cleric level to damage.',
    '1',
    [
      { to: 'attack', value: 4, when: [SMITE] },
      { to: 'damage', value: 'level.cleric', when: [SMITE] }
    ]
  ),
  earth: turning('air', 'earth'),
  evil: stronger(
    'Evil',
    'evil',
    `Protection from Good, Magic Circle against Good, Animate Dead, Blasphemy, Contagion, Create Undead,
    Create Greater Undead, Curse Water, Death Knell, Deathwatch, Desecrate, Dispel Good, Symbol of Pain, Unhallow,
    Unholy Aura, Unholy Blight`
  ),
  fire: turning('water', 'fire'),
  good: stronger(
    'Good',
    'good',
    `Protection from Evil, Magic Circle against Evil, Bless Water, Consecrate, Dispel Evil, Hallow, Holy Aura,
    Holy Smite, Holy Word`
  ),
  healing: stronger(
    'Healing',
    'healing',
    `${CURES}, Cure Minor Wounds, Delay Poison, Heal, Mass Heal, Neutralize Poison, Raise Dead, Regenerate,
    Remove Blindness/Deafness, Remove Disease, Remove Paralysis, Lesser Restoration, Restoration, Greater Restoration,
    Resurrection, True Resurrection`
  ),
  knowledge: {
    ...divination,
    power: {
      ...divination.power,
      text: `${divination.power.text} Every Knowledge is a class skill.`,
      modifiers: classSkills(...knowledgeSkills.map(({ id }) => id))
    }
  },
  law: stronger(
    'Law',
    'lawful',
    "Protection from Chaos, Magic Circle against Chaos, Order's Wrath, Dispel Chaos, Dictum, Shield of Law"
  ),
  luck: daily('Good fortune', 'Make one roll again, before you know what came of it. The new roll stands.'),
  magic: {
    power: { name: 'Magic domain', text: 'Use scrolls and wands as a wizard of half your cleric level.' }
  },
  plant: daily('Command plants', 'Rebuke or command plant creatures as if they were undead.', '3 + cha.mod'),
  protection: daily('Protective ward', 'Your cleric level is added to the next save within an hour.'),
  strength: daily('Feat of strength', 'Your cleric level is added to Strength for a round.'),
  sun: daily('Greater turning', 'One turning destroys the undead that it would have turned.'),
  travel: daily(
    'Rounds of free movement',
    'No magic can hold or slow you. Survival is a class skill.',
    'level.cleric',
    classSkills('survival')
  ),
  trickery: {
    power: {
      name: 'Trickery domain',
      text: 'Bluff, Disguise and Hide are class skills.',
      modifiers: classSkills('bluff', 'disguise', 'hide')
    }
  },
  war: { power: { name: 'War domain', text: 'Proficiency and Weapon Focus with your god’s weapon.' } },
  water: turning('fire', 'water')
};
