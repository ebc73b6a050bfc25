import { sum, type MoveOption, type Play, type Reactions, type Sheet } from '../../../engine';

/** The flaws that make some of a foe's blows deal more. */

const EXTRA = 2;

const OPENINGS = [
  { flaw: 'fools-rush-in', id: 'melee', name: 'A melee blow', question: 'Was it a melee blow?' },
  {
    flaw: 'overly-confidant',
    id: 'opportunity',
    name: 'Attack of opportunity',
    question: 'Was it an attack of opportunity?'
  }
];

function openingsOf(sheet: Sheet): typeof OPENINGS {
  return OPENINGS.filter(({ flaw }) => sheet.has(flaw));
}

export function openingSwitches(sheet: Sheet): MoveOption[] {
  return openingsOf(sheet).map(({ id, name }) => ({ id, name, on: 'damage', hint: `${EXTRA} more` }));
}

/** For a blow that is not entered under Damage, where the switches are. It is added to each roll of the damage. */
export function askExtraDamage(play: Play): number {
  const asking = { suggested: 'no', note: `Your flaw adds ${EXTRA} to each roll of its damage.` };
  return sum(
    openingsOf(play.sheet).map(({ id, question }) => (play.confirm(id, question, asking) ? EXTRA : 0))
  );
}

export const openingTriggers: Record<string, Reactions> = Object.fromEntries(
  OPENINGS.map(({ flaw, id }): [string, Reactions] => [
    flaw,
    {
      damaged: {
        adjust(play, harm) {
          if (!harm.options[id]) return;
          harm.amount += EXTRA;
          play.say(`Your flaw makes it ${EXTRA} more`, { tone: 'bad' });
        }
      }
    }
  ])
);
