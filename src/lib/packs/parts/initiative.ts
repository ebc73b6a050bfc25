import type { Sheet, StatDefinition, TurnOrder } from '../../engine';
import { formula, line, list, word } from '../fields';
import { figureOf, isBlank } from '../formulas';
import { partKind } from './kind';

const SIDE_DIE = 6;

/** A side's roll takes nobody's bonus, and where all act at once there is no number at all. */
function restated(stat: StatDefinition, by: TurnOrder['by']): StatDefinition {
  if (by === 'together') return { ...stat, method: undefined, section: undefined };
  const text = 'One roll for your whole side, with no bonus.';
  return by === 'sides'
    ? { ...stat, text, method: { kind: 'bonus', sides: SIDE_DIE }, min: 0, max: 0 }
    : stat;
}

export const initiative = partKind({
  about:
    'The order of a fight, on each sheet and in the GM’s Fight. Each one’s own roll is the number `initiative`.',
  fields: {
    by: word(
      { sides: 'Each side rolls one d6', together: 'Nobody rolls, and all act at once' },
      'Who rolls, if not each alone'
    ),
    phases: list(line('The parts of a round, which those who act together go through in turn')),
    rank: formula('Among those who act together, the higher goes first'),
    first: formula('While this is not 0, the character acts before everyone else'),
    last: formula('While this is not 0, the character acts after everyone else')
  },
  sentence: [
    '{by}.',
    'The phases are {phases}.',
    'Among equals, the higher {rank} acts first.',
    'You act first if {first}.',
    'You act last if {last}.'
  ],
  example: 'initiative slow: { name: Slow weapons, last: weapon.hands = 2 }',
  compile({ name, by, phases, rank, first, last }) {
    const lead = (sheet: Sheet): number =>
      Number(figureOf(first, sheet) !== 0) - Number(figureOf(last, sheet) !== 0);
    return {
      turnOrder: [{ by, phases, lead, rank: isBlank(rank) ? undefined : (sheet) => figureOf(rank, sheet) }],
      restate: (stat) => (stat.id === 'initiative' ? restated(stat, by) : stat),
      on: {
        initiative: {
          aftermath(play, order) {
            if (by === 'together') {
              order.total = undefined;
              play.say('Everyone acts at once');
            }
            if (phases?.length) play.say(phases.join(', then '));
            const place = lead(play.sheet);
            if (place !== 0) play.say(`You act ${place > 0 ? 'first' : 'last'}`, { detail: name });
          }
        }
      }
    };
  }
});
