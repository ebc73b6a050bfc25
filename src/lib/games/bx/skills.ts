import {
  actingLevel,
  atLevel,
  tagged,
  type Facts,
  type Sheet,
  type Skill,
  type StatDefinition,
  type Test
} from '../../engine';

function inSix(id: string, name: string, text: string, start = 0): Skill {
  return { id, name, text, start };
}

function percentile(id: string, name: string, text: string): Skill {
  return { id, name, text, start: 0, tags: ['percentile'] };
}

/** Anyone can try a skill that starts above 0. The others come with a class or a race. */
export const skills: Skill[] = [
  { ...inSix('open-doors', 'Open doors', 'Force a stuck door.', 2), ability: 'str' },
  inSix('listen', 'Listen', 'Hear what is behind a door.', 1),
  inSix('secret-doors', 'Secret doors', 'Find one, in a turn of searching.', 1),
  inSix('room-traps', 'Room traps', 'Find one, in a turn of searching.', 1),
  inSix('stonework', 'Stonework', 'Notice new work, sliding walls and slopes.'),
  inSix('hide-in-dungeon', 'Hide indoors', 'Keep still and unseen, given some cover.'),
  inSix('stealth', 'Stealth', 'Move unheard underground.'),
  inSix('blend-into-stone', 'Blend into stone', 'Pass for rock in the gloom.'),
  inSix('forage', 'Forage', 'Find food on the march.'),
  inSix('hunt', 'Hunt', 'Find game in a day’s hunting.'),
  inSix('lore', 'Lore', 'Recall a tale of a monster, a hero or a magic item.'),
  percentile('climb', 'Climb', 'Go up a sheer surface: one roll for each 100 feet.'),
  percentile(
    'treasure-traps',
    'Treasure traps',
    'Find a trap on a lock or chest, or remove it: one try at each.'
  ),
  percentile('hide', 'Hide', 'Stay unseen in shadows while you keep still.'),
  percentile('hide-in-woods', 'Hide in woods', 'Vanish into undergrowth.'),
  percentile('move-silently', 'Move silently', 'Creep past unheard.'),
  percentile('open-locks', 'Open locks', 'With thieves’ tools: one try at each lock until the next level.'),
  percentile(
    'pick-pockets',
    'Pick pockets',
    '5% less for each level of the victim above 5. Over twice your chance, you are caught.'
  ),
  percentile('tightrope', 'Tightrope', 'Walk a rope or a ledge: one roll for each 60 feet.'),
  percentile('tracking', 'Tracking', 'Follow a trail.'),
  percentile('read-languages', 'Read languages', 'Make out any writing that is not magical.'),
  percentile('scroll-use', 'Scroll use', 'Cast from an arcane scroll.')
];

/** A separate race is born with those skills of its own class that never grow. The others are training. */
function inborn({ id }: Skill, { race, rulebook }: Facts): number {
  const [rating = 0, ...later] = rulebook.classes.get(race?.id ?? '')?.skills?.[id] ?? [];
  return later.length === 0 ? rating : 0;
}

function ratingOf(skill: Skill, sheet: Sheet): number {
  const { id, start = 1, ability } = skill;
  const byClass = sheet.classes.map(
    (held) => atLevel(held.class.skills?.[id], actingLevel(held, sheet)) ?? 0
  );
  const rating = Math.max(start, inborn(skill, sheet), ...byClass);
  return ability ? Math.max(1, rating + sheet.value(`${ability}.mod`)) : rating;
}

function isTaught({ id }: Skill, { classes }: Facts): boolean {
  return classes.some((held) => atLevel(held.class.skills?.[id], held.level));
}

function sourceOf(skill: Skill, facts: Facts): string {
  if (isTaught(skill, facts)) return 'Class';
  if (facts.race && inborn(skill, facts) > 0) return facts.race.name;
  return facts.rulebook.scores.find(({ id }) => id === skill.ability)?.name ?? 'Untrained';
}

/** A rating above 6 can only be a percentage, whoever wrote the skill. */
function isPercentile(skill: Skill, { classes }: Facts): boolean {
  const ratings = [skill.start ?? 0, ...classes.flatMap((held) => held.class.skills?.[skill.id] ?? [])];
  return tagged(skill, 'percentile') || ratings.some((rating) => rating > 6);
}

export function skillStats(facts: Facts): StatDefinition[] {
  return [...facts.rulebook.skills.values()]
    .filter((skill) => skill.start !== 0 || isTaught(skill, facts) || inborn(skill, facts) > 0)
    .map((skill) => {
      const sides = isPercentile(skill, facts) ? 100 : 6;

      return {
        id: `skill.${skill.id}`,
        name: skill.name,
        text: skill.text,
        base: (sheet) => ratingOf(skill, sheet),
        source: sourceOf(skill, facts),
        min: 0,
        groups: ['skills', `d${sides}-skills`],
        method: { kind: 'under', sides },
        section: 'Skills'
      };
    });
}

/** On a check a 1 always passes and a 20 always fails. A percentile skill always fails on 100. */
export function judgeExtremes(test: Test): void {
  if (test.kind !== 'under' || (test.stat.method?.count ?? 1) > 1) return;
  if (test.groups.includes('checks') && test.face === 1) test.passed = true;
  if (test.sides > 6 && test.face === test.sides) test.passed = false;
}
