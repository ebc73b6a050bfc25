import { actingLevel, atLevel, type Facts, type Save, type Sheet, type Skill } from '../../engine';
import { formula, id, list, reference, signedWhole } from '../fields';
import { isBlank } from '../formulas';
import { laidOver, partKind } from './kind';
import { QUIET, SHORT, valued } from './numbers';
import { methodOf, ROLLED, ROLLED_SENTENCE, TAPPED, tapped } from './rolled';

/* Numbers that a class's table can give. */

function fromClasses(sheet: Sheet, table: 'saves' | 'skills', id: string): number[] {
  return sheet.classes.flatMap((held) => atLevel(held.class[table]?.[id], actingLevel(held, sheet)) ?? []);
}

export const save = partKind({
  about: 'A saving throw. Its number comes from the class’s table, unless it has a `value`.',
  fields: { short: SHORT, value: formula('Its number'), ...ROLLED },
  sentence: ['It is {value}.', ...ROLLED_SENTENCE],
  example: 'save poison: { name: Poison, value: 16 - level, roll: d20 over }',
  laid: ['short'],
  lay: (old: Save, { name, short, text }) => laidOver(old, { name, short: short ?? name, hint: text }),
  copy: ({ short }) => ({ short }),
  compile(part, around) {
    const { id, name, short = name, text, value } = part;
    const saves = [{ id, name, short, hint: text }];
    // A built-in game rolls it as it does its own.
    if (!around.isGame && !part.roll && isBlank(value)) return { saves };
    const method = methodOf({ roll: { kind: 'over', sides: 20 }, ...part }, around);
    const isTarget = method?.kind === 'over';
    function best(sheet: Sheet): number {
      const figures = fromClasses(sheet, 'saves', id);
      return figures.length === 0 ? (isTarget ? 20 : 0) : (isTarget ? Math.min : Math.max)(...figures);
    }
    const stat = { id: `save.${id}`, name: `${name} save`, short, text, base: best, source: 'Class' };
    return {
      saves,
      stats: () => [{ ...stat, groups: ['saves'], method, section: 'Saves', ...valued(value) }]
    };
  }
});

export const skill = partKind({
  about: 'A skill. A built-in game rolls it as it does its own; in any other, give it a `roll`.',
  fields: {
    ability: reference('score', 'The score that it goes with, in a built-in game'),
    start: signedWhole(
      'The rating of the untrained. With none, and no `value`, only a class’s table gives it'
    ),
    tags: list(id('Words that the game looks for')),
    value: formula('Its rating, before any points'),
    quiet: QUIET,
    ...ROLLED,
    steps: TAPPED
  },
  sentence: [
    'Goes with {ability}.',
    'Starts at {start}.',
    'It is {value}.',
    ...ROLLED_SENTENCE,
    '. When tapped: {steps}'
  ],
  example: 'skill climb: { name: Climb, start: 1, roll: d6 under }',
  values: () => ['rating'],
  laid: ['ability', 'start', 'tags'],
  lay: (old: Skill, { name, text, ability, start, tags }) =>
    laidOver(old, { name, text, ability, start, tags }),
  copy: ({ ability, start, tags }) => ({ ability, start, tags }),
  compile(part, around) {
    const { id, name, text, ability, start, tags, value, quiet } = part;
    const skills = [{ id, name, text, ability, start, tags }];
    const method = methodOf(part, around);
    const { move, moves } = tapped(`skill.${id}`, name, part.steps);
    if (!around.isGame && !method && !move && isBlank(value)) return { skills };

    const base = (sheet: Sheet): number => Math.max(start ?? -Infinity, ...fromClasses(sheet, 'skills', id));
    const groups = ['skills', ...(method ? [`d${method.sides}-skills`] : [])];
    const stat = {
      id: `skill.${id}`,
      name,
      text,
      base,
      source: 'Rating',
      groups,
      method,
      move,
      quiet,
      section: 'Skills'
    };
    const byClassAlone =
      start === undefined &&
      around.parts.some((each) => each.kind === 'class' && Object.hasOwn(each.skills ?? {}, id));
    const has = ({ classes }: Facts): boolean => classes.some((held) => held.class.skills?.[id]);
    return {
      skills,
      moves,
      stats: (facts) =>
        byClassAlone && !has(facts)
          ? []
          : [{ ...stat, ...(start === undefined && !byClassAlone && { base: 0 }), ...valued(value) }]
    };
  }
});
