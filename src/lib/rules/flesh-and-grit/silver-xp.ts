import * as v from 'valibot';
import {
  awardXp,
  Count,
  figure,
  LARGEST,
  ruleState,
  standardCoin,
  wealthOf,
  type Move,
  type Rule
} from '../../engine';

/** In the smallest coin: what has been found and not yet brought home, and what in the purse has given its XP. */
const haul = ruleState('silver-xp', v.object({ found: Count, counted: v.optional(Count) }), { found: 0 });

const bank: Move = {
  name: 'Bring silver to safety',
  hint: '1 XP for each piece',
  menu: 'growth',
  run(play) {
    const { rulebook } = play;
    const state = play.state(haul);
    const { counted = 0 } = state;
    const { value } = standardCoin(rulebook);
    const found = Math.floor(state.found / value);
    const uncounted = Math.floor((wealthOf(play.character, rulebook) - counted) / value);
    const max = Math.max(found, uncounted);
    if (max <= 0)
      play.refuse('No silver is left to count. Put new treasure in the purse first, or use Award XP.');

    const note = `${figure(found)} has come into the purse since last time. The coins stay there.`;
    const silver = play.askNumber('silver', 'How much silver is now safe?', { max, suggested: found, note });
    state.found = Math.max(0, state.found - silver * value);
    state.counted = Math.min(counted + silver * value, LARGEST);
    play.say(`Brought ${figure(silver)} silver to safety`);
    awardXp(play, silver);
  }
};

const silverXp: Rule = {
  id: 'silver-xp',
  name: 'Silver for experience',
  text: 'Each silver piece of treasure is worth 1 XP. The GM also awards XP for foes beaten, quests done and places explored.',
  rulings: ['Silver becomes XP once, when it is brought to safety. Spending it takes no XP away.'],
  needs: ['lotfp'],
  state: haul,

  moves: { bank },

  on: {
    performed: {
      // Silver that is spent makes room in the purse for silver that has yet to count.
      aftermath(play) {
        const wealth = wealthOf(play.character, play.rulebook);
        if ((play.sheet.state(haul).counted ?? 0) > wealth) play.state(haul).counted = wealth;
      }
    },
    wealthGained: {
      aftermath(play, { value }) {
        const state = play.state(haul);
        state.found = Math.min(state.found + value, LARGEST);
      }
    }
  }
};

export default silverXp;
