import { effectsOf, figure, sum, type Play, type Reactions, type Recovery } from '../../../engine';
import { hitPointsLost } from '../../../games/common/health';
import { speaksUp } from './moves';

/** Healing is halved. The flaw keeps half a point that is left over for the next healing of the same thing. */
function halve(play: Play, { id, amount, lost }: Recovery): number {
  const [flaw] = effectsOf(play, 'low-vigour');
  if (!flaw) return amount;
  const data = (flaw.data ??= {});
  const halves = amount + Number(data[id] === true);
  const whole = Math.floor(halves / 2);
  // Nothing is put by for a wound that has yet to be taken.
  if (halves % 2 === 1 && whole < lost) data[id] = true;
  else delete data[id];
  return whole;
}

/** Magic also mends the pools that rest refills in ways of their own. */
function lostToMagic({ sheet }: Play): number {
  const lost = sheet.pools.map(({ role, max = 0, value }) => (role === 'health' ? max - value : 0));
  return Math.max(sum(lost), sheet.value('nonlethal'));
}

export const lowVigour: Reactions = {
  recovering: {
    adjust(play, recovery) {
      recovery.amount = halve(play, recovery);
    }
  },
  healed: {
    adjust(play, healing) {
      const { amount, natural } = healing;
      const lost = natural ? hitPointsLost(play.sheet) : lostToMagic(play);
      healing.amount = halve(play, { id: 'hp', amount, lost });
      if (!natural) speaksUp(play, 'Low vigour', `only ${figure(healing.amount || 0.5)} of it takes`);
    },
    // Half a point moves no pool, but it is healing all the same, and that saves the dying.
    aftermath(play, healing) {
      const hp = play.sheet.value('hp');
      if (healing.amount === 0 && !healing.natural && hp < 0)
        play.emit('lifeChanged', { before: hp, after: hp, healing });
    }
  }
};
