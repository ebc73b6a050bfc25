import { TURN, type Capability, type Procedure } from '../../engine';
import { needed, steps, type Step } from '../fields';
import { contextFor, flattened, runOrRefuse, runOrStop } from '../steps';
import { attack, critical } from './attacks';
import { CREATION_PROCEDURES } from './creation-procedures';
import { partKind, type Piece } from './kind';

export interface ProcedureKind {
  name: string;
  about: string;
  /** The names that its steps know, each with what it is. */
  values?: Record<string, string>;
  /** What a game must have for a house rule to write this. */
  needs?: Capability;
  piece(steps: Step[]): Piece;
}

export const PROCEDURES: Partial<Record<Procedure, ProcedureKind>> = {
  ...CREATION_PROCEDURES,
  initiative: {
    name: 'Initiative',
    about: 'When a fight starts. Without it the number `initiative` is rolled, if there is one.',
    values: { amount: 'the place in the order, if steps set it' },
    piece: (steps) => ({
      on: {
        initiative: {
          apply: (play, order) =>
            void (order.total = runOrStop(contextFor(play, 'Initiative'), steps).amount || undefined)
        }
      }
    })
  },
  attack: {
    name: 'Attacks',
    about:
      'A tap on a weapon. Without it, d20 + the attack bonus is rolled against AC, and a hit deals damage.',
    values: { amount: 'the damage dealt so far, which steps can change', ranged: '1 for a shot or a throw' },
    piece: (steps) => ({
      attacks: (all) =>
        flattened(steps).some((step) => step.number === 'attack')
          ? all
          : all.map((each) => ({ ...each, unrolled: true })),
      on: { attack: { apply: (play, given) => attack(play, given, steps) } }
    })
  },
  critical: {
    name: 'Critical hits',
    needs: 'd20-attack',
    about: 'After the damage of an attack roll that showed its best face.',
    values: { amount: 'the damage dealt, which steps can change', most: 'the most that the blow could deal' },
    piece: critical
  },
  damage: {
    name: 'Taking damage',
    about: 'Without it, damage comes off health.',
    values: { amount: 'the damage that is still to be taken' },
    piece: (steps) => ({
      on: {
        damaged: {
          apply(play, { amount, options, cause = 'Died of wounds' }) {
            runOrStop(
              contextFor(play, 'Damage', { values: { amount }, options, cause, watched: true }),
              steps
            );
          }
        }
      }
    })
  },
  dying: {
    name: 'At 0 health',
    needs: 'dying',
    about:
      'When harm leaves `hp` at 0 or below. Without it that is death, unless the game’s `damage` has a step `die`, `gain` or `table`.',
    values: { amount: 'how far below 0' },
    piece: (steps) => ({
      on: {
        lifeChanged: {
          apply(play, { before, after, harm }) {
            const about = {
              values: { amount: Math.abs(after) },
              cause: harm?.cause ?? 'Died of wounds',
              options: harm?.options,
              watched: true
            };
            if (after <= 0 && after < before) runOrStop(contextFor(play, 'At 0 health', about), steps);
          }
        }
      }
    })
  },
  rest: {
    name: 'Rest',
    about:
      'After a short rest, and after each night or day of a longer one. Without it a night restores all health.',
    values: {
      night: '1 if it held a night’s sleep',
      day: '1 for a whole day',
      days: 'the whole days of this rest so far',
      turns: 'its length in turns'
    },
    piece: (steps) => ({
      on: {
        rested: {
          apply(play, { night, day, daysRested, seconds, options }) {
            const values = {
              night: Number(night),
              day: Number(day),
              days: daysRested,
              turns: Math.floor(seconds / TURN)
            };
            runOrStop(contextFor(play, 'Rest', { values, options, resting: true }), steps);
          }
        }
      }
    })
  },
  cast: {
    name: 'The price of spells',
    about:
      'As a spell is cast. A cost that cannot be met refuses it. Without it a class’s slots are spent, if it has any.',
    values: {
      amount: 'the spell’s level',
      'caster.level': 'the caster’s',
      passed: 'starts at 1; if it ends at 0 the spell fails'
    },
    piece: (steps) => ({
      on: {
        casting: {
          apply(play, casting) {
            if (casting.paid) return;
            const { spell, options } = casting;
            const values = { amount: spell.level, 'caster.level': spell.caster.level, passed: 1 };
            const context = runOrRefuse(contextFor(play, spell.name, { values, options, casting }), steps);
            casting.failed ||= context.valueOf('passed') === 0;
          }
        }
      }
    })
  },
  'hit-die': {
    name: 'The hit die',
    needs: 'classes',
    about: 'At each level of a class that has one. Without it the die is rolled.',
    values: {
      amount: 'what the die gives, which steps must set',
      die: 'its size',
      bonus: 'what is added to it: `con.mod`, unless steps change it'
    },
    piece: (steps) => ({
      on: {
        hitDie: {
          apply(play, hitDie) {
            if (hitDie.roll !== undefined) return;
            const values = { die: hitDie.sides, bonus: hitDie.level.at['con.mod'] ?? 0 };
            const context = runOrRefuse(contextFor(play, 'Hit die', { values }), steps);
            hitDie.roll = Math.max(0, context.amount);
            hitDie.level.at['con.mod'] = context.valueOf('bonus') ?? 0;
            play.say(`Hit die: ${hitDie.roll}`, { badge: String(hitDie.roll) });
          }
        }
      }
    })
  },
  loyalty: {
    name: 'A retainer’s nerve',
    about: 'When a retainer might run. Without it they stay on 2d6 at or under their loyalty.',
    piece: (steps) => ({
      moves: {
        'loyalty-check': {
          name: 'Roll morale',
          menu: 'explore',
          when: ({ character }) => character.retainer !== undefined,
          run(play) {
            play.say(`${play.character.name}’s nerve is tried`);
            runOrRefuse(contextFor(play, 'Morale'), steps);
          }
        }
      }
    })
  },
  advance: {
    name: 'A new level',
    needs: 'levels',
    about: 'At each level after the first. Losing the level takes back what it raised.',
    piece: (steps) => ({
      on: {
        levelGained: {
          apply: (play, { first }) => first || runOrRefuse(contextFor(play, 'A new level'), steps)
        }
      }
    })
  }
};

export const procedure = partKind({
  about: 'How the game does one thing. It takes the place of whatever did that before.',
  fields: { steps: needed(steps('What happens')) },
  main: 'steps',
  sentence: ['{steps}'],
  example: 'procedure create.scores: [roll scores: 4d6kh3]',
  values: ({ id }) => Object.keys(PROCEDURES[id as Procedure]?.values ?? {}),
  compile({ id, steps = [] }) {
    const kind = Object.hasOwn(PROCEDURES, id) ? PROCEDURES[id as Procedure] : undefined;
    return kind ? { ...kind.piece(steps), fills: [id as Procedure] } : {};
  }
});
