import { idFrom, type Modifier, type Spell, type TimeUnit } from '../../engine';

export const SORCERY = 'sorcery';

/** A spell's level on the list is its price in power. */
function spell(name: string, power: number, range: string, text: string, more: Partial<Spell> = {}): Spell {
  return { id: idFrom(name), name, levels: { [SORCERY]: power }, range, text, ...more };
}

function lasts(amount: number, unit: TimeUnit, ...modifiers: Modifier[]): Partial<Spell> {
  return {
    duration: `${amount} ${amount === 1 ? unit.slice(0, -1) : unit}`,
    lasts: { amount: String(amount), unit },
    ...(modifiers.length > 0 && { modifiers })
  };
}

function rolls(formula: string, of: string): Partial<Spell> {
  return { dice: { formula, of } };
}

export const spells: Spell[] = [
  spell(
    'Corpse Candle',
    1,
    'Self',
    'A cold green flame follows at your shoulder, as bright as a torch. It leans towards the unburied dead.',
    lasts(6, 'turns')
  ),
  spell(
    'Whetted Word',
    1,
    'Touch',
    'You whisper an insult to a blade, and it takes offence: +2 damage in melee.',
    { ...lasts(10, 'rounds', { to: 'damage', value: 2, when: ['melee'] }), weapon: {} }
  ),
  spell(
    'Borrowed Voice',
    1,
    '100 feet',
    'Your words come from any mouth in sight, be it a statue’s, a dog’s or a king’s.',
    lasts(1, 'turns')
  ),
  spell(
    'Smell of Sorcery',
    1,
    '30 feet',
    'Enchantments reek of hot tin, demons of wet ash. You can follow either to its source.',
    lasts(1, 'turns')
  ),
  spell(
    'Moth’s Tread',
    1,
    'Touch',
    'Footfalls make no sound and leave no print: +30 Stealth.',
    lasts(2, 'turns', { to: 'skill.stealth', value: 30 })
  ),
  spell(
    'Spider Stitch',
    2,
    'Touch',
    'Small grey spiders pour from your sleeve and sew a wound shut. Once for each wound.',
    rolls('1d6', 'healing')
  ),
  spell(
    'Spit Cinders',
    2,
    '30 feet',
    'You cough up a live coal, very fast. It lights what will burn. Armour counts.',
    rolls('1d8', 'fire damage')
  ),
  spell(
    'Skin of Bronze',
    2,
    'Touch',
    'Flesh turns green-gold and rings when struck: +3 armour.',
    lasts(10, 'rounds', { to: 'armour', value: 3 })
  ),
  spell(
    'Bull’s Blood',
    2,
    'Touch',
    'Neck and shoulders swell, and red things become annoying: +6 Strength.',
    lasts(1, 'turns', { to: 'str', value: 6 })
  ),
  spell(
    'Gecko’s Bargain',
    2,
    'Touch',
    'Palms and soles cling to anything dry: +50 Climb. Afterwards you crave flies.',
    lasts(1, 'turns', { to: 'skill.climb', value: 50 })
  ),
  spell(
    'Remind the Lock',
    2,
    'Touch',
    'A lock, knot or bar recalls being open. Set your POW against its quality.'
  ),
  spell(
    'Leaden Eyelids',
    2,
    '60 feet',
    'POW against POW: one creature sleeps where it stands, until it is hurt or shaken.',
    lasts(3, 'turns')
  ),
  spell(
    'Drowned Man’s Breath',
    2,
    'Touch',
    'You breathe the air that the drowned had no time to use, and hear their last thoughts.',
    lasts(1, 'hours')
  ),
  spell(
    'Honeyed Tongue',
    2,
    'Self',
    'Bees seem to hum behind your words: +25 Fast Talk and Oratory.',
    lasts(1, 'turns', { to: 'skill.fast-talk', value: 25 }, { to: 'skill.oratory', value: 25 })
  ),
  spell(
    'Unravel',
    3,
    '60 feet',
    'You find the loose end of a spell, and pull. Set your POW against its caster’s.'
  ),
  spell(
    'Crow’s Errand',
    3,
    'A mile',
    'One of your eyes flies off as a crow, and you see what it sees. Do not let it be shot.',
    lasts(3, 'turns')
  ),
  spell('Ask the Skull', 3, 'Touch', 'A skull answers three questions, truthfully and with very bad grace.'),
  spell(
    'Face of the Pit',
    3,
    '30 feet',
    'For a moment you show what waits below. POW against POW: each who sees it flees.',
    lasts(5, 'rounds')
  ),
  spell(
    'Beneath Notice',
    4,
    'Self',
    'Eyes slide off you until you strike, speak or cast: +60 Hide.',
    lasts(2, 'turns', { to: 'skill.hide', value: 60 })
  ),
  spell(
    'Wall of Wasps',
    4,
    '60 feet',
    'A droning curtain, thirty feet long. It stings whatever passes, armour or none.',
    { ...lasts(10, 'rounds'), ...rolls('1d6', 'damage to each who passes') }
  ),
  spell(
    'Fist Round the Heart',
    5,
    '30 feet',
    'You close your hand. POW against CON: the victim takes the damage past armour.',
    rolls('3d6', 'damage')
  ),
  spell(
    'The Short Way',
    6,
    'Self',
    'Step into one shadow, and out of any other in sight. Something in between is learning your face.'
  )
];
