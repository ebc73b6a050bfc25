import type { Duration } from '../../packs/fields';
import type { Pack } from '../../packs/pack';

const D6_TURNS: Duration = { amount: '1d6', unit: 'turns' };

export function stress(): Pack {
  return {
    id: 'stress',
    name: 'Stress',
    needs: ['d20-attack', 'saves'],
    text: 'Horror wears on the mind. Half-way to your limit you are on edge, and at the limit you break.',
    parts: [
      { kind: 'counter', id: 'stress', name: 'Stress', max: 'wis', starts: 'empty' },
      {
        kind: 'move',
        id: 'face-horror',
        name: 'Face a horror',
        pinned: true,
        steps: [
          { do: 'test', number: 'save.magic' },
          { do: 'if', test: 'passed', no: [{ do: 'add', target: 'stress', amount: '1d4' }] }
        ]
      },
      {
        kind: 'bonus',
        id: 'on-edge',
        name: 'On edge',
        if: 'stress * 2 >= stress.max',
        modifiers: [{ to: 'saves', value: -1 }]
      },
      {
        kind: 'move',
        id: 'break',
        name: 'Break',
        when: 'full',
        of: 'stress',
        steps: [{ do: 'table', table: 'breaking-point' }]
      },
      {
        kind: 'table',
        id: 'breaking-point',
        name: 'Breaking point',
        die: '1d6',
        rows: [
          {
            min: 1,
            max: 3,
            text: 'Your hands will not keep still.',
            steps: [{ do: 'gain', condition: 'trembling' }]
          },
          {
            min: 4,
            max: 5,
            text: 'You laugh, and throw yourself at whatever comes.',
            steps: [{ do: 'gain', condition: 'heedless' }]
          },
          { min: 6, max: 6, text: 'You sit down and stare.', steps: [{ do: 'gain', condition: 'vacant' }] }
        ]
      },
      {
        kind: 'condition',
        id: 'trembling',
        name: 'Trembling',
        modifiers: [{ to: 'attack', value: -2 }],
        lasts: { ...D6_TURNS }
      },
      {
        kind: 'condition',
        id: 'heedless',
        name: 'Heedless',
        modifiers: [{ to: 'ac', value: -2 }],
        lasts: { ...D6_TURNS }
      },
      {
        kind: 'condition',
        id: 'vacant',
        name: 'Vacant',
        helpless: true,
        lasts: { ...D6_TURNS }
      },
      {
        kind: 'move',
        id: 'unwind',
        name: 'Unwind',
        when: 'night',
        ticked: 'In town',
        steps: [{ do: 'subtract', target: 'stress', amount: '1' }]
      }
    ]
  };
}

export function carousing(): Pack {
  return {
    id: 'carousing',
    name: 'Carousing',
    needs: ['d20-attack', 'saves', 'levels'],
    text: 'Money wasted on a night out comes back as XP. Then see what you have done.',
    parts: [
      {
        kind: 'move',
        id: 'carouse',
        name: 'Carouse',
        steps: [
          { do: 'ask', text: 'How much do you spend?' },
          { do: 'pay', target: 'money', amount: 'answer' },
          { do: 'add', target: 'xp', amount: 'answer' },
          { do: 'wait', lasts: { amount: '8', unit: 'hours' } },
          { do: 'test', number: 'save.poison' },
          { do: 'if', test: 'passed', no: [{ do: 'table', table: 'morning-after' }] }
        ]
      },
      {
        kind: 'table',
        id: 'morning-after',
        name: 'The morning after',
        die: '1d6',
        rows: [
          {
            min: 1,
            max: 2,
            text: 'Even the daylight is too loud.',
            steps: [{ do: 'gain', condition: 'sore-head' }]
          },
          {
            min: 3,
            max: 3,
            text: 'You stood a round for the whole street.',
            steps: [{ do: 'subtract', target: 'money', amount: '2d6' }]
          },
          { min: 4, max: 4, text: 'You swore to carry a stranger’s letter to the next town.' },
          { min: 5, max: 5, text: 'You own a goose, and its last owner wants it back.' },
          { min: 6, max: 6, text: 'The watch knows your name, and [[1d4]] verses of your song.' }
        ]
      },
      {
        kind: 'condition',
        id: 'sore-head',
        name: 'Sore head',
        modifiers: [{ to: 'checks', value: -2 }],
        lasts: { amount: '2d4', unit: 'hours' }
      }
    ]
  };
}
