import { describe, expect, test } from 'vitest';
import { seededDie } from '../../src/lib/dice/random';
import { Sheet } from '../../src/lib/engine/sheet/sheet';
import { characterFrom } from '../examples/runner/pc';
import { checkSteps } from '../examples/runner/rules-case';
import { plainRulebook } from '../support/packs';
import { seeds } from './invariants';
import { randomMix, under } from './random-mix';

/* A rule gives the same figures alone and in any mix. Every score is 10, and every health pool 10, unless given. */

/** `holds` is the lowest face on which `fighter` saves against poison: Death, Doom, or Fortitude at DC 15. */
const GAMES = [
  { game: 'bx', fighter: { class: 'fighter' }, mage: 'magic-user', holds: 12 },
  { game: 'lotfp', fighter: { class: 'fighter' }, mage: 'mage', holds: 12 },
  { game: 'srd35', fighter: { class: 'fighter' }, mage: 'wizard', holds: 13 },
  { game: 'dcc', fighter: {}, mage: 'wizard', holds: 15 }
];

const hasGrit = ({ rules }) => rules.some(({ id }) => id === 'grit');

describe.each(GAMES)('on $game, alone and in random mixes', ({ game, fighter, mage, holds }) => {
  function inMixes(name, wanted, check) {
    test(name, async () => {
      const mixes = seeds(5).map((seed) => randomMix(game, seededDie(seed * 100 + name.length), wanted));
      for (const rulebook of await Promise.all([plainRulebook(game, wanted), ...mixes]))
        await under(rulebook, () => check(rulebook));
    });
  }

  /** `example` gives a case as in `tests/examples`. */
  function plays(name, wanted, example) {
    inMixes(name, wanted, (rulebook) => {
      const { pc, ...rest } = example(rulebook);
      return checkSteps(rest, rulebook, characterFrom(rulebook, { ...fighter, ...pc }));
    });
  }

  inMixes(
    'penalties from drink and fatigue add, and make rolls harder',
    ['drinking', 'fatigue'],
    (rulebook) => {
      const ease = (...has) => {
        const sheet = new Sheet(rulebook, characterFrom(rulebook, { ...fighter, has }));
        const isTarget = game === 'bx' || game === 'lotfp';
        return [sheet.value('attack.unarmed'), sheet.value('save.poison') * (isTarget ? -1 : 1)];
      };
      const fresh = ease();
      const worseBy = (penalty) => fresh.map((value) => value - penalty);
      expect(ease('tipsy')).toEqual(worseBy(1));
      expect(ease('lightly-fatigued')).toEqual(worseBy(2));
      expect(ease('drunk', 'heavily-fatigued')).toEqual(worseBy(4 + 4));
    }
  );

  plays('the second drink is a save against poison, and the third one at −2', ['drinking'], () => ({
    steps: [
      { do: 'drink' },
      { do: 'drink', dice: { d20: [holds - 1] }, expect: { has: ['tipsy'] } },
      { do: 'undo' },
      { do: 'drink', dice: { d20: [holds] }, expect: { lacks: ['tipsy'] } },
      { do: 'drink', dice: { d20: [holds + 1] }, expect: { has: ['tipsy'] } },
      { do: 'undo' },
      { do: 'drink', dice: { d20: [holds + 2] }, expect: { lacks: ['tipsy'] } }
    ]
  }));

  plays('bonus points guard Grit only, and Grit spills into Flesh', ['grit', 'drinking'], () => ({
    pc: { has: ['drunk'] },
    steps: [
      { do: 'damage', amount: 3, surprise: true, expect: { 'temp-hp': 2, grit: 10, flesh: 7 } },
      { do: 'damage', amount: 3, expect: { 'temp-hp': 0, grit: 9, flesh: 7 } },
      { do: 'damage', amount: 11, expect: { grit: 0, flesh: 5 } },
      { do: 'heal', amount: 7, expect: { grit: 2, flesh: 10 } }
    ]
  }));

  plays('bleeding out costs 1 a round, down to half Constitution', ['bleeding-out'], (rulebook) => ({
    pc: { [game === 'dcc' ? 'sta' : 'con']: 13 },
    steps: [
      { do: 'damage', amount: hasGrit(rulebook) ? 22 : 12, expect: { hp: -2, has: ['dying'], rolled: {} } },
      { do: 'wait', rounds: 4, expect: { hp: -6, lacks: ['dead'] } },
      { do: 'wait', rounds: 1, expect: { has: ['dead'] } }
    ]
  }));

  plays('the chart raises a multiplier of 2, and all of it goes to Flesh', ['crit-chart'], (rulebook) => ({
    steps: [
      {
        do: 'suffer-crit',
        amount: 2,
        dice: { d100: [40], d12: [5] },
        expect: { hp: 6, ...(hasGrit(rulebook) && { grit: 10 }) }
      },
      { do: 'undo' },
      { do: 'suffer-crit', amount: 2, dice: { d100: [41], d12: [5] }, expect: { hp: 4 } }
    ]
  }));

  plays('a stance keeps the higher or the lower of two dice', ['stances'], () => ({
    steps: [
      { do: 'stance', stance: 'aggressive' },
      { do: 'attack', ac: 12, dice: { d20: [5, 15] }, expect: { result: 'hit' } },
      { do: 'stance', stance: 'defensive' },
      { do: 'attack', ac: 12, dice: { d20: [15, 5] }, expect: { result: 'miss' } }
    ]
  }));

  const caster = { class: mage, level: 3, int: 13 };

  plays('an arcane caster has a magic-user’s spell points', ['spell-points'], () => ({
    pc: caster,
    expect: { 'sp.max': 12, 'spell-level': 2 },
    steps: [{ do: 'cast', level: 2, expect: { sp: 9 } }]
  }));

  plays('burn comes off real hit points and their maximum', ['spell-points', 'spellburn'], (rulebook) => ({
    pc: { ...caster, sp: 0 },
    steps: [
      {
        do: 'cast',
        level: 1,
        burn: true,
        dice: { d100: [10] },
        expect: { hp: 8, 'hp.max': 8, ...(hasGrit(rulebook) && { grit: 10 }) }
      }
    ]
  }));

  plays('the Mana Die is a d8 at level 3, and drains on a 2', ['mana-die'], () => ({
    pc: caster,
    steps: [
      { do: 'cast', level: 1, dice: { d8: [3] }, expect: { mana: 8 } },
      { do: 'cast', level: 1, dice: { d8: [2] }, expect: { mana: 6 } }
    ]
  }));
});
