import type { Checker, Pointed } from '../checker';
import type { Fact, Step, Test } from '../schema';
import { choicesOf } from './choices';

/** Each kind of step and test as the editor offers it, filled in with something likely. */

type First = (kind: Pointed) => string;

export function firstChoices(checker: Checker): First {
  return (kind) => choicesOf(kind, checker)[0]?.id ?? '';
}

interface Offered<T> {
  name: string;
  hint?: string;
  make(first: First): T;
}

export const FACTS: Record<Fact['is'], Offered<Fact>> = {
  compare: {
    name: 'One number against another',
    make: () => ({ is: 'compare', left: 'level', sign: '>=', right: '1' })
  },
  has: { name: 'Having a condition', make: (first) => ({ is: 'has', condition: first('condition') }) },
  lacks: {
    name: 'Not having a condition',
    make: (first) => ({ is: 'lacks', condition: first('condition') })
  },
  carries: { name: 'Carrying an item', make: (first) => ({ is: 'carries', item: first('item') }) },
  class: { name: 'Being of a class', make: (first) => ({ is: 'class', id: first('class') }) },
  race: { name: 'Being of a race', make: (first) => ({ is: 'race', id: first('race') }) }
};

export const TESTS: Record<Test['is'], Offered<Test>> = {
  roll: {
    name: 'A save, check or skill roll',
    make: (first) => ({ is: 'roll', stat: first('roll'), bonus: '', dc: '' })
  },
  asked: { name: 'The player’s yes or no', make: () => ({ is: 'asked', question: '' }) },
  ...FACTS
};

function branch(test: Test): Step {
  return { do: 'if', test, yes: [], no: [] };
}

export const STEPS: { group: string; steps: Offered<Step>[] }[] = [
  {
    group: 'Roll and decide',
    steps: [
      {
        name: 'Roll a save, check or skill',
        hint: 'With steps for success and for failure',
        make: (first) => branch(TESTS.roll.make(first))
      },
      {
        name: 'If…',
        hint: 'Compare numbers or dice, or look for a condition, item or class',
        make: () => branch({ is: 'compare', left: '1d6', sign: '<=', right: '2' })
      },
      { name: 'Roll on a table', make: (first) => ({ do: 'table', table: first('table'), bonus: '' }) },
      {
        name: 'Roll a usage die',
        hint: 'It may step down',
        make: (first) => ({ do: 'use-die', target: first('die') })
      },
      {
        name: 'Roll dice',
        hint: 'Later steps call the total “roll”',
        make: () => ({ do: 'roll', amount: '1d6' })
      },
      {
        name: 'Ask for a number',
        hint: 'Later steps call it “answer”',
        make: () => ({ do: 'ask', text: 'How many?' })
      }
    ]
  },
  {
    group: 'Numbers',
    steps: [
      {
        name: 'Pay a cost',
        hint: 'Without enough, the move stops',
        make: (first) => ({ do: 'pay', target: first('target'), amount: '1' })
      },
      {
        name: 'Change a number',
        hint: 'A tracker, a score, XP or money',
        make: (first) => ({ do: 'add', target: first('target'), amount: '1' })
      },
      { name: 'Take damage', make: () => ({ do: 'damage', amount: '1d6' }) },
      { name: 'Heal', make: () => ({ do: 'heal', amount: '1d6' }) },
      {
        name: 'Go up or down a ladder',
        hint: 'Or step a die',
        make: (first) => ({ do: 'climb', target: first('stepper') })
      },
      { name: 'Reset a tracker', make: (first) => ({ do: 'reset', target: first('resettable') }) }
    ]
  },
  {
    group: 'Everything else',
    steps: [
      { name: 'Gain a condition', make: (first) => ({ do: 'gain', condition: first('condition') }) },
      { name: 'End a condition', make: (first) => ({ do: 'lose', condition: first('condition') }) },
      {
        name: 'Break or use up an item',
        hint: 'Without it, the move stops',
        make: (first) => ({ do: 'use-item', item: first('item') })
      },
      { name: 'Gain an item', make: (first) => ({ do: 'give-item', item: first('ware') }) },
      { name: 'Pass time', make: () => ({ do: 'wait', lasts: { amount: '1', unit: 'turns' } }) },
      { name: 'Say something', hint: 'Words for the journal', make: () => ({ do: 'say', text: '' }) },
      { name: 'Die', hint: 'The player confirms it', make: () => ({ do: 'die', text: '' }) }
    ]
  }
];
