import { STAGES, type Stage } from '../../engine';

/** When a move's steps come. */
export interface Trigger {
  name: string;
  group: string;
  /** What `amount` stands for in its formulas, if anything. */
  amount?: string;
  /** Its formulas also know `face`, the die as it fell. */
  face?: boolean;
  /** They know `total` and `passed` too, as after a `test`, and `rating`, the number that was rolled. */
  test?: boolean;
  /** Its formulas also know `die`, the size of the hit die. */
  die?: boolean;
  /** What a move's `of` names. */
  of?: 'tracker' | 'roll';
  /** The move whose switches it can add to. */
  switchOn?: string;
}

const AFTERWARDS = 'A button on the last result';

const afterStages = Object.fromEntries(
  Object.keys(STAGES).map((stage) => [
    stage,
    { name: `After a new character’s ${stage.slice('create.'.length)}`, group: 'Creation' }
  ])
) as Record<Stage, Trigger>;

const triggers = {
  button: { name: 'When its button is tapped', group: 'A button' },
  item: { name: 'When its button on an item is tapped', group: 'A button' },
  'cancel-damage': { name: 'To cancel the damage just taken', group: AFTERWARDS, amount: 'the damage' },
  reroll: { name: 'To roll again', group: AFTERWARDS },
  boost: { name: 'To add to a roll just made', group: AFTERWARDS, amount: 'the bonus, which starts at 0' },
  'before-damage': {
    name: 'Just before taking damage',
    group: 'Harm',
    amount: 'the damage, which steps can change',
    switchOn: 'damage'
  },
  damaged: { name: 'After taking damage', group: 'Harm', amount: 'the damage', switchOn: 'damage' },
  down: {
    name: 'When hurt to 0 or below',
    group: 'Harm',
    amount: 'how far below 0, which adds up for bleeding and the like'
  },
  'before-healing': {
    name: 'Just before healing',
    group: 'Harm',
    amount: 'the healing, which steps can change'
  },
  falls: { name: 'On falling to 0 and living', group: 'Harm', amount: 'how far below 0' },
  healed: { name: 'After healing', group: 'Harm', amount: 'the healing' },
  raised: { name: 'On being raised from the dead', group: 'Harm' },
  rolled: {
    name: 'After a check, a save or a skill roll',
    group: 'Rolls',
    of: 'roll',
    face: true,
    test: true
  },
  'natural-20': { name: 'On a natural 20', group: 'Rolls', of: 'roll' },
  'natural-1': { name: 'On a natural 1', group: 'Rolls', of: 'roll' },
  hit: {
    name: 'When an attack hits',
    group: 'Rolls',
    amount: 'the damage dealt, which steps can change',
    face: true,
    switchOn: 'attack'
  },
  'failed-save': { name: 'On a failed save', group: 'Rolls', face: true, switchOn: 'saves' },
  casting: { name: 'As the price of a spell', group: 'Magic', amount: 'the spell’s level', switchOn: 'cast' },
  cast: { name: 'After a spell is cast', group: 'Magic', amount: 'the spell’s level', switchOn: 'cast' },
  'failed-spell': {
    name: 'When a spell fails',
    group: 'Magic',
    amount: 'the spell’s level',
    switchOn: 'cast'
  },
  night: { name: 'With each night’s rest', group: 'Time', switchOn: 'rest' },
  'short-rest': { name: 'With a shorter rest', group: 'Time', amount: 'the turns rested', switchOn: 'rest' },
  turn: { name: 'Every turn', group: 'Time' },
  hour: { name: 'Every hour', group: 'Time' },
  day: { name: 'Every day', group: 'Time' },
  'fight-start': { name: 'When a fight starts', group: 'Time' },
  'fight-end': { name: 'When a fight ends', group: 'Time' },
  'game-night': { name: 'On a new game night', group: 'Time' },
  level: { name: 'On a new level', group: 'The character' },
  'before-hit-die': {
    name: 'In place of rolling a hit die',
    group: 'The character',
    amount: 'what the die gives. If it stays 0, the die is rolled',
    die: true
  },
  'hit-die': {
    name: 'After a hit die is rolled',
    group: 'The character',
    amount: 'the roll, which steps can change',
    die: true
  },
  start: { name: 'Once, on first playing by this rule', group: 'The character' },
  full: { name: 'When a tracker becomes full', group: 'The character', of: 'tracker' },
  empty: { name: 'When a tracker runs out', group: 'The character', of: 'tracker' },
  rises: { name: 'When a tracker rises from 0', group: 'The character', of: 'tracker' },
  ...afterStages
} satisfies Record<string, Trigger>;

export type When = keyof typeof triggers;
export const TRIGGERS: Record<When, Trigger> = triggers;

export const MOVES_WITH_SWITCHES = ['attack', 'damage', 'heal', 'rest', 'cast', 'saves', 'checks', 'skills'];
