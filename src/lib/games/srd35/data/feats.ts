import { shieldOf } from '../../../engine/sheet/gear';
import type { Sheet } from '../../../engine/sheet/sheet';
import type { LazyModifier } from '../../../engine/sheet/stat';
import { idOf } from './ids';

export interface Feat {
  id: string;
  name: string;
  text: string;
  /** What it is taken for. A modifier then touches only that weapon or skill. */
  chooses?: 'weapon' | 'skill' | 'school';
  /** The spell levels that a metamagic feat adds to the slot. */
  raises?: number;
  modifiers: LazyModifier[];
}

function feat(name: string, text: string, ...modifiers: LazyModifier[]): Feat {
  return { id: idOf(name), name, text, modifiers };
}

function forOne(chooses: Feat['chooses'], name: string, text: string, ...modifiers: LazyModifier[]): Feat {
  return { ...feat(name, text, ...modifiers), chooses };
}

function knack(name: string, ...skills: [string, string]): Feat {
  return feat(
    name,
    `+2 to ${skills.join(' and ')}.`,
    ...skills.map((skill) => ({ to: `skill.${idOf(skill)}`, value: 2 }))
  );
}

/** `roll` is what the manoeuvre is rolled with: an attack, or a Strength check. */
function manoeuvre(name: string, verb: string, roll: string): Feat {
  return feat(name, `+4 to ${verb}, and it provokes no attack.`, {
    to: roll,
    value: 4,
    unless: ['ranged'],
    situation: `to ${verb}`
  });
}

function crafts(name: string, what: string): Feat {
  return feat(name, `Spend gold, XP and days to make ${what}.`);
}

function metamagic(name: string, effect: string, levels: number): Feat {
  return { ...feat(`${name} Spell`, `${effect}, from a slot ${levels} higher.`), raises: levels };
}

function finesse(sheet: Sheet): number {
  const shield = shieldOf(sheet.gear)?.figures?.['check-penalty'] ?? 0;
  return Math.max(0, sheet.value('dex.mod') + shield - sheet.value('str.mod'));
}

const SCHOOL_DC = { to: 'spell-dc', value: 1, situation: 'for that school' };

export const feats: Feat[] = [
  knack('Acrobatic', 'Jump', 'Tumble'),
  knack('Agile', 'Balance', 'Escape Artist'),
  knack('Alertness', 'Listen', 'Spot'),
  knack('Animal Affinity', 'Handle Animal', 'Ride'),
  knack('Athletic', 'Climb', 'Swim'),
  knack('Deceitful', 'Disguise', 'Forgery'),
  knack('Deft Hands', 'Sleight of Hand', 'Use Rope'),
  knack('Diligent', 'Appraise', 'Decipher Script'),
  knack('Investigator', 'Gather Information', 'Search'),
  knack('Magical Aptitude', 'Spellcraft', 'Use Magic Device'),
  knack('Negotiator', 'Diplomacy', 'Sense Motive'),
  knack('Nimble Fingers', 'Disable Device', 'Open Lock'),
  knack('Persuasive', 'Bluff', 'Intimidate'),
  knack('Self-Sufficient', 'Heal', 'Survival'),
  knack('Stealthy', 'Hide', 'Move Silently'),
  forOne('skill', 'Skill Focus', '+3 to one skill.', { to: 'skills', value: 3 }),

  feat('Great Fortitude', '+2 on Fortitude saves.', { to: 'save.fortitude', value: 2 }),
  feat('Lightning Reflexes', '+2 on Reflex saves.', { to: 'save.reflex', value: 2 }),
  feat('Iron Will', '+2 on Will saves.', { to: 'save.will', value: 2 }),
  feat('Improved Initiative', '+4 to initiative.', { to: 'initiative', value: 4 }),
  feat('Toughness', '3 more hit points, and 1 more for each hit die.', {
    to: 'hp.max',
    value: (sheet) => 3 + sheet.character.levels.length
  }),
  feat(
    'Endurance',
    '+4 to keep going through hardship.',
    ...['save.fortitude', 'check.con', 'skill.swim'].map((to) => ({ to, value: 4, situation: 'to endure' }))
  ),
  feat('Diehard', 'Below 0 hit points you are stable, and disabled but awake.'),
  feat('Run', 'Run at five times your speed.', { to: 'skill.jump', value: 4, situation: 'with a run-up' }),
  feat('Track', 'Follow a trail with Survival.'),
  feat('Leadership', 'A cohort and followers join you.'),

  ...['Light', 'Medium', 'Heavy'].map((kind) =>
    feat(`${kind} Armour Proficiency`, 'Its check penalty spares your attacks.')
  ),
  ...['Shield', 'Tower Shield'].map((kind) =>
    feat(`${kind} Proficiency`, 'Its check penalty spares your attacks.')
  ),
  feat('Simple Weapon Proficiency', 'No −4 with simple weapons.'),
  forOne('weapon', 'Martial Weapon Proficiency', 'No −4 with one martial weapon.'),
  forOne('weapon', 'Exotic Weapon Proficiency', 'No −4 with one exotic weapon.'),
  forOne('weapon', 'Weapon Focus', '+1 to hit with one weapon.', { to: 'attack', value: 1 }),
  forOne('weapon', 'Greater Weapon Focus', 'Another +1 to hit with one weapon.', { to: 'attack', value: 1 }),
  forOne('weapon', 'Weapon Specialization', '+2 damage with one weapon.', { to: 'damage', value: 2 }),
  forOne('weapon', 'Greater Weapon Specialization', 'Another +2 damage with one weapon.', {
    to: 'damage',
    value: 2
  }),
  forOne('weapon', 'Improved Critical', 'One weapon threatens twice as often.', {
    to: 'threat-range',
    type: 'keen',
    value: 2,
    op: 'times'
  }),
  feat(
    'Weapon Finesse',
    'Light weapons and rapiers hit with Dexterity less a shield’s check penalty, if that beats Strength.',
    {
      to: 'attack',
      value: finesse,
      when: ['melee', 'finesse']
    }
  ),

  feat('Power Attack', 'Trade melee attack for damage, up to your base attack bonus; double with two hands.'),
  feat('Cleave', 'Once a round, felling a foe gives a free attack.'),
  feat('Great Cleave', 'Cleave as often as foes fall.'),
  feat('Combat Expertise', 'Trade up to 5 melee attack for AC.'),
  feat('Combat Reflexes', 'One more attack of opportunity per point of Dexterity bonus.'),
  feat('Blind-Fight', 'Roll a melee miss chance twice.'),
  feat('Quick Draw', 'Draw a weapon as a free action.'),
  feat('Goad', 'A taunt makes one foe attack only you; Will resists.'),
  feat('Dodge', '+1 AC against one foe of your choice.', {
    to: 'ac',
    value: 1,
    type: 'dodge',
    situation: 'against your chosen foe'
  }),
  feat('Mobility', '+4 AC against attacks provoked by moving.', {
    to: 'ac',
    value: 4,
    type: 'dodge',
    situation: 'while moving'
  }),
  feat('Spring Attack', 'Move before and after a melee attack.'),
  feat('Whirlwind Attack', 'One attack on every foe in reach.'),
  manoeuvre('Improved Bull Rush', 'shove', 'check.str'),
  manoeuvre('Improved Disarm', 'disarm', 'attack'),
  manoeuvre('Improved Sunder', 'sunder', 'attack'),
  manoeuvre('Improved Trip', 'trip', 'check.str'),
  feat('Improved Grapple', '+4 to grapple, and it provokes no attack.', { to: 'grapple', value: 4 }),
  feat('Improved Overrun', '+4 to knock down, and the foe cannot step aside.', {
    to: 'check.str',
    value: 4,
    situation: 'to overrun'
  }),
  feat('Improved Feint', 'Feint as a move action.'),
  feat('Improved Shield Bash', 'A bash does not cost the shield’s AC.'),
  feat('Improved Unarmed Strike', 'Bare hands count as a weapon.'),
  feat('Stunning Fist', 'A punch stuns for a round; Fortitude resists.'),
  feat('Deflect Arrows', 'Knock one missile a round aside.'),
  feat('Snatch Arrows', 'Catch the missile that you deflect.'),
  feat('Two-Weapon Fighting', 'Two weapons are at −4 each, or −2 if the second is light.'),
  feat('Improved Two-Weapon Fighting', 'A second off-hand attack, at −5.'),
  feat('Greater Two-Weapon Fighting', 'A third off-hand attack, at −10.'),
  feat('Two-Weapon Defence', '+1 AC with two weapons.', {
    to: 'ac',
    value: 1,
    type: 'shield',
    when: ['two-weapons']
  }),

  feat(
    'Point Blank Shot',
    '+1 to hit and damage within 30 ft.',
    ...['attack', 'damage'].map((to) => ({ to, value: 1, unless: ['melee'], situation: 'within 30 ft.' }))
  ),
  feat('Precise Shot', 'No −4 for shooting into a melee.'),
  feat('Improved Precise Shot', 'Only total cover stops your shots.'),
  feat('Far Shot', 'Half as much range again, and double for a throw.'),
  feat('Rapid Shot', 'One more shot in a full attack, all at −2.'),
  feat('Manyshot', 'Loose two arrows with one roll, at −4.'),
  feat('Rapid Reload', 'One kind of crossbow loads a step faster.'),
  feat('Shot on the Run', 'Move before and after a shot.'),
  feat('Mounted Combat', 'Once a round, a Ride check turns a blow from your mount.'),
  feat('Mounted Archery', 'Half the penalty for shooting from the saddle.'),
  feat('Ride-by Attack', 'Ride on after a mounted charge.'),
  feat('Spirited Charge', 'A mounted charge deals double, or triple with a lance.'),
  feat('Trample', 'Your mount rides foes down.'),

  feat('Combat Casting', '+4 to Concentration in a fight.', {
    to: 'skill.concentration',
    value: 4,
    situation: 'casting defensively'
  }),
  forOne('school', 'Spell Focus', '+1 to the DCs of one school.', SCHOOL_DC),
  forOne('school', 'Greater Spell Focus', 'Another +1 to the DCs of one school.', SCHOOL_DC),
  feat('Spell Penetration', '+2 against spell resistance.', { to: 'caster-check', value: 2 }),
  feat('Greater Spell Penetration', 'Another +2 against spell resistance.', { to: 'caster-check', value: 2 }),
  feat('Augment Summoning', 'What you summon has +4 Strength and Constitution.'),
  feat('Eschew Materials', 'Cast without cheap components.'),
  feat('Improved Counterspell', 'Counter with any higher spell of the same school.'),
  feat('Improved Familiar', 'A stranger, stronger familiar.'),
  feat('Natural Spell', 'Cast while in wild shape.'),
  feat('Spell Mastery', 'Prepare a few spells without your book.'),
  feat('Extra Turning', 'Turn undead four more times a day.', { to: 'uses.turn-undead.max', value: 4 }),
  feat('Improved Turning', 'Turn undead as if one level higher.'),
  metamagic('Empower', 'Half as much again from the dice', 2),
  metamagic('Enlarge', 'Twice the range', 1),
  metamagic('Extend', 'Twice as long', 1),
  metamagic('Maximize', 'Every die shows its best', 3),
  metamagic('Quicken', 'Cast in an instant', 4),
  metamagic('Silent', 'Cast with no words', 1),
  metamagic('Still', 'Cast with no gestures', 1),
  metamagic('Widen', 'Twice the area', 3),
  feat('Heighten Spell', 'A spell counts as the level of the slot that it uses.'),
  crafts('Brew Potion', 'potions'),
  crafts('Craft Magic Arms and Armour', 'magic weapons and armour'),
  crafts('Craft Rod', 'rods'),
  crafts('Craft Staff', 'staves'),
  crafts('Craft Wand', 'wands'),
  crafts('Craft Wondrous Item', 'wonders'),
  crafts('Forge Ring', 'rings'),
  crafts('Scribe Scroll', 'scrolls')
];
