import type { Facts, StatDefinition } from '../../engine';
import { formula, id, list, needed, roll, whole } from '../fields';
import { figureOf, isBlank } from '../formulas';
import { laidOver, partKind } from './kind';

export const WHO = list(id('The classes and races that it is for: all unless given'));

export function isAmong(who: readonly string[] = [], { classes, race }: Facts): boolean {
  return (
    who.length === 0 ||
    [race, ...classes.map((held) => held.class)].some((each) => who.includes(each?.id ?? ''))
  );
}

export const rolls = partKind({
  about: 'Rolls a whole group of numbers on other dice.',
  fields: {
    of: needed(id('The group: `saves`, `skills`, `d6-skills` or `d100-skills`')),
    who: WHO,
    roll: needed(roll('How they are rolled')),
    value: formula('What each comes to, from `rating`: what it was, with all its modifiers'),
    start: whole('Where each starts, in place of what the class gives'),
    max: whole('The highest that each can be')
  },
  sentence: [
    'For {who}:',
    'Roll {of}',
    'on {roll}',
    '. Each starts at {start}',
    '. Each is {value}',
    '. At most {max}'
  ],
  example: 'rolls fifths: { name: Skills on a d20, of: d100-skills, roll: d20 under, value: rating / 5 }',
  values: () => ['rating'],
  compile({ name, of = '', who, roll: method, value, start, max }) {
    function restated(stat: StatDefinition): StatDefinition {
      const converted: StatDefinition['converted'] = {
        from: stat.method,
        by: (rating, sheet) => figureOf(value, sheet, (named) => (named === 'rating' ? rating : undefined))
      };
      const based = start === undefined ? {} : { base: start, source: name };
      return laidOver(stat, { method, max, ...based, converted: isBlank(value) ? undefined : converted });
    }
    return {
      restate: (stat, facts) => (stat.groups?.includes(of) && isAmong(who, facts) ? restated(stat) : stat)
    };
  }
});
