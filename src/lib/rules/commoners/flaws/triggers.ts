import {
  gain,
  isDead,
  lose,
  perform,
  type Condition,
  type Play,
  type Reactions,
  type Test
} from '../../../engine';
import { powerAttack } from '../../../games/srd35/power-attack';
import { lowVigour } from './low-vigour';
import { fearNumbers, flinch, riskTrance, saves, sizeUp, speaksUp } from './moves';
import { gentleSpells } from './not-vicious';
import { openingTriggers } from './openings';
import { clumsyStunts } from './orthodox';

/** The flaws that act when something happens. */

function atFightStart(aftermath: (play: Play) => void): Reactions {
  return { fightStarted: { aftermath } };
}

function riskFreezing(play: Play): void {
  const face = play.die(20, 'The chokes', 'A 1 freezes you');
  if (face === 1 || (face === 2 && play.sheet.has('unlucky'))) gain(play, 'frozen', { for: { rounds: 1 } });
  else play.say('You keep your nerve', { badge: String(face), aside: true });
}

export const choking: Condition = {
  id: 'choking',
  name: 'The chokes',
  kind: 'timer',
  every: { rounds: 1 },
  tick(play) {
    const { sheet } = play;
    // A timer at 0 is about to end, and leaves the coming round free.
    const motionless = sheet.held.some(
      ({ condition, effect }) => ['unconscious', 'paralysed'].includes(condition.id) && effect.left !== 0
    );
    if (sheet.has('the-chokes') && !motionless) riskFreezing(play);
  },
  on: { fightEnded: { apply: (play) => void lose(play, 'choking') } }
};

function lashOut(play: Play): void {
  const most = Math.max(0, play.sheet.value('attack.base'));
  lose(play, 'using-power-attack', { quietly: true });
  gain(play, 'lashing-out', { for: { rounds: 1 }, modifiers: powerAttack(most) });
}

/** Where the GM named no DC, the player can own up to the failure afterwards. */
function whenFailed(id: string, words: string, move: string): Reactions {
  const aftermath = (play: Play, test: Test): void => {
    if (test.id !== id) return;
    if (test.passed === false) perform(play, { move });
    else if (test.passed === undefined) play.offer(words, { move });
  };
  return { tested: { aftermath } };
}

function makesEnemies(flaw: string): Reactions {
  const aftermath = (play: Play, { id }: Test): void => {
    if (id === 'skill.diplomacy' || id === 'check.cha') speaksUp(play, flaw, 'they start out unfriendly');
  };
  return { tested: { aftermath } };
}

export const triggers: Record<string, Reactions> = {
  unlucky: {
    rolled: {
      adjust(_, test) {
        if (test.sides !== 20 || test.face !== 2) return;
        test.face = 1;
        test.line.detail = 'Unlucky: the 2 counts as a 1';
      }
    }
  },
  'lacking-in-excellence': {
    attacked: {
      adjust(_, strike) {
        if (strike.test.face === 20) strike.hit = strike.test.passed;
      }
    }
  },
  'random-encounter-magnet': {
    resting: {
      aftermath(play) {
        const words = 'tell the GM that trouble is 15% likelier';
        if (!play.report.lines.some(({ text }) => text.endsWith(words)))
          speaksUp(play, 'Encounter magnet', words);
      }
    }
  },
  'bad-hygiene-or-uncontrollable-flatulence': makesEnemies('Bad hygiene'),
  criminal: makesEnemies('Criminal'),
  ...openingTriggers,
  'low-vigour': lowVigour,
  'not-vicious': gentleSpells,
  'orthodox-training': clumsyStunts,
  'warrior-narcissist': atFightStart(sizeUp),
  technician: atFightStart((play) => (play.sheet.has('warrior-narcissist') ? undefined : sizeUp(play))),
  'wounded-tiger': {
    damaged: {
      aftermath(play, { amount, direct, options }) {
        const injured = !direct && (amount > 0 || options.nonlethal);
        if (injured && play.sheet.value('hp') > 0) lashOut(play);
      }
    }
  },
  flinch: { damaged: { aftermath: (play, { direct }) => (direct ? undefined : flinch(play)) } },
  'bad-starter': atFightStart((play) => gain(play, 'slow-start', { for: { rounds: 2 } })),
  'the-chokes': atFightStart((play) => {
    gain(play, choking.id);
    riskFreezing(play);
  }),
  unkillable: {
    lifeChanged: {
      aftermath(play, { before, after }) {
        if (before > 0 && after <= 0 && !isDead(play.character)) gain(play, 'rattled', { for: { days: 30 } });
      }
    }
  },
  showman: atFightStart((play) => speaksUp(play, 'Showman', 'goad each enemy before you attack it')),
  chokes: atFightStart((play) => speaksUp(play, 'Chokes', 'do nothing that could hurt a bystander')),
  peaceful: atFightStart((play) => speaksUp(play, 'Peaceful', 'is there no other way?')),
  merciful: atFightStart((play) => speaksUp(play, 'Merciful', 'offer them quarter')),
  'master-of-the-slow-draw': atFightStart((play) =>
    speaksUp(play, 'Slow draw', 'a weapon takes a standard action to draw')
  ),
  'thieving-poltroon': {
    fightEnded: { aftermath: (play) => speaksUp(play, 'Thieving poltroon', 'you are at the bodies already') }
  },
  'fearful-of-numbers': atFightStart(fearNumbers),
  startled: atFightStart((play) => {
    if (play.confirm('surprised', 'Were you surprised?', { suggested: 'no' }))
      gain(play, 'caught-out', { for: { rounds: 3 } });
  }),
  'mentally-vulnerable': whenFailed('save.will', 'It failed', 'lose-will'),
  'brash-diplomat': whenFailed('skill.diplomacy', 'It failed', 'give-offence'),
  'haunted-by-past-actions': {
    rested: {
      aftermath(play, { night }) {
        if (!night) return;
        lose(play, 'sleepless', { quietly: true });
        if (!saves(play, 'will', 15, 'Haunted sleep')) gain(play, 'sleepless');
      }
    }
  },
  'touched-by-the-gods-or-narcolepsy': atFightStart(riskTrance),
  'as-solid-as-wind-hesitant-to-engage': atFightStart((play) => {
    if (!saves(play, 'will', 20, 'Standing your ground'))
      gain(play, 'fleeing', { for: { rounds: play.roll('1d4', 'Rounds of flight') } });
  })
};
