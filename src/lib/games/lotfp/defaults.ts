import { changePool, heal, type Rule } from '../../engine';
import { healsFully, hitPoints, hitPointsLost } from '../common/health';

/** What fills each slot when no house rule does. */

const plainHitPoints = hitPoints();

export const restingHitPoints: Rule = {
  ...plainHitPoints,
  text: `${plainHitPoints.text} A night’s rest restores 1, and a full day 1d3 more.`,
  on: {
    ...plainHitPoints.on,
    rested: {
      apply(play, { night, day, daysLeft }) {
        if (!night) return;
        const { sheet } = play;
        const sure = day && healsFully(sheet, 2 * (daysLeft + 1));
        const amount = sure ? hitPointsLost(sheet) : 1 + (day ? play.die(3, 'Hit points') : 0);
        heal(play, amount, { natural: true });
      }
    }
  }
};

export const criticalHits: Rule = {
  id: 'critical-hits',
  name: 'Critical hits',
  text: 'A natural 20 is a critical hit. It adds no damage.',
  slot: 'criticals',
  on: {
    attacked: {
      apply(_, strike) {
        strike.critical = strike.test.face === 20 && strike.hit === true;
      }
    }
  }
};

export const spellsPerDay: Rule = {
  id: 'spells-per-day',
  name: 'Spells per day',
  text: 'A caster casts one spell per level between two nights’ rest.',
  slot: 'casting',
  pools: () => [
    {
      id: 'spells',
      name: 'Spells',
      role: 'magic',
      max: (sheet) => sheet.casters[0]?.level ?? 0,
      source: 'Level',
      refill: 'night'
    }
  ],
  spellPrice: (_, sheet) => ({ text: '1 spell', ready: sheet.value('spells') > 0 }),
  on: {
    casting: {
      apply(play, { paid }) {
        if (!paid && changePool(play, 'spells', -1) === 0)
          play.refuse('No spells are left until a night’s rest.');
      }
    }
  }
};
