import type { CharacterClass, ListSetting, NumberSetting, Settings } from '../../engine';

const TOP_LEVEL = 20;
const LEVELS = Array.from({ length: TOP_LEVEL }, (_, index) => index + 1);

function number(id: string, name: string, initial: number, min = 0): NumberSetting {
  return { kind: 'number', id: `lotfp.${id}`, name, initial, min, max: TOP_LEVEL };
}

function levels(id: string, name: string, initial: number[]): ListSetting {
  return { kind: 'list', id: `lotfp.${id}`, name, initial, min: 1, max: TOP_LEVEL };
}

const topAttack = number('top-attack', 'Highest attack bonus of a Fighter', TOP_LEVEL);
const specialistPace = number('specialist-attack', 'Levels per point of a Specialist’s attack bonus', 3, 1);
const magePace = number('mage-attack', 'Levels per point of a Mage’s attack bonus', 4, 1);
const fighterDamage = levels('fighter-damage', 'Levels at which a Fighter gains +1 damage', [4, 8, 12]);
const saveStep = number('save-step', 'How far saves drop each time', 2);
const fighterSaves = levels('fighter-saves', 'Levels at which a Fighter’s saves drop', [4, 7, 10, 13]);
const specialistSaves = levels(
  'specialist-saves',
  'Levels at which a Specialist’s saves drop',
  [5, 9, 13, 17]
);
const mageSaves = levels('mage-saves', 'Levels at which a Mage’s saves drop', [6, 11, 16, 19]);

export const classSettings = [
  topAttack,
  specialistPace,
  magePace,
  fighterDamage,
  saveStep,
  fighterSaves,
  specialistSaves,
  mageSaves
];

export const saves = [
  { id: 'doom', name: 'Doom', hint: 'Poison, death magic and turning to stone.' },
  { id: 'mobility', name: 'Mobility', hint: 'Whatever holds, trips or paralyses.' },
  { id: 'area', name: 'Area', hint: 'Breath, blasts and falling roofs.' },
  { id: 'device', name: 'Device', hint: 'Wands, rods and enchanted traps.' },
  { id: 'magic', name: 'Magic', hint: 'Spells.' }
];

/** The need doubles up to level 9, and then grows by half of level 9's each time. */
function xpTable(second: number): number[] {
  return LEVELS.map((level) => {
    if (level === 1) return 0;
    return level <= 9 ? second * 2 ** (level - 2) : second * 64 * (level - 7);
  });
}

function saveTable(first: number[], dropsAt: number[], step: number): Record<string, number[]> {
  const atLevel = (start: number, level: number): number =>
    Math.max(2, start - step * dropsAt.filter((at) => at <= level).length);
  return Object.fromEntries(
    saves.map(({ id }, index) => [id, LEVELS.map((level) => atLevel(first[index] ?? 14, level))])
  );
}

export function classes(setting: Settings): CharacterClass[] {
  const step = setting(saveStep);
  return [
    {
      id: 'fighter',
      name: 'Fighter',
      text: 'Hits most often and hardest. d8 hit die.',
      hitDie: 8,
      xp: xpTable(2000),
      attack: LEVELS.map((level) => Math.min(level, setting(topAttack))),
      saves: saveTable([12, 14, 14, 14, 16], setting(fighterSaves), step),
      prime: ['str'],
      features: [
        {
          name: 'Fighter’s arm',
          text: 'Strength adds to melee damage, and Dexterity to missile damage.',
          modifiers: [
            { to: 'damage', value: 'str.mod', when: ['melee'] },
            { to: 'damage', value: 'dex.mod', when: ['ranged'] }
          ]
        },
        ...setting(fighterDamage).map((level) => ({
          name: `Fighter’s damage, level ${level}`,
          text: '+1 damage.',
          level,
          modifiers: [{ to: 'damage', value: 1 }]
        }))
      ]
    },
    {
      id: 'specialist',
      name: 'Specialist',
      text: 'The most skill points and the best saves. d6 hit die.',
      hitDie: 6,
      xp: xpTable(1500),
      attack: LEVELS.map((level) => Math.floor(level / setting(specialistPace))),
      saves: saveTable([14, 12, 12, 12, 14], setting(specialistSaves), step),
      prime: ['dex'],
      skillPoints: 2
    },
    {
      id: 'mage',
      name: 'Mage',
      text: 'Casts every spell there is, priestly or arcane. d4 hit die.',
      hitDie: 4,
      xp: xpTable(2250),
      attack: LEVELS.map((level) => Math.floor(level / setting(magePace))),
      saves: saveTable([14, 16, 12, 14, 12], setting(mageSaves), step),
      prime: ['int'],
      casting: { kind: 'arcane', list: 'mage', knows: 'book' }
    }
  ];
}
