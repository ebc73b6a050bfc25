import { listed } from './ids';

/** What a feat requires. A feat that it names for a weapon or a school must be for the same one. */
export interface Requirements {
  scores?: Record<string, number>;
  feats?: string[];
  /** Base attack bonus. */
  attack?: number;
  /** In a class, or as a "caster" or a "character". */
  level?: [of: string, least: number];
  /** A skill with at least one rank. */
  skill?: string;
  feature?: string;
  /** With the chosen weapon, or with any crossbow. */
  proficient?: 'weapon' | 'crossbow';
}

function after(feats: string, more: Requirements = {}): Requirements {
  return { feats: listed(feats), ...more };
}

const STRONG = { scores: { str: 13 } };
const DEFT = { scores: { dex: 13 } };
const CLEVER = { scores: { int: 13 } };
const RIDER = { skill: 'ride' };
const caster = (least: number): Requirements => ({ level: ['caster', least] });
const fighter = (least: number): Requirements => ({ level: ['fighter', least], proficient: 'weapon' });

export const requirements: Record<string, Requirements> = {
  diehard: after('endurance'),
  leadership: { level: ['character', 6] },

  'medium-armour-proficiency': after('light-armour-proficiency'),
  'heavy-armour-proficiency': after('light-armour-proficiency, medium-armour-proficiency'),
  'tower-shield-proficiency': after('shield-proficiency'),
  'improved-shield-bash': after('shield-proficiency'),
  'exotic-weapon-proficiency': { attack: 1 },
  'weapon-focus': { attack: 1, proficient: 'weapon' },
  'weapon-specialization': after('weapon-focus', fighter(4)),
  'greater-weapon-focus': after('weapon-focus', fighter(8)),
  'greater-weapon-specialization': after(
    'weapon-focus, greater-weapon-focus, weapon-specialization',
    fighter(12)
  ),
  'improved-critical': { attack: 8, proficient: 'weapon' },
  'weapon-finesse': { attack: 1 },
  'quick-draw': { attack: 1 },
  goad: { attack: 1, scores: { cha: 13 } },

  'power-attack': STRONG,
  cleave: after('power-attack', STRONG),
  'great-cleave': after('power-attack, cleave', { ...STRONG, attack: 4 }),
  'improved-bull-rush': after('power-attack', STRONG),
  'improved-overrun': after('power-attack', STRONG),
  'improved-sunder': after('power-attack', STRONG),
  'combat-expertise': CLEVER,
  'improved-disarm': after('combat-expertise', CLEVER),
  'improved-feint': after('combat-expertise', CLEVER),
  'improved-trip': after('combat-expertise', CLEVER),
  dodge: DEFT,
  mobility: after('dodge', DEFT),
  'spring-attack': after('dodge, mobility', { ...DEFT, attack: 4 }),
  'whirlwind-attack': after('combat-expertise, dodge, mobility, spring-attack', {
    scores: { dex: 13, int: 13 },
    attack: 4
  }),
  'improved-grapple': after('improved-unarmed-strike', DEFT),
  'deflect-arrows': after('improved-unarmed-strike', DEFT),
  'snatch-arrows': after('improved-unarmed-strike, deflect-arrows', { scores: { dex: 15 } }),
  'stunning-fist': after('improved-unarmed-strike', { scores: { dex: 13, wis: 13 }, attack: 8 }),
  'two-weapon-fighting': { scores: { dex: 15 } },
  'two-weapon-defence': after('two-weapon-fighting', { scores: { dex: 15 } }),
  'improved-two-weapon-fighting': after('two-weapon-fighting', { scores: { dex: 17 }, attack: 6 }),
  'greater-two-weapon-fighting': after('two-weapon-fighting, improved-two-weapon-fighting', {
    scores: { dex: 19 },
    attack: 11
  }),

  'far-shot': after('point-blank-shot'),
  'precise-shot': after('point-blank-shot'),
  'improved-precise-shot': after('point-blank-shot, precise-shot', { scores: { dex: 19 }, attack: 11 }),
  'rapid-shot': after('point-blank-shot', DEFT),
  manyshot: after('point-blank-shot, rapid-shot', { scores: { dex: 17 }, attack: 6 }),
  'shot-on-the-run': after('dodge, mobility, point-blank-shot', { ...DEFT, attack: 4 }),
  'rapid-reload': { proficient: 'crossbow' },
  'mounted-combat': RIDER,
  'mounted-archery': after('mounted-combat', RIDER),
  'ride-by-attack': after('mounted-combat', RIDER),
  'spirited-charge': after('mounted-combat, ride-by-attack', RIDER),
  trample: after('mounted-combat', RIDER),

  'greater-spell-focus': after('spell-focus'),
  'greater-spell-penetration': after('spell-penetration'),
  'augment-summoning': after('spell-focus:Conjuration'),
  'improved-familiar': { feature: 'Familiar', ...caster(3) },
  'natural-spell': { feature: 'Wild shape', scores: { wis: 13 } },
  'spell-mastery': { level: ['wizard', 1] },
  'extra-turning': { feature: 'Turn undead' },
  'improved-turning': { feature: 'Turn undead' },
  'scribe-scroll': caster(1),
  'brew-potion': caster(3),
  'craft-wondrous-item': caster(3),
  'craft-magic-arms-and-armour': caster(5),
  'craft-wand': caster(5),
  'craft-rod': caster(9),
  'craft-staff': caster(12),
  'forge-ring': caster(12)
};

type ClassFeats = [owner: string, level: number, feats: string[]];

/** Feats that a class has as features. */
export const grantedFeats: ClassFeats[] = [
  ['monk', 1, ['improved-unarmed-strike']],
  ['ranger', 1, ['track']],
  ['ranger', 3, ['endurance']],
  ['wizard', 1, ['scribe-scroll']]
];

/** A class may take one feat of each row without what it requires. */
export const waivedFeats: ClassFeats[] = [
  ['monk', 1, listed('improved-grapple, stunning-fist')],
  ['monk', 2, listed('combat-reflexes, deflect-arrows')],
  ['monk', 6, listed('improved-disarm, improved-trip')],
  ['ranger', 2, listed('rapid-shot, two-weapon-fighting')],
  ['ranger', 6, listed('manyshot, improved-two-weapon-fighting')],
  ['ranger', 11, listed('improved-precise-shot, greater-two-weapon-fighting')]
];
