import type { Pack } from '../../packs/pack';

export function splinteredShields(): Pack {
  return {
    id: 'breaking-shields',
    name: 'Breaking shields',
    text: 'Once you know the damage, you may let your shield take the blow. The shield is gone, and you are unhurt.',
    parts: [
      {
        kind: 'move',
        id: 'break-shield',
        name: 'Break the shield',
        when: 'cancel-damage',
        steps: [{ do: 'use-up', item: 'in-use:shield' }]
      }
    ]
  };
}

export function luck(): Pack {
  return {
    id: 'luck-points',
    name: 'Luck points',
    needs: ['d20-attack'],
    text: 'You have three points each game night. One buys a second try at a roll, or a d4 on top of it.',
    parts: [
      {
        kind: 'counter',
        id: 'luck-points',
        name: 'Luck points',
        max: '3',
        starts: 'full',
        refill: 'game-night'
      },
      {
        kind: 'move',
        id: 'second-try',
        name: 'Second try',
        when: 'reroll',
        steps: [{ do: 'pay', target: 'luck-points', amount: '1' }]
      },
      {
        kind: 'move',
        id: 'lucky-break',
        name: 'Lucky d4',
        when: 'boost',
        steps: [
          { do: 'pay', target: 'luck-points', amount: '1' },
          { do: 'add', target: 'amount', amount: '1d4' }
        ]
      }
    ]
  };
}

export function explodingCriticals(): Pack {
  return {
    id: 'exploding-criticals',
    name: 'Exploding criticals',
    needs: ['d20-attack'],
    text: 'A natural 20 deals a d6 more, and every 6 on that die adds another.',
    parts: [
      {
        kind: 'move',
        id: 'exploding-critical',
        name: 'Exploding critical',
        when: 'hit',
        if: 'face = 20',
        steps: [{ do: 'add', target: 'amount', amount: '1d6!' }]
      }
    ]
  };
}

export function dismemberment(): Pack {
  return {
    id: 'dismemberment',
    name: 'Death and dismemberment',
    needs: ['dying'],
    text: 'At 0 you are not dead yet. Roll on the table, and add the damage that went beyond 0. Bleeding adds up from round to round.',
    fills: ['dying'],
    parts: [
      {
        kind: 'move',
        id: 'struck-down',
        name: 'Struck down',
        when: 'down',
        steps: [
          { do: 'set', target: 'hp', amount: '0' },
          { do: 'table', table: 'grievous-harm', bonus: 'amount' }
        ]
      },
      {
        kind: 'table',
        id: 'grievous-harm',
        name: 'Grievous harm',
        die: '1d12',
        rows: [
          {
            min: 1,
            max: 4,
            title: 'Floored',
            text: 'The wind is knocked out of you.',
            steps: [{ do: 'gain', condition: 'stunned', lasts: { amount: '1', unit: 'rounds' } }]
          },
          {
            min: 5,
            max: 8,
            title: 'Out cold',
            text: 'The fight goes on without you.',
            steps: [{ do: 'gain', condition: 'unconscious', lasts: { amount: '1d6', unit: 'turns' } }]
          },
          {
            min: 9,
            max: 11,
            title: 'Fingers lost',
            text: 'You will always count short.',
            steps: [{ do: 'subtract', target: 'dex', amount: '1' }]
          },
          {
            min: 12,
            max: 14,
            title: 'Lamed',
            text: 'The leg will never bear you well again.',
            steps: [{ do: 'gain', condition: 'lamed' }]
          },
          {
            min: 15,
            max: null,
            title: 'Slain',
            text: 'Nothing can be done.',
            steps: [{ do: 'die', text: 'Cut down' }]
          }
        ]
      },
      {
        kind: 'condition',
        id: 'lamed',
        name: 'Lamed',
        modifiers: [{ to: 'speed', op: 'times', value: 0.5 }]
      }
    ]
  };
}
