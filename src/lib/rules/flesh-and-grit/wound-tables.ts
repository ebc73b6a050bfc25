import type { Modifier, RollTable, Span } from '../../engine';

/** What a wound does by itself. */
export interface Wound {
  title: string;
  text: string;
  /** It lasts until Flesh is whole again, unless it has a time or is for good. */
  modifiers?: Modifier[];
  for?: Span;
  lasting?: boolean;
  condition?: string;
  loses?: string;
}

const DAZED: Wound = {
  title: 'Winded',
  text: 'You reel, and lose your next round.',
  condition: 'stunned',
  for: { rounds: 1 }
};
const FADING = 'You die in three rounds unless you are healed or tended.';

/** Six rows for each type of damage, from a lucky escape to the end. */
export const WOUNDS: Record<string, Wound[]> = {
  bludgeoning: [
    DAZED,
    {
      title: 'Cracked ribs',
      text: 'Every swing hurts: −2 to attacks.',
      modifiers: [{ to: 'attack', value: -2 }]
    },
    {
      title: 'Broken leg',
      text: 'You hobble at half speed.',
      modifiers: [{ to: 'speed', op: 'times', value: 0.5 }]
    },
    {
      title: 'Knocked senseless',
      text: 'You lie still for an hour.',
      condition: 'unconscious',
      for: { hours: 1 }
    },
    {
      title: 'Dented skull',
      text: 'Words come slowly from now on: lose 1 Intelligence.',
      loses: 'int',
      lasting: true
    },
    { title: 'Crushed chest', text: FADING, condition: 'fading', for: { rounds: 3 } }
  ],
  piercing: [
    { ...DAZED, title: 'Glanced off bone', text: 'The shock costs you your next round.' },
    {
      title: 'Pierced hand',
      text: 'Your grip is bad: −1 to attacks and skills.',
      modifiers: [
        { to: 'attack', value: -1 },
        { to: 'skills', value: -1 }
      ]
    },
    {
      title: 'Hole in the side',
      text: 'Fever sets in: −2 to saves.',
      modifiers: [{ to: 'saves', value: -2 }]
    },
    {
      title: 'Lost eye',
      text: '−2 to missile attacks, for good.',
      modifiers: [{ to: 'attack', value: -2, when: ['ranged'] }],
      lasting: true
    },
    {
      title: 'Punctured lung',
      text: 'Your wind never comes back: lose 1 Constitution.',
      loses: 'con',
      lasting: true
    },
    { title: 'Run through', text: FADING, condition: 'fading', for: { rounds: 3 } }
  ],
  slashing: [
    { ...DAZED, title: 'Blood in the eyes', text: 'You lose your next round wiping it away.' },
    { title: 'Opened shoulder', text: 'Your guard sags: −2 to AC.', modifiers: [{ to: 'ac', value: -2 }] },
    {
      title: 'Cut hamstring',
      text: 'You drag a leg at half speed.',
      modifiers: [{ to: 'speed', op: 'times', value: 0.5 }]
    },
    { title: 'Split face', text: 'It heals badly: lose 1 Charisma.', loses: 'cha', lasting: true },
    {
      title: 'Lost fingers',
      text: 'Two are left on the floor: lose 1 Dexterity.',
      loses: 'dex',
      lasting: true
    },
    { title: 'Opened artery', text: FADING, condition: 'fading', for: { rounds: 3 } }
  ]
};

export function woundTableId(type: string): string {
  return `${type}-wounds`;
}

export const woundTables: RollTable[] = Object.entries(WOUNDS).map(([type, wounds]) => ({
  id: woundTableId(type),
  name: `Wounds, ${type}`,
  note: 'Tankard’s own stand-in for the table that the author links. A rulebook’s own table of the same name replaces it.',
  die: '1d6',
  rows: wounds.map(({ title, text }, index) => ({ min: index + 1, max: index + 1, title, text }))
}));
