import * as v from 'valibot';
import { Count, counted, ruleState, type Rule } from '../../engine';
import { iteratives } from '../../games/srd35/full-attack';

const SPELLS = 'spells-per-round';

/** The spells cast so far in this round of a fight. */
const tally = ruleState('rapid-casting', v.object({ cast: Count }), { cast: 0 });

const rapidCasting: Rule = {
  id: 'rapid-casting',
  name: 'Several spells a round, and haste',
  text: `With a full round you can cast as many spells of one standard action as you could make attacks.

Haste adds one attack or one spell to each round.`,
  rulings: [
    'Only attacks from base attack bonus count. In a fight the sheet keeps the tally, until a round passes. A quickened spell is not counted.',
    'Haste from a potion gives the extra attack or spell, and nothing else.'
  ],
  needs: ['srd35'],
  replaces: ['hasted'],
  state: tally,
  conditions: [
    {
      id: 'hasted',
      name: 'Hasted',
      tone: 'good',
      text: 'One more attack or spell each round.',
      modifiers: [{ to: 'haste', value: 1 }]
    }
  ],
  stats: ({ classes }) => [
    {
      id: SPELLS,
      name: 'Spells a round',
      base: iteratives,
      source: 'Attacks from base attack bonus',
      section: classes.some((held) => held.class.casting) ? 'Magic' : undefined
    }
  ],
  modifiers: () => [{ to: SPELLS, source: 'Haste', value: 'haste' }],
  on: {
    casting: {
      // A prepared spell's metamagic is known once the adjust phase is over.
      absorb(play, { options, line }) {
        if (!play.character.fight || options.metamagic === 'quicken-spell') return;
        const most = play.sheet.value(SPELLS);
        const cast = ++play.state(tally).cast;
        if (cast > most)
          play.refuse(`A round has room for ${counted(most, 'spell')}. Pass a round under Time first.`);
        if (most > 1) line.text += ` (${cast} of ${most} this round)`;
      }
    },
    timePassed: { aftermath: (play) => void delete play.character.rules[tally.id] },
    fightStarted: { aftermath: (play) => void delete play.character.rules[tally.id] }
  }
};

export default rapidCasting;
