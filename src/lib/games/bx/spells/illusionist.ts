import type { Spell } from '../../../engine/content';
import * as common from './common';

export const illusionistSpells: Spell[] = [
  {
    id: 'auditory-illusion',
    name: 'Auditory Illusion',
    levels: { illusionist: 1 },
    text: 'Make any sound, as loud as four people per level.',
    range: '240 ft',
    duration: '3 turns',
    lasts: { amount: '3', unit: 'turns' }
  },
  {
    id: 'chromatic-orb',
    name: 'Chromatic Orb',
    levels: { illusionist: 1 },
    text: 'Throw a globe of light whose harm depends on its colour; higher levels unlock worse ones.',
    range: '60 ft',
    duration: 'instant'
  },
  {
    id: 'colour-spray',
    name: 'Colour Spray',
    levels: { illusionist: 1 },
    text: 'Clashing colours knock out or dazzle those in front of you.',
    range: '20 ft long cone, 20 ft wide at end',
    duration: 'instant',
    dice: { formula: '1d6', of: 'creatures' }
  },
  {
    id: 'dancing-lights',
    name: 'Dancing Lights',
    levels: { illusionist: 1 },
    text: 'Lights like lanterns, or a glowing figure, move as you will.',
    range: '40 ft + 10 ft/level',
    duration: '1 turn',
    lasts: { amount: '1', unit: 'turns' }
  },
  {
    id: 'detect-illusion',
    name: 'Detect Illusion',
    levels: { illusionist: 1 },
    text: 'See one illusion per level for what it is.',
    range: 'touch',
    duration: '3 turns',
    lasts: { amount: '3', unit: 'turns' }
  },
  {
    id: 'glamour',
    name: 'Glamour',
    levels: { illusionist: 1 },
    text: 'Look like another person of about your size.',
    range: 'self',
    duration: '2d6 rounds +2/level',
    lasts: { amount: '2d6 + 2 * caster.level', unit: 'rounds' }
  },
  {
    id: 'hypnotism',
    name: 'Hypnotism',
    levels: { illusionist: 1 },
    text: 'Those who fail a save against spells follow one short, reasonable request.',
    range: '30 ft',
    duration: '1 round +1/level',
    lasts: { amount: '1 + caster.level', unit: 'rounds' },
    dice: { formula: '1d6', of: 'creatures' }
  },
  common.light,
  common.phantasmalForce,
  common.readMagic,
  {
    id: 'spook',
    name: 'Spook',
    levels: { illusionist: 1 },
    text: 'One creature that fails a save sees a terror and runs until it succeeds at one.',
    range: '10 ft',
    duration: 'until broken'
  },
  {
    id: 'wall-of-fog',
    name: 'Wall of Fog',
    levels: { illusionist: 1 },
    text: 'A bank of fog, a 10-foot cube per level, blocks sight.',
    range: '60 ft',
    duration: '1 turn',
    lasts: { amount: '1', unit: 'turns' }
  },
  {
    id: 'blindness-deafness',
    name: 'Blindness / Deafness',
    levels: { illusionist: 2 },
    text: 'One creature that fails a save loses its sight or hearing.',
    range: '30 ft',
    duration: 'permanent'
  },
  {
    id: 'blur',
    name: 'Blur',
    levels: { illusionist: 2 },
    text: "Your outline swims: a foe's first attack is at −4 and later ones at −2.",
    range: 'self',
    duration: '1 turn',
    lasts: { amount: '1', unit: 'turns' },
    modifiers: [
      { to: 'ac', value: 2 },
      { to: 'ac', value: 2, situation: 'against a foe’s first attack' }
    ]
  },
  common.detectMagic,
  {
    id: 'false-aura',
    name: 'False Aura',
    levels: { illusionist: 2 },
    text: 'Fools magic that detects alignment or enchantment.',
    range: '30 ft',
    duration: '1 turn',
    lasts: { amount: '1', unit: 'turns' }
  },
  {
    id: 'fascinate',
    name: 'Fascinate',
    levels: { illusionist: 2 },
    text: 'One creature that fails a save adores you and may do as you ask.',
    range: '30 ft',
    duration: 'special'
  },
  {
    id: 'hypnotic-pattern',
    name: 'Hypnotic Pattern',
    levels: { illusionist: 2 },
    text: 'Weaving colours hold up to 24 hit dice of watchers who fail a save.',
    range: '30 ft square radius',
    duration: 'concentration'
  },
  {
    id: 'improved-phantasmal-force',
    name: 'Improved Phantasmal Force',
    levels: { illusionist: 2 },
    text: 'An illusion with faint sounds, which lingers a little after you stop concentrating.',
    range: '240 ft',
    duration: 'concentration'
  },
  common.invisibility,
  {
    id: 'magic-mouth',
    name: 'Magic Mouth',
    levels: { illusionist: 2 },
    text: 'An object speaks your short message when a condition is met.',
    range: 'touch',
    duration: 'permanent until triggered'
  },
  common.mirrorImage,
  {
    id: 'quasimorph',
    name: 'Quasimorph',
    levels: { illusionist: 2 },
    text: 'Seem to be another creature of your size, with a little of its movement.',
    range: 'self',
    duration: '3d4 rounds +2/level',
    lasts: { amount: '3d4 + 2 * caster.level', unit: 'rounds' }
  },
  {
    id: 'whispering-wind',
    name: 'Whispering Wind',
    levels: { illusionist: 2 },
    text: 'A breeze carries a few words to a place that you know.',
    range: '1 mile/level',
    duration: 'special'
  },
  {
    id: 'blacklight',
    name: 'Blacklight',
    levels: { illusionist: 3 },
    text: 'Swaps light and darkness within 30 feet.',
    range: '60 ft',
    duration: '1 turn/level',
    lasts: { amount: 'caster.level', unit: 'turns' }
  },
  {
    id: 'dispel-illusion',
    name: 'Dispel Illusion',
    levels: { illusionist: 3 },
    text: 'Ends illusions in a 20-foot cube; those of greater casters may hold.',
    range: '10 ft/level',
    duration: 'instant'
  },
  {
    id: 'fear',
    name: 'Fear',
    levels: { illusionist: 3 },
    text: 'Those in the cone who fail a save flee for a round per level.',
    range: '60 ft cone, 30 ft wide at end',
    duration: '1 round/level',
    lasts: { amount: 'caster.level', unit: 'rounds' }
  },
  common.hallucinatoryTerrain,
  common.invisibility10Radius,
  {
    id: 'nondetection',
    name: 'Nondetection',
    levels: { illusionist: 3 },
    text: 'Scrying and detection cannot find you.',
    range: 'self',
    duration: '1 turn/level',
    lasts: { amount: 'caster.level', unit: 'turns' }
  },
  {
    id: 'paralysation',
    name: 'Paralysation',
    levels: { illusionist: 3 },
    text: 'Two hit dice of creatures per level believe themselves frozen, if they fail a save.',
    range: '10 ft/level',
    duration: '6 turns or until cancelled',
    lasts: { amount: '6', unit: 'turns' }
  },
  {
    id: 'phantom-steed',
    name: 'Phantom Steed',
    levels: { illusionist: 3 },
    text: 'A shadowy horse bears one rider, over stranger ground as your level rises.',
    range: '10 ft',
    duration: '6 turns/level',
    lasts: { amount: '6 * caster.level', unit: 'turns' }
  },
  {
    id: 'rope-trick',
    name: 'Rope Trick',
    levels: { illusionist: 3 },
    text: 'A rope climbs to a hidden space with room for six.',
    range: 'touch',
    duration: '2 turns/level',
    lasts: { amount: '2 * caster.level', unit: 'turns' }
  },
  {
    id: 'spectral-force',
    name: 'Spectral Force',
    levels: { illusionist: 3 },
    text: 'An illusion with sound, smell and warmth, which lingers briefly.',
    range: '240 ft',
    duration: 'concentration'
  },
  {
    id: 'suggestion',
    name: 'Suggestion',
    levels: { illusionist: 3 },
    text: 'One creature that fails a save follows a course that you make sound sensible.',
    range: '30 ft',
    duration: '4 turns +4/level',
    lasts: { amount: '4 + 4 * caster.level', unit: 'turns' }
  },
  {
    id: 'wraithform',
    name: 'Wraithform',
    levels: { illusionist: 3 },
    text: 'Become a shade that slips through cracks and that only magic harms.',
    range: 'self',
    duration: '1 turn',
    lasts: { amount: '1', unit: 'turns' }
  },
  common.confusion,
  common.dispelMagic,
  {
    id: 'emotion',
    name: 'Emotion',
    levels: { illusionist: 4 },
    text: 'Fill those who fail a save with fear, rage, hate or despair.',
    range: '10 ft/level',
    duration: 'concentration'
  },
  {
    id: 'illusory-stamina',
    name: 'Illusory Stamina',
    levels: { illusionist: 4 },
    text: 'The wounded feel whole, and fight on with borrowed hit points until it ends.',
    range: 'touch',
    duration: '3 turns/level',
    lasts: { amount: '3 * caster.level', unit: 'turns' }
  },
  {
    id: 'improved-invisibility',
    name: 'Improved Invisibility',
    levels: { illusionist: 4 },
    text: 'One creature stays unseen even while it attacks or casts.',
    range: 'touch',
    duration: '4 rounds +1/level',
    lasts: { amount: '4 + caster.level', unit: 'rounds' }
  },
  common.massmorph,
  {
    id: 'minor-creation',
    name: 'Minor Creation',
    levels: { illusionist: 4 },
    text: 'Spin a scrap of wood, rope or cloth into an object, a cubic foot per level.',
    range: 'touch',
    duration: '6 turns/level',
    lasts: { amount: '6 * caster.level', unit: 'turns' }
  },
  {
    id: 'phantasmal-killer',
    name: 'Phantasmal Killer',
    levels: { illusionist: 4 },
    text: 'A nightmare that only its victim sees hunts them, and its touch kills.',
    range: '5 ft/level',
    duration: '1 round/level',
    lasts: { amount: 'caster.level', unit: 'rounds' }
  },
  {
    id: 'rainbow-pattern',
    name: 'Rainbow Pattern',
    levels: { illusionist: 4 },
    text: 'Drifting colours lead away up to 24 hit dice of watchers who fail a save.',
    range: '30 ft square radius',
    duration: 'concentration'
  },
  {
    id: 'shadow-monsters',
    name: 'Shadow Monsters',
    levels: { illusionist: 4 },
    text: 'Frail, half-real monsters fight for you, a hit die per level.',
    range: '30 ft',
    duration: '1 round/level',
    lasts: { amount: 'caster.level', unit: 'rounds' }
  },
  {
    id: 'solid-fog',
    name: 'Solid Fog',
    levels: { illusionist: 4 },
    text: 'A fog so thick that it blocks sight and slows movement to a crawl.',
    range: '60 ft',
    duration: '1 turn',
    lasts: { amount: '1', unit: 'turns' }
  },
  {
    id: 'veil-of-abandonment',
    name: 'Veil of Abandonment',
    levels: { illusionist: 4 },
    text: 'A place looks long deserted, and those in it go unseen.',
    range: '10 ft/level',
    duration: '1 turn/level',
    lasts: { amount: 'caster.level', unit: 'turns' }
  },
  {
    id: 'chaos',
    name: 'Chaos',
    levels: { illusionist: 5 },
    text: 'All in an area strike at random or stand bewildered; few may save.',
    range: '120 ft',
    duration: '12 rounds',
    lasts: { amount: '12', unit: 'rounds' }
  },
  {
    id: 'demi-shadow-monsters',
    name: 'Demi-Shadow Monsters',
    levels: { illusionist: 5 },
    text: 'Sturdier half-real monsters fight for you, a hit die per level.',
    range: '30 ft',
    duration: '1 round/level',
    lasts: { amount: 'caster.level', unit: 'rounds' }
  },
  {
    id: 'illusion',
    name: 'Illusion',
    levels: { illusionist: 5 },
    text: 'An illusion for every sense that runs without your attention.',
    range: '240 ft',
    duration: '1 round/level',
    lasts: { amount: 'caster.level', unit: 'rounds' }
  },
  {
    id: 'looking-glass',
    name: 'Looking Glass',
    levels: { illusionist: 5 },
    text: 'A mirror shows you a distant place or person.',
    range: 'touch',
    duration: '1 round/level',
    lasts: { amount: 'caster.level', unit: 'rounds' }
  },
  {
    id: 'major-creation',
    name: 'Major Creation',
    levels: { illusionist: 5 },
    text: 'Spin a scrap into an object; stone and metal last half as long.',
    range: 'touch',
    duration: '12 or 6 turns/level',
    lasts: { amount: '12 * caster.level', unit: 'turns' }
  },
  {
    id: 'maze-of-mirrors',
    name: 'Maze of Mirrors',
    levels: { illusionist: 5 },
    text: 'One creature is lost in a maze of reflections; the clever escape sooner.',
    range: '5 ft/level',
    duration: 'by the victim’s Intelligence'
  },
  common.projectedImage,
  {
    id: 'seeming',
    name: 'Seeming',
    levels: { illusionist: 5 },
    text: 'Disguises one person per two levels.',
    range: '10 ft',
    duration: '12 hours',
    lasts: { amount: '12', unit: 'hours' }
  },
  {
    id: 'shadowcast',
    name: 'Shadowcast',
    levels: { illusionist: 5 },
    text: 'Shadows replay what lately happened here.',
    range: '30 ft',
    duration: 'up to 6 turns +1/level',
    lasts: { amount: '6 + caster.level', unit: 'turns' }
  },
  {
    id: 'shadowy-transformation',
    name: 'Shadowy Transformation',
    levels: { illusionist: 5 },
    text: 'A creature or thing takes on another, half-real shape.',
    range: 'touch',
    duration: '1d4 rounds +1/level',
    lasts: { amount: '1d4 + caster.level', unit: 'rounds' }
  },
  {
    id: 'time-flow',
    name: 'Time Flow',
    levels: { illusionist: 5 },
    text: 'Time seems to run faster or slower in one place.',
    range: '10 ft',
    duration: '6 turns/level',
    lasts: { amount: '6 * caster.level', unit: 'turns' }
  },
  {
    id: 'visitation',
    name: 'Visitation',
    levels: { illusionist: 5 },
    text: 'Your image speaks to someone that you know, however far away.',
    range: 'unlimited',
    duration: '5 minutes',
    lasts: { amount: '5', unit: 'minutes' }
  },
  {
    id: 'acid-fog',
    name: 'Acid Fog',
    levels: { illusionist: 6 },
    text: 'A thick fog slows all within it, and burns worse each round.',
    range: '30 ft',
    duration: '1d4 rounds +1/level',
    lasts: { amount: '1d4 + caster.level', unit: 'rounds' }
  },
  {
    id: 'dream-quest',
    name: 'Dream Quest',
    levels: { illusionist: 6 },
    text: 'Dreams drive one sleeper to do your errand or waste away.',
    range: '60 ft',
    duration: 'permanent until fulfilled'
  },
  {
    id: 'impersonation',
    name: 'Impersonation',
    levels: { illusionist: 6 },
    text: 'Take on the very look and voice of one person.',
    range: 'touch',
    duration: '1 turn/level',
    lasts: { amount: 'caster.level', unit: 'turns' }
  },
  {
    id: 'manifest-dream',
    name: 'Manifest Dream',
    levels: { illusionist: 6 },
    text: 'Sleep, and what you dream of may be so when you wake.',
    range: 'self',
    duration: 'varies'
  },
  {
    id: 'mass-suggestion',
    name: 'Mass Suggestion',
    levels: { illusionist: 6 },
    text: 'A creature per level follows your suggestion, unless it saves.',
    range: '90 ft',
    duration: '4 turns +4/level',
    lasts: { amount: '4 + 4 * caster.level', unit: 'turns' }
  },
  {
    id: 'mislead',
    name: 'Mislead',
    levels: { illusionist: 6 },
    text: 'You turn invisible while a double acts in your place.',
    range: 'self',
    duration: '1 round/level',
    lasts: { amount: 'caster.level', unit: 'rounds' }
  },
  {
    id: 'permanent-illusion',
    name: 'Permanent Illusion',
    levels: { illusionist: 6 },
    text: 'An illusion for every sense that stays until dispelled.',
    range: '240 ft',
    duration: 'permanent'
  },
  {
    id: 'shades',
    name: 'Shades',
    levels: { illusionist: 6 },
    text: 'Nearly real monsters fight for you, a hit die per level.',
    range: '30 ft',
    duration: '1 round/level',
    lasts: { amount: 'caster.level', unit: 'rounds' }
  },
  {
    id: 'through-the-looking-glass',
    name: 'Through the Looking Glass',
    levels: { illusionist: 6 },
    text: 'A mirror becomes a door to another place.',
    range: '10 ft',
    duration: '1 round/level',
    lasts: { amount: 'caster.level', unit: 'rounds' }
  },
  {
    id: 'triggered-illusion',
    name: 'Triggered Illusion',
    levels: { illusionist: 6 },
    text: 'An illusion waits, and plays out when a condition is met.',
    range: '240 ft',
    duration: 'permanent until triggered, then 1 round/level'
  },
  {
    id: 'true-seeing',
    name: 'True Seeing',
    levels: { illusionist: 6 },
    text: 'One creature sees through illusion, invisibility and disguise.',
    range: 'touch',
    duration: '1 round/level',
    lasts: { amount: 'caster.level', unit: 'rounds' }
  },
  {
    id: 'vision',
    name: 'Vision',
    levels: { illusionist: 6 },
    text: 'Offer a sacrifice to a power for the answer to one question.',
    range: 'self',
    duration: '1 turn',
    lasts: { amount: '1', unit: 'turns' }
  }
];
