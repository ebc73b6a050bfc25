import {
  idFrom,
  ladder as asLadder,
  LARGEST,
  stageOn,
  type Facts,
  type Move,
  type PoolDefinition,
  type Sheet
} from '../../engine';
import { rolledHitPoints } from '../../games/common/health';
import {
  formula,
  group,
  id,
  line,
  list,
  modifiers,
  needed,
  oneOf,
  prose,
  reference,
  whole,
  word,
  yesOrNo
} from '../fields';
import { figureOf, isBlank } from '../formulas';
import { contextFor, runOrRefuse } from '../steps';
import { laidOver, partKind } from './kind';
import { methodOf, ROLLED, ROLLED_SENTENCE } from './rolled';

/* What is spent and comes back. */

export const DIE_SIZES = [4, 6, 8, 10, 12, 20];

const REFILL = word(
  { night: 'a night’s rest', fight: 'each new fight', 'game-night': 'each game night' },
  'When it goes back to where it starts'
);

const FOR = reference('people', 'Who has it, if not everyone: `casters`, a class or a race');

/** Where no class casts, anyone may come to. */
function has(who: string | undefined, { classes, race, rulebook }: Facts): boolean {
  if (who && who !== 'casters') return race?.id === who || classes.some((held) => held.class.id === who);
  if (!who || classes.some((held) => held.class.casting)) return true;
  return ![...rulebook.classes.values()].some(({ casting }) => casting);
}

export const counter = partKind({
  about: 'A number that is spent and comes back.',
  fields: {
    short: line('Its name where there is little room'),
    max: formula('Its maximum. Steps may add to `.max` for good. With neither it has no limit'),
    starts: oneOf(['full', 'empty'], 'Where it starts: full, if it has a maximum'),
    refill: REFILL,
    meter: word(
      { health: 'health', magic: 'a meter' },
      'Shows it at the top. Damage comes off `health` meters, in their order, and fills one that starts empty'
    ),
    ...ROLLED,
    for: FOR,
    quiet: yesOrNo('It is not shown while it is 0'),
    on: oneOf(['items'], 'Each item keeps its own, starting from its `figures`')
  },
  sentence: [
    'Only for: {for}.',
    'Runs from 0 to {max}.',
    'Starts {starts}.',
    'Goes back to its start with {refill}.',
    'Shown as {meter}.',
    'Kept on {on}.',
    ...ROLLED_SENTENCE
  ],
  example: 'counter luck: { name: Luck, max: 3, refill: game-night }',
  laid: ['short', 'max', 'refill'],
  lay: (old: PoolDefinition, { name, short, text, max, refill }) =>
    laidOver(old, {
      name,
      short: short ?? (old.short && name),
      text,
      refill,
      source: max,
      max: isBlank(max) ? undefined : (sheet) => figureOf(max, sheet)
    }),
  compile(part, around) {
    const { id, name, short, text, max, starts, refill, meter, quiet, on, for: who } = part;
    const { parts, written, isGame } = around;
    if (on) return { itemCounters: [{ id, name, refill, countsUp: starts === 'empty' }] };
    const health = parts.filter((part) => part.kind === 'counter' && part.meter === 'health');
    const hasMax = !isBlank(max) || meter === 'health' || written.has(`${id}.max`);
    // In a game with classes, hit dice go to the first kind of health.
    const hitDice = (sheet: Sheet): number => (isGame && health[0]?.id === id ? rolledHitPoints(sheet) : 0);
    const countsUp = meter === 'health' && starts === 'empty';
    const method = methodOf(part, around);
    const base = (sheet: Sheet): number => sheet.value(id);
    const check = { id: `check.${id}`, name, base, source: name, groups: ['checks'], method };
    const pool: PoolDefinition = {
      ...{ id, name, short, text, refill, quiet, countsUp, source: max },
      rolls: method && check.id,
      role: hasMax ? meter : undefined,
      max: hasMax ? (sheet) => figureOf(max, sheet) + hitDice(sheet) : undefined,
      start: starts === 'empty' ? 0 : undefined,
      min: health.at(-1)?.id === id && !countsUp ? -LARGEST : 0
    };
    return {
      pools: (facts) => (has(who, facts) ? [pool] : []),
      stats: (facts) => (method && has(who, facts) ? [check] : [])
    };
  }
});

export const die = partKind({
  about: 'A usage die, which shrinks as it is rolled. In formulas its name is its size.',
  fields: {
    size: needed(whole('Its size when full: 4, 6, 8, 10, 12 or 20', 4, 20)),
    stepsOn: whole('It steps down on this face or a lower one: 2 unless given', 0, 20),
    refill: REFILL
  },
  main: 'size',
  sentence: ['A d{size}', 'that steps down on {stepsOn} or less', '. Refills with {refill}'],
  example: 'die rations: { name: Rations, size: 8, steps-on: 2 }',
  compile({ id, name, text, size = 6, stepsOn = 2, refill }) {
    const roll: Move = {
      name: `Roll ${name}`,
      hint: `Steps down on ${stepsOn} or less`,
      menu: 'gear',
      run: (play) => void runOrRefuse(contextFor(play, name), [{ do: 'use-die', target: id }])
    };
    return {
      pools: () => [{ id, name, text, max: size, steps: [0, ...DIE_SIZES], stepsOn, refill }],
      moves: { [`~roll-${id}`]: roll }
    };
  }
});

const STAGE = group(
  {
    id: id('Its id as a condition, if not from its name'),
    name: needed(line('Its name')),
    text: prose('What it is'),
    modifiers: modifiers('What it does')
  },
  'A stage'
);

export const ladder = partKind({
  about:
    'Conditions that replace each other. In formulas its name is the stage: 0 for none, 1 for the mildest.',
  fields: { for: FOR, stages: needed(list(STAGE, 'From the mildest to the worst')) },
  main: 'stages',
  sentence: ['Only for: {for}.', '{stages}'],
  example:
    'ladder hunger: [{ name: Hungry, modifiers: [attack -1] }, { name: Starving, modifiers: [attack -4] }]',
  compile({ id, name, stages = [], for: who }) {
    const conditions = stages.map(({ name = '', ...stage }) => ({
      ...stage,
      name,
      id: stage.id ?? idFrom(name)
    }));
    return {
      conditions: asLadder(id, conditions),
      stats: (facts) =>
        has(who, facts) ? [{ id, name, base: stageOn(conditions, facts), source: 'Stage' }] : []
    };
  }
});
