import * as v from 'valibot';
import { awardXp, Count, figure, LARGEST, ruleState, standardCoin, type Rule } from '../../engine';

/** In the smallest coin: what has been found since the last time that any was brought home. */
const haul = ruleState('silver-xp', v.object({ found: Count }), { found: 0 });

const silverXp: Rule = {
  id: 'silver-xp',
  name: 'Silver for experience',
  text: 'Each silver piece of treasure is worth 1 XP. The GM also awards XP for foes beaten, quests done and places explored.',
  rulings: ['Silver becomes XP once, when it is brought to safety. Spending it takes no XP away.'],
  needs: { games: ['lotfp'] },
  state: haul,

  moves: {
    bank: {
      name: 'Bring silver to safety',
      hint: '1 XP for each piece',
      menu: 'growth',
      run(play) {
        const state = play.state(haul);
        const { value } = standardCoin(play.rulebook.game);
        const found = Math.min(Math.floor(state.found / value), 9_999_999);
        const note = `${figure(found)} has come into the purse since last time. The coins stay there.`;
        const silver = play.askNumber('silver', 'How much silver is now safe?', {
          max: 9_999_999,
          suggested: found,
          note
        });
        state.found = Math.max(0, state.found - silver * value);
        play.say(`Brought ${figure(silver)} silver to safety`);
        awardXp(play, silver);
      }
    }
  },

  on: {
    wealthGained: {
      aftermath(play, { value }) {
        const state = play.state(haul);
        state.found = Math.min(state.found + value, LARGEST);
      }
    }
  }
};

export default silverXp;
