import { idFrom, type CharacterClass } from '../../engine';

const PACK = 'backpack torch tinderbox rations waterskin';

/** `open` is how many skills the player adds to the list, and `spells` how many spells it starts with. */
function profession(
  name: string,
  text: string,
  skills: string,
  kit: string,
  { points = 250, open = 2, spells = 0 } = {}
): CharacterClass {
  return {
    id: idFrom(name),
    name,
    text,
    skillPoints: points,
    classSkills: skills.split(' ').filter(Boolean),
    kit: `${kit} ${PACK}`.split(' '),
    figures: { open, spells },
    hitDie: 0,
    xp: [],
    attack: [],
    saves: {}
  };
}

export const professionList: CharacterClass[] = [
  profession(
    'Warrior',
    'Sellsword, guard or raider.',
    'sword shield spear brawl ride command first-aid spot',
    'broadsword shield ring-armour'
  ),
  profession(
    'Rogue',
    'Burglar, cutpurse or spy.',
    'dagger climb hide stealth locks-and-traps sleight-of-hand fast-talk street-lore',
    'dagger leather-armour lockpicks rope'
  ),
  profession(
    'Sage',
    'Scribe, physician or tomb-reader.',
    'ancient-lore dead-tongues foreign-tongues research medicine appraise oratory bludgeon',
    'staff writing-case healers-bag',
    { points: 300, spells: 1 }
  ),
  profession(
    'Wizard',
    'Sorcerer, shaman or necromancer, as the open skills decide.',
    'occult-lore dead-tongues research insight dagger',
    'dagger grimoire',
    { spells: 4 }
  ),
  profession(
    'Hunter',
    'Trapper, scout or outlaw.',
    'bow spear track stealth wild-lore navigate listen spot',
    'hunting-bow arrows spear leather-armour'
  ),
  profession(
    'Priest',
    'Servant of a god who may be listening.',
    'oratory insight occult-lore first-aid sing bludgeon',
    'mace padded-coat holy-image',
    { spells: 2 }
  ),
  profession(
    'Sailor',
    'Rower, smuggler or pirate.',
    'boating swim climb navigate axe brawl gaming foreign-tongues',
    'hatchet buckler padded-coat rope'
  ),
  profession(
    'Merchant',
    'Caravan master, pedlar or fence.',
    'bargain appraise fast-talk insight drive foreign-tongues etiquette crossbow',
    'crossbow bolts dagger merchants-scales',
    { points: 275 }
  ),
  profession(
    'Minstrel',
    'Singer of other people’s deeds, so far.',
    'sing lyre dance oratory fast-talk disguise ancient-lore sword',
    'short-sword lyre',
    { points: 275 }
  ),
  profession(
    'Artisan',
    'Smith, wright or mason, out of work.',
    'smithing woodwork masonry leatherwork repair appraise bargain bludgeon',
    'maul leather-armour craft-tools',
    { points: 275 }
  ),
  profession(
    'Noble',
    'A good name, and no land left under it.',
    'sword ride command etiquette oratory strategy dance gaming',
    'scimitar buckler scale-armour',
    { points: 225 }
  ),
  profession('Adventurer', 'Choose every skill yourself.', '', 'short-sword padded-coat rope', {
    points: 225,
    open: 10
  })
];
