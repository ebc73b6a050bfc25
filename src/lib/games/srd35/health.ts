import {
  changePool,
  gain,
  heal,
  lose,
  recovered,
  rollHitDie,
  sum,
  type Condition,
  type Play,
  type Rule,
  type Sheet
} from '../../engine';
import { hitPointDamage, hitPoints, REROLLED, restThat } from '../common/health';

/** Unlike in older games, a change of Constitution changes every level's hit points. */
function fromHitDice(sheet: Sheet): number {
  const bonus = sheet.value('con.mod');
  return sum(
    sheet.character.levels.map(({ roll, at }) =>
      roll === undefined ? 0 : (at[REROLLED] ?? Math.max(1, roll + bonus))
    )
  );
}

const hitDice: Rule = {
  id: 'hit-dice',
  name: 'Hit dice',
  text: 'The first hit die counts in full, and each later one is rolled.',
  fills: ['hit-die'],
  on: {
    hitDie: {
      apply(play, hitDie) {
        hitDie.roll ??= play.character.levels.length === 1 ? hitDie.sides : rollHitDie(play, hitDie.sides);
      }
    }
  }
};

export const health: Rule[] = [
  hitPoints(fromHitDice, 'Hit dice and Constitution'),
  hitDice,
  hitPointDamage,
  restThat(
    'A night’s rest restores 1 hit point for each level, and a full day in bed twice that.',
    (play, { night, day }) => {
      if (night) heal(play, play.sheet.value('level') * (day ? 2 : 1), { natural: true });
    }
  )
];

const REELING = 'reeling';
const KNOCKED_OUT = 'beaten-senseless';

const bruises: Condition = {
  id: 'bruises',
  name: 'Bruises',
  kind: 'timer',
  every: { hours: 1 },
  tick(play) {
    const { sheet } = play;
    changePool(
      play,
      'nonlethal',
      -recovered(play, 'nonlethal', sheet.value('level'), sheet.value('nonlethal'))
    );
  }
};

function setCondition(play: Play, id: string, holds: boolean): void {
  if (!holds) lose(play, id);
  else if (!play.sheet.has(id)) gain(play, id);
}

/** Below 1 hit point the rules for dying take over. */
function takeStock(play: Play): void {
  const { sheet } = play;
  const taken = sheet.value('nonlethal');
  if (taken === 0 && !sheet.has(bruises.id)) return;
  const left = sum(sheet.pools.filter(({ role }) => role === 'health').map(({ value }) => value));
  setCondition(play, bruises.id, taken > 0);
  setCondition(play, REELING, taken > 0 && taken === left);
  setCondition(play, KNOCKED_OUT, taken > 0 && taken > left);
}

export const nonlethal: Rule = {
  id: 'srd35-nonlethal',
  name: 'Nonlethal damage',
  text: `Nonlethal damage adds up beside your hit points. When it equals them you are staggered, and when it is more you are knocked out.

It fades by 1 an hour for each level. Magic that heals hit points takes away as much of it.`,
  conditions: [
    bruises,
    {
      id: REELING,
      name: 'Reeling',
      text: 'Staggered by nonlethal damage.',
      ruled: true,
      implies: ['staggered']
    },
    {
      id: KNOCKED_OUT,
      name: 'Knocked out',
      text: 'Until the nonlethal damage fades.',
      ruled: true,
      implies: ['unconscious']
    }
  ],
  pools: () => [{ id: 'nonlethal', name: 'Nonlethal damage', short: 'Nonlethal', quiet: true }],
  options: () => [{ id: 'nonlethal', name: 'Nonlethal', on: 'damage' }],
  on: {
    damaged: {
      absorb(play, harm) {
        if (!harm.options.nonlethal) return;
        changePool(play, 'nonlethal', harm.amount);
        harm.amount = 0;
      }
    },
    healed: {
      aftermath(play, { amount, natural }) {
        if (!natural) changePool(play, 'nonlethal', -amount);
      }
    },
    timePassed: { aftermath: takeStock },
    performed: { aftermath: takeStock }
  }
};
