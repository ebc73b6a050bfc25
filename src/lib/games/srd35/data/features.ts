import type { Feature } from '../../../engine/content';
import type { Modifier } from '../../../engine/modifier';

/** A feature that grows is listed once, at its first level. In formulas, `level.monk` is a class level. */

function at(level: number, name: string, text: string, more: Partial<Feature> = {}): Feature {
  return { level, name, text, ...more };
}

function gives(...modifiers: Modifier[]): Partial<Feature> {
  return { modifiers };
}

function bonusFeats(count: string): Partial<Feature> {
  return gives({ to: 'feats', value: count });
}

function trapSense(owner: string): Feature {
  const sense = { value: `level.${owner} / 3`, situation: 'against traps' };
  const modifiers = gives({ to: 'save.reflex', ...sense }, { to: 'ac', ...sense });
  return at(3, 'Trap sense', '+1 AC and Reflex against traps for every three levels.', modifiers);
}

const evasion = (level: number): Feature => at(level, 'Evasion', 'A Reflex save for half damage means none.');
const uncannyDodge = (level: number): Feature =>
  at(level, 'Uncanny dodge', 'Keeps Dexterity to AC when flat-footed.');
const unflankable = (level: number): Feature =>
  at(level, 'Improved uncanny dodge', 'Cannot be flanked, except by a rogue four levels higher.');
const familiar = (level: number): Feature => at(level, 'Familiar', 'A small magical beast serves you.');
const companion = (level: number): Feature => at(level, 'Animal companion', 'A loyal beast grows with you.');
const woodlandStride = (level: number): Feature =>
  at(level, 'Woodland stride', 'Undergrowth does not slow you.');
const timelessBody = (level: number): Feature => at(level, 'Timeless body', 'Age no longer weakens you.');
const wildEmpathy = at(1, 'Wild empathy', 'Sway a beast with d20 + class level + Charisma.');
const turnUndead = (level: number): Feature =>
  at(level, 'Turn undead', 'Drive off or command the undead.', { uses: '3 + cha.mod' });

export const features: Record<string, Feature[]> = {
  barbarian: [
    at(1, 'Fast movement', '+10 ft. unless in heavy armour or under a heavy load.'),
    at(1, 'Illiteracy', 'Reading costs 2 skill points.'),
    at(1, 'Rage', '+4 Strength and Constitution, +2 Will, −2 AC, for a rage point a round; then fatigue.'),
    uncannyDodge(2),
    trapSense('barbarian'),
    unflankable(5),
    at(
      7,
      'Damage reduction',
      'Weapons deal 1 less, and 1 less again every three levels.',
      gives({ to: 'damage-reduction', value: '(level.barbarian - 4) / 3' })
    ),
    at(11, 'Greater rage', 'Rage gives +6, and +3 Will.'),
    at(14, 'Indomitable will', '+4 Will against enchantment while raging.'),
    at(17, 'Tireless rage', 'No fatigue after a rage.'),
    at(20, 'Mighty rage', 'Rage gives +8, and +4 Will.')
  ],
  bard: [
    at(1, 'Bardic music', 'Countersong, fascinate or inspire courage.', { uses: 'level.bard' }),
    at(1, 'Bardic knowledge', 'Recall lore with d20 + class level + Intelligence.'),
    at(
      1,
      'Inspire courage',
      'Allies get +1 to hit, to damage and against fear; more at levels 8, 14 and 20.'
    ),
    at(3, 'Inspire competence', 'An ally gets +2 on one skill.'),
    at(6, 'Suggestion', 'Plant an idea in one whom you have fascinated.'),
    at(9, 'Inspire greatness', 'An ally gains two hit dice, +2 to hit and +1 Fortitude.'),
    at(12, 'Song of freedom', 'A minute of music breaks an enchantment.'),
    at(15, 'Inspire heroics', 'An ally gets +4 AC and saves.'),
    at(18, 'Mass suggestion', 'Plant an idea in all whom you have fascinated.')
  ],
  cleric: [turnUndead(1), at(1, 'Domains', 'Two domains give one more slot at each spell level.')],
  druid: [
    companion(1),
    at(
      1,
      'Nature sense',
      '+2 to Survival and Knowledge (nature).',
      gives({ to: 'skill.survival', value: 2 }, { to: 'skill.knowledge-nature', value: 2 })
    ),
    wildEmpathy,
    woodlandStride(2),
    at(3, 'Trackless step', 'You leave no trail in the wild.'),
    at(
      4,
      'Resist nature’s lure',
      '+4 against fey magic.',
      gives({ to: 'saves', value: 4, situation: 'against the fey' })
    ),
    // One use at level 5, two at 6, three at 7, then one more at 10, 14 and 18.
    at(5, 'Wild shape', 'Become a beast; Large from level 8, Tiny from 11, a plant from 12, Huge from 15.', {
      uses: 'min(level.druid - 4, 2 + (level.druid - 2) / 4)'
    }),
    at(9, 'Venom immunity', 'No poison harms you.'),
    at(13, 'A thousand faces', 'Change your looks at will.'),
    timelessBody(15),
    at(16, 'Elemental shape', 'Become an elemental; a Huge one at level 20.', {
      uses: '(level.druid - 14) / 2'
    })
  ],
  fighter: [
    at(
      1,
      'Fighter feats',
      'A combat feat at level 1 and each even level.',
      bonusFeats('1 + level.fighter / 2')
    )
  ],
  monk: [
    at(
      1,
      'Monk feats',
      'A feat at levels 1, 2 and 6.',
      bonusFeats('min(level.monk, 2) + min(level.monk / 6, 1)')
    ),
    at(1, 'Unarmoured defence', 'With no armour or load, add Wisdom to AC, and 1 per five levels.'),
    at(
      1,
      'Flurry of blows',
      'One more attack in a full attack: all at −2, at −1 from level 5, at no cost from 9.'
    ),
    at(1, 'Unarmed strike', 'Bare hands deal d6, and more every four levels.'),
    evasion(2),
    at(
      3,
      'Still mind',
      '+2 against enchantment.',
      gives({ to: 'saves', value: 2, situation: 'against enchantment' })
    ),
    at(3, 'Fleet foot', 'With no armour or load, +10 ft. per three levels.'),
    at(4, 'Ki strike', 'Your fists count as magic; lawful from level 10, adamantine from 16.'),
    at(4, 'Slow fall', 'Beside a wall, ignore 10 ft. of a fall per two levels, and all of it at level 20.'),
    at(5, 'Purity of body', 'No natural disease harms you.'),
    at(7, 'Wholeness of body', 'Heal yourself by this many hit points a day.', { uses: '2 * level.monk' }),
    at(9, 'Improved evasion', 'Even a failed Reflex save halves the damage.'),
    at(11, 'Diamond body', 'No poison harms you.'),
    at(11, 'Greater flurry', 'A flurry has two more attacks.'),
    at(12, 'Abundant step', 'Step through space to a spot in long range.', { uses: '1' }),
    at(13, 'Diamond soul', 'Spell resistance of 10 + class level.'),
    at(15, 'Quivering palm', 'Once a week, a blow that can kill days later.'),
    timelessBody(17),
    at(17, 'Tongue of the sun and moon', 'Speak with anything alive.'),
    at(19, 'Empty body', 'Be ethereal for this many rounds a day.', { uses: 'level.monk' }),
    at(
      20,
      'Perfect self',
      'You are an outsider, and mundane weapons deal 10 less.',
      gives({ to: 'damage-reduction', value: 10 })
    )
  ],
  paladin: [
    at(1, 'Aura of good', 'Your goodness shows to magic.'),
    at(1, 'Detect evil', 'At will, as the spell.'),
    at(1, 'Smite evil', 'One melee attack adds Charisma to hit, and class level to damage.', {
      uses: '1 + level.paladin / 5'
    }),
    at(2, 'Divine grace', 'Add Charisma to saves.', gives({ to: 'saves', value: 'max(cha.mod, 0)' })),
    at(2, 'Lay on hands', 'Heal this many hit points a day by touch.', { uses: 'level.paladin * cha.mod' }),
    at(3, 'Aura of courage', 'You feel no fear, and allies within 10 ft. get +4 against it.'),
    at(3, 'Divine health', 'No disease harms you.'),
    turnUndead(4),
    at(5, 'Special mount', 'Call a holy steed.', { uses: '1' }),
    at(6, 'Remove disease', 'Once a week, and once more per three levels after this.')
  ],
  ranger: [
    at(
      1,
      'Favoured enemy',
      '+2 to damage and to hunt one kind of foe. Every fifth level adds a kind, and +2 against one.',
      gives(
        ...[
          'damage',
          'skill.bluff',
          'skill.listen',
          'skill.sense-motive',
          'skill.spot',
          'skill.survival'
        ].map((to) => ({ to, value: 2, situation: 'against a favoured enemy' }))
      )
    ),
    at(1, 'Track', 'Follow a trail with Survival.'),
    wildEmpathy,
    at(
      2,
      'Combat style',
      'An archery or two-weapon feat, and another at levels 6 and 11.',
      bonusFeats('min(3, 1 + (level.ranger - 1) / 5)')
    ),
    at(
      3,
      'Endurance',
      '+4 to keep going.',
      gives({ to: 'save.fortitude', value: 4, situation: 'to endure' })
    ),
    companion(4),
    woodlandStride(7),
    at(8, 'Swift tracker', 'Track at full speed.'),
    evasion(9),
    at(13, 'Camouflage', 'Hide in any wild place, with no cover.'),
    at(17, 'Hide in plain sight', 'Hide in the wild even while watched.')
  ],
  rogue: [
    at(1, 'Sneak attack', 'A d6 more at each odd level, against a flanked or unready foe.'),
    at(1, 'Trapfinding', 'Find and disarm even magical traps.'),
    evasion(2),
    trapSense('rogue'),
    uncannyDodge(4),
    unflankable(8),
    at(
      10,
      'Special ability',
      'A rogue’s trick or a feat, and another every three levels.',
      bonusFeats('(level.rogue - 7) / 3')
    )
  ],
  sorcerer: [familiar(1)],
  wizard: [
    familiar(1),
    at(1, 'Scribe Scroll', 'Write spells that you know onto scrolls.'),
    at(5, 'Wizard feats', 'A metamagic or crafting feat every five levels.', bonusFeats('level.wizard / 5'))
  ],
  adept: [familiar(2)],
  swashbuckler: [
    at(
      5,
      'Silver tongue',
      '+1 to Bluff, feints and seduction for every five levels.',
      gives({ to: 'skill.bluff', value: 'level.swashbuckler / 5' })
    )
  ]
};
