import type { Race } from '../../engine/content';
import * as feature from './classes/features';

/** A race’s figures are the classes open to it, each with its top level. */
export const races: Race[] = [
  {
    id: 'drow',
    name: 'Drow',
    scores: { con: -1, dex: 1 },
    requires: { int: 9 },
    features: [feature.infravision(90), feature.lightSensitivity, feature.ghoulProof],
    figures: {
      acrobat: 10,
      assassin: 10,
      cleric: 11,
      fighter: 7,
      knight: 9,
      'magic-user': 9,
      ranger: 9,
      thief: 11
    }
  },
  {
    id: 'duergar',
    name: 'Duergar',
    scores: { cha: -1, con: 1 },
    requires: { con: 9, int: 9 },
    features: [feature.infravision(90), feature.lightSensitivity],
    tags: ['no-large-weapons'],
    figures: { assassin: 9, cleric: 8, fighter: 9, thief: 9 }
  },
  {
    id: 'dwarf',
    name: 'Dwarf',
    scores: { cha: -1, con: 1 },
    requires: { con: 9 },
    features: [feature.infravision(60)],
    tags: ['no-large-weapons'],
    figures: { assassin: 9, cleric: 8, fighter: 10, thief: 9 }
  },
  {
    id: 'elf',
    name: 'Elf',
    scores: { con: -1, dex: 1 },
    requires: { int: 9 },
    features: [feature.infravision(60), feature.ghoulProof],
    figures: {
      acrobat: 10,
      assassin: 10,
      cleric: 7,
      druid: 8,
      fighter: 7,
      knight: 11,
      'magic-user': 11,
      ranger: 11,
      thief: 10
    }
  },
  {
    id: 'gnome',
    name: 'Gnome',
    requires: { con: 9, int: 9 },
    features: [feature.infravision(90), feature.smallTarget],
    tags: ['no-large-weapons'],
    figures: { assassin: 6, cleric: 7, fighter: 6, illusionist: 7, thief: 8 }
  },
  {
    id: 'half-elf',
    name: 'Half-elf',
    requires: { cha: 9, con: 9 },
    features: [feature.infravision(60)],
    figures: {
      acrobat: 12,
      assassin: 11,
      bard: 12,
      cleric: 5,
      druid: 12,
      fighter: 8,
      knight: 12,
      'magic-user': 8,
      paladin: 12,
      ranger: 8,
      thief: 12
    }
  },
  {
    id: 'halfling',
    name: 'Halfling',
    scores: { dex: 1, str: -1 },
    requires: { con: 9, dex: 9 },
    features: [feature.smallTarget, feature.keenAim, feature.quick],
    tags: ['no-large-weapons'],
    figures: { druid: 6, fighter: 6, thief: 8 }
  },
  {
    id: 'half-orc',
    name: 'Half-orc',
    scores: { cha: -2, con: 1, str: 1 },
    features: [feature.infravision(60)],
    figures: { acrobat: 8, assassin: 8, cleric: 4, fighter: 10, thief: 8 }
  },
  {
    id: 'svirfneblin',
    name: 'Svirfneblin',
    requires: { con: 9 },
    features: [
      feature.infravision(90),
      feature.smallTarget,
      feature.lightSensitivity,
      feature.illusionResistance
    ],
    tags: ['no-large-weapons'],
    figures: { assassin: 8, cleric: 7, fighter: 6, illusionist: 7, thief: 8 }
  }
];
