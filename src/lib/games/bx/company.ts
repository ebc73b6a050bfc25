import { signed, type Move, type RollTable, type Sheet, type StatDefinition, consult } from '../../engine';

/** How strangers and hirelings take to a character, as B/X has it. */

export const reactionTable: RollTable = {
  id: 'reaction',
  name: 'Reaction',
  note: 'Add the speaker’s reaction modifier.',
  role: 'reaction',
  die: '2d6',
  rows: [
    { min: null, max: 2, title: 'Hostile', text: 'They attack.' },
    { min: 3, max: 5, title: 'Unfriendly', text: 'One wrong word will start a fight.' },
    { min: 6, max: 8, title: 'Neutral', text: 'They wait to see what you do.' },
    { min: 9, max: 11, title: 'Indifferent', text: 'They have no quarrel, and may bargain.' },
    { min: 12, max: null, title: 'Friendly', text: 'They are glad to help.' }
  ]
};

function charisma(sheet: Sheet): number {
  return sheet.value('cha.mod');
}

/** `reaction` gives what a Charisma modifier adds to a reaction roll. */
export function companyStats(reaction: (modifier: number) => number): StatDefinition[] {
  return [
    {
      id: 'reaction',
      name: 'Reaction',
      base: (sheet) => reaction(charisma(sheet)),
      source: 'Charisma',
      format: 'bonus',
      section: 'Company',
      move: 'parley'
    },
    {
      id: 'loyalty',
      name: 'Loyalty of retainers',
      short: 'Loyalty',
      base: (sheet) => 7 + charisma(sheet),
      source: 'Charisma',
      section: 'Company'
    },
    {
      id: 'retainers',
      name: 'Most retainers',
      short: 'Retainers',
      base: (sheet) => 4 + charisma(sheet),
      source: 'Charisma',
      section: 'Company'
    }
  ];
}

export const parley: Move = {
  name: 'Roll a reaction',
  menu: 'explore',
  run(play) {
    const modifier = play.sheet.value('reaction');
    const dice = play.roll('2d6', 'Reaction');
    if (modifier !== 0) play.say(`Rolled ${dice} ${signed(modifier)}`);
    consult(play, reactionTable.id, dice + modifier);
  }
};
