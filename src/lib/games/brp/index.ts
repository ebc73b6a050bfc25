import {
  armourOf,
  armourValue,
  consult,
  extraArmourOf,
  tagged,
  offerHealing,
  type Facts,
  type Game,
  type Play,
  type Score,
  type SheetModifier,
  type StatDefinition,
  type Test
} from '../../engine';
import { speed } from '../common/d20';
import { retainers } from '../common/retainers';
import { fixedSteps, stageDefaults } from '../common/stages';
import { arms, SILVER } from './arms';
import { creation, purseFactor } from './creation';
import { attacks, foes, fumbles, mightStat, parry, specials } from './fighting';
import { gear } from './gear';
import { applyDifficulty, difficultyOptions, grade, gradeOf, gradeTable } from './grades';
import { health, woundsAndDeath } from './health';
import { COINS_PER_ENC, load } from './load';
import { skills, skillStat } from './skills';

const abilities: Score[] = [
  { id: 'str', name: 'Strength', short: 'STR' },
  { id: 'con', name: 'Constitution', short: 'CON' },
  { id: 'siz', name: 'Size', short: 'SIZ' },
  { id: 'int', name: 'Intelligence', short: 'INT' },
  { id: 'pow', name: 'Power', short: 'POW' },
  { id: 'dex', name: 'Dexterity', short: 'DEX' },
  { id: 'cha', name: 'Charisma', short: 'CHA' }
];

function stats(facts: Facts): StatDefinition[] {
  return [
    {
      id: 'armour',
      name: 'Armour',
      text: 'Comes off each blow.',
      base: 0,
      source: 'Skin',
      min: 0,
      section: 'Vitals'
    },
    ...[...facts.rulebook.skills.values()].map((skill) => skillStat(skill, facts)),
    speed(30, 'On foot'),
    {
      id: 'initiative',
      name: 'Initiative',
      text: 'The highest acts first.',
      base: (sheet) => sheet.value('dex'),
      source: 'Dexterity',
      section: 'Movement'
    },
    mightStat
  ];
}

function modifiers({ gear }: Facts): SheetModifier[] {
  return [armourOf(gear), ...extraArmourOf(gear)].flatMap((item) =>
    item?.armour ? [{ to: 'armour', value: armourValue(item), source: item.name }] : []
  );
}

function bindWound(play: Play, { id, passed }: Test): void {
  if (id !== 'skill.first-aid' || !passed) return;
  const amount = play.die(3, 'First Aid');
  play.say(`It heals ${amount}`, { badge: `+${amount}`, tone: 'good' });
  offerHealing(play, amount);
}

const brp: Game = {
  id: 'brp',
  name: 'Percentile',
  text: `There are no levels. Roll 3d6 for Strength, Constitution, Power, Dexterity and Charisma, and 2d6 + 6 for Size and Intelligence.

Every deed is a skill: d100 at or under its rating. A fifth of the rating is a special, and a twentieth a critical. 96 or more always fails, and the very worst rolls are fumbles. An easy task doubles the rating, and a difficult one halves it.

Attack with a weapon’s skill. The foe may parry with a weapon or a shield, and a parry stops the blow. Strength + Size gives a damage bonus in melee.

Nobody rolls a characteristic: there is no Idea, Luck, Dodge or Persuasion roll.`,
  rulings: [
    'The choice of skills, the weapons, the armour and the prices are Tankard’s own.',
    'The highest Dexterity acts first. First Aid heals 1d3, once for each wound.'
  ],
  scores: abilities,
  round: 12,
  coins: [
    { id: 'gp', name: 'Gold', value: 20 * SILVER },
    { id: 'sp', name: 'Silver', value: SILVER },
    { id: 'cp', name: 'Copper', value: 1 }
  ],
  standardCoin: 'sp',
  weightUnit: 'ENC',
  coinsPerWeight: COINS_PER_ENC,
  attacksBySkill: true,
  spellLevelName: 'Power',
  itemTags: skills
    .filter((skill) => tagged(skill, 'weapon'))
    .map(({ id, name }) => ({ id: `skill:${id}`, name: `${name} skill` })),
  unarmed: '1d3',
  aliases: { wis: 'pow' },
  settings: [purseFactor],
  defaults: [...stageDefaults('brp', creation), retainers, ...health, woundsAndDeath, specials, load],
  skills,
  wares: [...arms, ...gear],
  tables: [gradeTable, fumbles],
  creation: fixedSteps(creation),
  stats,
  modifiers,
  attacks,
  title: (_, { race }) => race?.name ?? 'Adventurer',
  options: () => difficultyOptions,
  moves: { parry },
  foes: [foes],

  on: {
    rolling: { adjust: applyDifficulty },
    judged: { adjust: grade },
    tested: { apply: bindWound },
    attacked: {
      adjust: (_, strike) => void (strike.fumble = gradeOf(strike.test) === 'fumble'),
      aftermath(play, { fumble }) {
        if (fumble) consult(play, fumbles.id);
      }
    }
  }
};

export default brp;
