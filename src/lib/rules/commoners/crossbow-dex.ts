import type { Rule } from '../../engine';

const crossbowDex: Rule = {
  id: 'crossbow-dex',
  name: 'Crossbows add Dexterity',
  text: 'A crossbow is as slow to load as ever, but someone proficient with it adds their Dexterity modifier to its damage.',
  rulings: ['A penalty applies too, and a critical multiplies it.'],
  needs: ['srd35'],
  modifiers: () => [
    {
      to: 'damage',
      source: 'Dexterity, with a crossbow',
      value: 'dex.mod',
      when: ['crossbow'],
      unless: ['unproficient']
    }
  ]
};

export default crossbowDex;
