import {
  idFrom,
  pointsIn,
  sum,
  tagged,
  type Facts,
  type RollMethod,
  type Sheet,
  type Skill,
  type Stat,
  type StatDefinition
} from '../../engine';

export const D100: RollMethod = { kind: 'under', sides: 100 };

function skill(name: string, start: number, text: string, ...tags: string[]): Skill {
  return { id: idFrom(name), name, start, text, tags };
}

/** "bodily" skills suffer from load. */
export const skills: Skill[] = [
  skill('Appraise', 15, 'Tell what a thing is worth, and whether it is what it seems.'),
  skill('Bargain', 5, 'Get a better price.'),
  skill('Boating', 1, 'Handle oars, sail and tiller.'),
  skill('Climb', 40, 'Go up or down a wall, a tree or a cliff.', 'bodily'),
  skill('Command', 5, 'Be obeyed when it matters.'),
  skill('Disguise', 1, 'Pass for someone else.'),
  skill('Drive', 20, 'Handle a cart or a chariot.'),
  skill('Etiquette', 5, 'Give no offence at court or in a temple.'),
  skill('Fast Talk', 5, 'Win a moment’s agreement, before they think it over.'),
  skill('First Aid', 30, 'Bind a fresh wound, for 1d3 hit points. Once for each wound.'),
  { ...skill('Gaming', 0, 'Win at dice and boards, or see who is cheating.', 'plus-power'), ability: 'int' },
  skill('Hide', 10, 'Keep out of sight.'),
  skill('Insight', 5, 'Tell what someone wants, and whether they lie.'),
  skill('Jump', 25, 'Clear a gap, or land well.', 'bodily'),
  skill('Listen', 25, 'Hear what is faint, and know what it is.'),
  skill('Locks and Traps', 5, 'Open, disarm or set a small device.'),
  skill('Medicine', 5, 'Treat poison and disease.'),
  skill('Navigate', 10, 'Keep a course by sun, star or landmark.'),
  skill('Oratory', 5, 'Sway a crowd or a council, and have it last.'),
  skill('Repair', 15, 'Make a broken thing serve again.'),
  skill('Research', 25, 'Find the page that matters.'),
  skill('Ride', 5, 'Stay in the saddle when things go wrong.', 'bodily'),
  skill('Sense', 10, 'Notice by smell, taste or touch.'),
  skill('Sleight of Hand', 5, 'Palm a coin, or cut a purse.'),
  skill('Spot', 25, 'See what is hidden.'),
  skill('Stealth', 10, 'Move without a sound.', 'bodily'),
  skill('Strategy', 1, 'Read a battlefield.'),
  skill('Swim', 25, 'Stay afloat, and get somewhere.', 'bodily'),
  skill('Teach', 10, 'Pass a skill on.'),
  skill('Track', 10, 'Follow a trail.'),

  {
    ...skill('Own Tongue', 0, 'Speak it finely, and read it if schooled.', 'lore', 'fivefold'),
    ability: 'int'
  },
  skill('Foreign Tongues', 0, 'Be understood abroad.', 'lore'),
  skill('Dead Tongues', 0, 'Read what is carved over the door.', 'lore'),
  skill('Ancient Lore', 5, 'Know who built it, and why they left.', 'lore'),
  skill('Occult Lore', 1, 'Know demons, cults and spells by their signs.', 'lore'),
  skill('Wild Lore', 5, 'Know beasts and herbs, and find supper.', 'lore'),
  skill('Street Lore', 5, 'Know who to ask, and who not to.', 'lore'),

  skill('Smithing', 5, 'Work iron and bronze.', 'craft'),
  skill('Woodwork', 5, 'Build a boat, a bow or a door.', 'craft'),
  skill('Leatherwork', 5, 'Tan, cut and stitch.', 'craft'),
  skill('Masonry', 5, 'Build in stone, or see where it is false.', 'craft'),
  skill('Brewing', 5, 'Cook, brew and distil.', 'craft'),
  skill('Sing', 5, 'Hold a room with a song.', 'craft'),
  skill('Dance', 5, 'For a feast or for a god.', 'craft', 'bodily'),
  skill('Lyre', 5, 'Play anything with strings.', 'craft'),
  skill('Pipes', 5, 'Play anything that is blown.', 'craft'),
  skill('Drum', 5, 'Keep time for rowers, dancers or spirits.', 'craft'),

  skill('Brawl', 25, 'Fists, feet and furniture.', 'weapon'),
  skill('Grapple', 25, 'Get a hold. Keeping it is Strength against Strength.', 'weapon', 'bodily'),
  skill('Throw', 25, 'Any weapon that leaves the hand.', 'weapon'),
  skill('Dagger', 25, 'Attack and parry with a knife.', 'weapon'),
  skill('Sword', 15, 'Attack and parry with a sword.', 'weapon'),
  skill('Axe', 15, 'Attack and parry with an axe.', 'weapon'),
  skill('Bludgeon', 25, 'Attack and parry with a club, mace or staff.', 'weapon'),
  skill('Spear', 15, 'Attack and parry with a spear or a pole-arm.', 'weapon'),
  skill('Bow', 10, 'Shoot a bow.', 'weapon'),
  skill('Crossbow', 25, 'Shoot a crossbow.', 'weapon'),
  skill('Sling', 5, 'Use a sling.', 'weapon'),
  skill('Shield', 15, 'Parry with a shield.', 'weapon')
];

function baseChance(skill: Skill, sheet: Sheet): number {
  const score = skill.ability ? sheet.value(skill.ability) : 0;
  const power = tagged(skill, 'plus-power') ? sheet.value('pow') : 0;
  return (skill.start ?? 0) + score * (tagged(skill, 'fivefold') ? 5 : 1) + power;
}

/** The skills that someone has worked at, or pinned, stand first. */
function sectionOf({ id }: Skill, { character }: Facts): string {
  return pointsIn(character, id) || character.pinned.includes(`skill.${id}`) ? 'Skills' : 'Other skills';
}

export function skillStat(skill: Skill, facts: Facts): StatDefinition {
  return {
    id: `skill.${skill.id}`,
    name: skill.name,
    text: skill.text,
    base: (sheet) => baseChance(skill, sheet) + pointsIn(sheet.character, skill.id),
    source: pointsIn(facts.character, skill.id) ? 'Base chance and training' : 'Base chance',
    groups: ['skills', 'd100-skills'],
    tags: skill.tags,
    min: 0,
    method: D100,
    section: sectionOf(skill, facts)
  };
}

/** A skill's rating without whatever helps or hinders it for now. */
export function ratingOf({ overridden, value, reasons }: Stat): number {
  const lasting = reasons.filter(
    ({ op, passing, idle }) => !passing && !idle && (op === 'base' || op === 'add')
  );
  return overridden ? value : sum(lasting.map((reason) => reason.value));
}
