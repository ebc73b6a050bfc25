import type { Rule } from '../../engine';

/** Even a die that always shows 1 must come to an end. */
const MOST_TRIES = 20;

const sturdyHitDice: Rule = {
  id: 'sturdy-hit-dice',
  name: 'Sturdy hit dice',
  text: 'The first hit die counts in full. On any later one a 1 is rolled again, unless the die is a d4.',
  rulings: ['It is rolled again until it is not a 1.'],
  needs: ['srd35'],
  on: {
    hitDie: {
      aftermath(play, hitDie) {
        if (hitDie.sides <= 4 || hitDie.roll !== 1) return;
        for (let tries = 0; hitDie.roll === 1 && tries < MOST_TRIES; tries++)
          hitDie.roll = play.die(hitDie.sides, 'Hit die, again', 'A 1 does not count');
        hitDie.roll = Math.max(2, hitDie.roll);
        play.say(`Rolled again: ${hitDie.roll}`, { badge: String(hitDie.roll), tone: 'good' });
      }
    }
  }
};

export default sturdyHitDice;
