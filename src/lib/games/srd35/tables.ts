import { figure, signed, type ReferenceTable, type RollTable, type Table } from '../../engine';
import { bonusSpells } from './casters';
import { conditions } from './conditions';
import { heavyLoads } from './data/carrying';
import { classes, goodSave, poorSave, xp } from './data/classes';
import { feats } from './data/feats';
import { races } from './data/races';
import { skills } from './data/skills';
import { bardKnown, sorcererKnown, type Progression } from './data/slots';
import { BANDS, poundsIn } from './load';

const confusion: RollTable = {
  id: 'confusion',
  name: 'Confusion',
  note: 'Roll at the start of each turn.',
  die: '1d100',
  rows: [
    { min: 1, max: 10, text: 'Goes for the caster.' },
    { min: 11, max: 20, text: 'A clear head, for this turn.' },
    { min: 21, max: 50, text: 'Stands and babbles.' },
    { min: 51, max: 70, text: 'Runs from the caster.' },
    { min: 71, max: 100, text: 'Goes for whoever is nearest.' }
  ]
};

function reference(id: string, name: string, columns: string[], rows: (string | number)[][]): ReferenceTable {
  return { id: `srd35-${id}`, name, columns, cells: rows.map((row) => row.map(String)) };
}

function spellsKnown(name: string, known: Progression): ReferenceTable {
  const levels = (known.at(-1) ?? []).map((_, level) => level);
  const rows = known.map((row, index) => [index + 1, ...levels.map((level) => row[level] ?? '—')]);
  return reference(`${name}-known`, `Spells known by a ${name}`, ['Level', ...levels.map(String)], rows);
}

const SPELL_LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const MODIFIERS = [...SPELL_LEVELS, 10, 11, 12];

export const tables = (): Table[] => [
  confusion,
  reference(
    'levels',
    'What each level brings',
    ['Level', 'XP', 'Good save', 'Poor save', 'Most ranks', 'Gains'],
    xp.map((needed, index) => {
      const level = index + 1;
      const gains = [(level === 1 || level % 3 === 0) && 'A feat', level % 4 === 0 && '+1 to a score'].filter(
        Boolean
      );
      return [
        level,
        figure(needed),
        signed(goodSave[index] ?? 0),
        signed(poorSave[index] ?? 0),
        level + 3,
        gains.join(', ')
      ];
    })
  ),
  reference(
    'carrying',
    'Carrying capacity, in pounds',
    ['Strength', ...BANDS.map(({ name }) => name)],
    heavyLoads.map((most, index) => [index + 1, ...BANDS.map((band) => poundsIn(band, most))])
  ),
  reference(
    'bonus-spells',
    'Bonus spell slots',
    ['Score', ...SPELL_LEVELS.map(String)],
    MODIFIERS.map((modifier) => [
      `${10 + 2 * modifier}–${11 + 2 * modifier}`,
      ...SPELL_LEVELS.map((level) => bonusSpells(modifier, level) || '—')
    ])
  ),
  reference(
    'features',
    'Class features by level',
    ['Class', 'Level', 'Feature', 'Effect'],
    classes.flatMap((owner) =>
      (owner.features ?? []).map(({ level = 1, name, text = '' }) => [owner.name, level, name, text])
    )
  ),
  reference(
    'races',
    'Races',
    ['Race', 'Speed', 'Gifts', 'Features'],
    races.map(({ name, text = '', figures, features = [] }) => [
      name,
      `${figures?.speed} ft.`,
      text,
      features.map((each) => each.name).join(', ')
    ])
  ),
  reference(
    'conditions',
    'Conditions',
    ['Condition', 'Effect'],
    conditions.map(({ name, text = '' }) => [name, text])
  ),
  spellsKnown('bard', bardKnown),
  spellsKnown('sorcerer', sorcererKnown),
  reference(
    'skills',
    'Skills and their abilities',
    ['Skill', 'Ability', 'Untrained', 'Armour penalty'],
    skills.map(({ name, ability = '—', tags = [] }) => [
      name,
      ability.toUpperCase(),
      tags.includes('trained') ? 'No' : 'Yes',
      tags.includes('armour-twice') ? 'Double' : tags.includes('armour') ? 'Yes' : 'No'
    ])
  ),
  reference(
    'feats',
    'Feats',
    ['Feat', 'Effect'],
    feats.map(({ name, text }) => [name, text])
  )
];
