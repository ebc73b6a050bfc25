import {
  actingLevel,
  changePool,
  offerHealing,
  type Move,
  type ReferenceTable,
  type Sheet
} from '../../engine';

const UNDEAD = ['1', '2', '2*', '3', '4', '5', '6', '7–9'];
const TOP_ROW = 11;
const NEEDED = [7, 9, 11];

type Turning = number | 'T' | 'D' | '–';

/** The table is one diagonal: each level moves every result one column towards stronger undead. */
function turningAt(level: number, column: number): Turning {
  const lead = Math.min(level, TOP_ROW) - 1 - column;
  if (lead > 0) return lead > 2 ? 'D' : 'T';
  return NEEDED[-lead] ?? '–';
}

/** The cleric level that the character turns as, or 0. */
function turningLevel(sheet: Sheet): number {
  const levels = sheet.classes.map((held) => {
    const from = held.class.figures?.['turns-from'];
    return from === undefined ? 0 : actingLevel(held, sheet) - from + 1;
  });
  return Math.max(0, ...levels);
}

function inWords(turning: Turning): string {
  if (typeof turning === 'number') return `Needs ${turning} or more`;
  return { T: 'Turned without a roll', D: 'Destroyed', '–': 'Too strong to turn' }[turning];
}

export const turningTable: ReferenceTable = {
  id: 'turning',
  name: 'Turning the undead',
  note: 'By the undead’s hit dice; 2* has a special power. Roll the number on 2d6; T turns and D destroys without a roll. Then 2d6 hit dice are affected.',
  columns: ['Level', ...UNDEAD],
  cells: Array.from({ length: TOP_ROW }, (_, row) => [
    row + 1 === TOP_ROW ? `${TOP_ROW}+` : String(row + 1),
    ...UNDEAD.map((_, column) => String(turningAt(row + 1, column)))
  ])
};

export const turnUndead: Move = {
  name: 'Turn undead',
  menu: 'fight',
  when: (sheet) => turningLevel(sheet) > 0,
  run(play) {
    const level = turningLevel(play.sheet);
    const kinds = UNDEAD.map((id, column) => {
      const turning = turningAt(level, column);
      return { id, name: id === '2*' ? '2, with a special power' : id, hint: inWords(turning), turning };
    });
    const { turning } = play.choose('undead', 'How many hit dice has each?', kinds);
    if (turning === '–') return play.refuse('Those undead are too strong to turn.');

    if (typeof turning === 'number') {
      const total = play.roll('2d6', 'Turning');
      const passed = total >= turning;
      play.say(`Turning: ${passed ? 'passed' : 'failed'}`, {
        badge: String(total),
        detail: `Needed ${turning} or more`,
        tone: passed ? 'good' : 'bad'
      });
      play.outcome.result = 'failure';
      if (!passed) return;
    }
    const amount = play.roll('2d6', 'Hit dice affected');
    play.say(`${amount} hit dice of undead ${turning === 'D' ? 'are destroyed' : 'flee'}`, {
      badge: String(amount),
      detail: 'At least one creature',
      tone: 'good'
    });
    Object.assign(play.outcome, { result: 'success', amount });
  }
};

const HANDS = 'uses.laying-on-hands';

export const layOnHands: Move = {
  name: 'Lay on hands',
  menu: 'magic',
  when: (sheet) => sheet.pool(HANDS) !== undefined,
  run(play) {
    if (changePool(play, HANDS, -1) === 0) play.refuse('Your hands heal only once a day.');
    const amount = 2 * play.sheet.value('level.acting');
    play.say(`Laid on hands for ${amount}`, { badge: `+${amount}`, tone: 'good' });
    play.outcome.amount = amount;
    offerHealing(play, amount);
  }
};
