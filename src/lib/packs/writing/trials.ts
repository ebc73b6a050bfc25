import { request, type Chosen, type Offer, type Procedure, type Request, type Sheet } from '../../engine';
import { leftIn } from '../../engine/sheet/pools';
import type { Part } from '../parts/kind';
import { SPOILED } from '../parts/reactions';
import type { When } from '../parts/triggers';

/** Something to try. `face` fixes its d20. */
export interface Trial extends Offer {
  face?: number;
}

function provoking(when: When, of: string, sheet: Sheet, options: Chosen): Trial[] {
  const { id: save = '', method } = sheet.stats.find(({ groups }) => groups?.includes('saves')) ?? {};
  const d20 = of === 'saves' ? request('roll', { stat: save }) : request('attack', { target: 10, options });
  const one = (name: string, wanted: Request, face?: number): Trial[] => [{ name, request: wanted, face }];
  if (when.startsWith('create.')) return one('Make a character', request('create', { mode: 'quick' }));
  switch (when) {
    case 'cancel-damage':
    case 'before-damage':
    case 'damaged':
      return one('Take 3 damage', request('damage', { amount: 3, options }));
    case 'down':
      return one(
        'Take a felling blow',
        request('damage', {
          amount: 2 + sheet.pools.reduce((sum, pool) => sum + (pool.role === 'health' ? leftIn(pool) : 0), 0)
        })
      );
    case 'healed':
      return one('Heal 3', request('heal', { amount: 3 }));
    case 'reroll':
    case 'boost':
      return one('Attack', d20);
    case 'hit':
      return [...one('Attack', d20), ...one('Roll a natural 20', d20, 20)];
    case 'natural-20':
      return one('Roll a natural 20', d20, 20);
    case 'natural-1':
      return one('Roll a natural 1', d20, 1);
    case 'rolled': {
      const rolled = sheet.stats.find(
        ({ id, groups, method }) => method && (id === of || groups?.includes(of || 'checks'))
      );
      return one('Make a roll', request('roll', { stat: rolled?.id ?? (of || save), options }));
    }
    case 'failed-save':
      return one(
        'Fail a save',
        request('roll', { stat: save, target: 15, options }),
        method?.kind === 'under' ? 20 : 1
      );
    case 'failed-spell':
      return provoking('cast', of, sheet, { ...options, [SPOILED.id]: true });
    case 'casting':
    case 'cast':
      return sheet.spells
        .slice(0, 1)
        .flatMap(({ id, name }) => one(`Cast ${name}`, request('cast', { spell: id, options })));
    case 'short-rest':
      return one('Rest an hour', request('rest', { hours: 1, options }));
    case 'hour':
      return one('Pass an hour', request('wait', { hours: 1 }));
    case 'day':
      return one('Pass a day', request('wait', { days: 1 }));
    case 'fight-start':
    case 'fight-end':
      return [
        ...one('Start a fight', request('start-fight', {})),
        ...one('End the fight', request('end-fight', {}))
      ];
    case 'game-night':
      return one('New game night', request('game-night', {}));
    case 'before-hit-die':
    case 'hit-die':
      return [...provoking('create.class', of, sheet, options), ...provoking('level', of, sheet, options)];
    case 'level':
      return one('Level up', request('level-up', {}));
    case 'rises': {
      const { name, value = 0 } = sheet.pool(of) ?? {};
      return name
        ? one(
            `${value > 0 ? 'Empty' : 'Raise'} ${name}`,
            request('set-pool', { pool: of, value: Number(value <= 0) })
          )
        : [];
    }
    case 'full':
    case 'empty': {
      const { name, max = 0 } = sheet.pool(of) ?? {};
      return name
        ? one(
            `${when === 'full' ? 'Fill' : 'Empty'} ${name}`,
            request('set-pool', { pool: of, value: when === 'full' ? max : 0 })
          )
        : [];
    }
    default:
      return [];
  }
}

/** The event that sets each procedure off. A stage of creation is its own. */
const OCCASIONS: Partial<Record<Procedure, When>> = {
  initiative: 'fight-start',
  attack: 'hit',
  critical: 'natural-20',
  damage: 'damaged',
  dying: 'down',
  rest: 'short-rest',
  cast: 'cast',
  'hit-die': 'level',
  advance: 'level'
};

export function trialsOf(part: Part, sheet: Sheet, options: Chosen): Trial[] {
  const { id, name } = part;
  switch (part.kind) {
    case 'move':
      return (part.when ?? 'button') === 'button'
        ? [{ name, request: { move: `~${id}` } }]
        : provoking(part.when as When, String(part.of ?? ''), sheet, options);
    case 'procedure':
      return provoking(OCCASIONS[id as Procedure] ?? (id as When), '', sheet, options);
    case 'choice':
      return provoking('create.gear', '', sheet, options);
    case 'die':
      return [{ name: `Roll ${name}`, request: { move: `~roll-${id}` } }];
    case 'condition':
      return [{ name: `Gain ${name}`, request: request('add-condition', { condition: id }) }];
    case 'table':
      return [{ name: `Roll ${name}`, request: request('roll-table', { table: id }) }];
    default:
      return [];
  }
}

/** What would set off each of these parts, and the passing of time, which bears on nearly all. */
export function trialsFor(parts: Part[], sheet: Sheet, options: Chosen): Trial[] {
  const trials = [
    ...parts.flatMap((part) => trialsOf(part, sheet, options)),
    { name: 'Pass a turn', request: request('wait', { turns: 1 }) },
    { name: 'Rest a night', request: request('rest', { nights: 1, options }) }
  ];
  return [...new Map(trials.map((trial) => [trial.name, trial])).values()];
}
