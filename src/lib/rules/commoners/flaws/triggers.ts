import {
  effectsOf,
  gain,
  isDead,
  lose,
  perform,
  request,
  rollSave,
  type Chosen,
  type Condition,
  type Move,
  type Play,
  type Reactions,
  type Test
} from '../../../engine';
import { rollChance } from '../../../games/common/percentile';

/** The flaws that act when something happens. */

/** A game with no Will or Fortitude save uses the nearest that it has. */
function saves(play: Play, kind: 'will' | 'fortitude', target: number, label: string): boolean {
  const role = play.sheet.stat(`save.${kind}`) ? kind : { will: 'magic', fortitude: 'poison' }[kind];
  const { id } = play.sheet.stat(`save.${role}`) ?? play.refuse('This game has no such save.');
  // Rolled by the save's own id, so that it does not count as a save against magic or poison.
  return rollSave(play, id.replace('save.', ''), { target, label }).passed === true;
}

function atFightStart(aftermath: (play: Play) => void): Reactions {
  return { fightStarted: { aftermath } };
}

function speaksUp(play: Play, flaw: string, words: string): void {
  play.say(`${flaw}: ${words}`, { tone: 'bad' });
}

function addPoint(play: Play, id: string, gaining: Parameters<typeof gain>[2] = {}): void {
  const [held] = effectsOf(play, id);
  if (held?.data) held.data.points = Number(held.data.points) + 1;
  else gain(play, id, { ...gaining, data: { points: 1 }, quietly: true });
}

function hitsHarder(option: string): Reactions {
  const chosen = (options: Chosen): boolean => options[option] === true;
  return {
    damaged: {
      adjust(play, harm) {
        if (!chosen(harm.options)) return;
        harm.amount += 2;
        play.say('Your flaw makes it 2 more', { tone: 'bad' });
      }
    }
  };
}

function riskFreezing(play: Play): void {
  const face = play.die(20, 'The chokes', 'A 1 freezes you');
  if (face === 1) gain(play, 'frozen', { for: { rounds: 1 } });
  else play.say('You keep your nerve', { badge: String(face), aside: true });
}

export const choking: Condition = {
  id: 'choking',
  name: 'The chokes',
  kind: 'timer',
  every: { rounds: 1 },
  tick: (play) => (play.sheet.has('the-chokes') ? riskFreezing(play) : undefined),
  on: { fightEnded: { apply: (play) => void lose(play, 'choking') } }
};

function riskTrance(play: Play): void {
  if (!rollChance(play, 'Keeping your senses', 95, 'touched by the gods')) gain(play, 'entranced');
}

function fearNumbers(play: Play): void {
  if (play.confirm('outnumbered', 'Are you outnumbered?', { suggested: 'no' })) gain(play, 'outnumbered');
  else if (!lose(play, 'outnumbered'))
    play.say('The numbers are on your side', { aside: play.report.lines.length > 0 });
}

/** The narcissist is careless against the weak, and the technician is upset by the strong. */
function sizeUp(play: Play): void {
  const { sheet } = play;
  const own = sheet.value('str');
  const lead =
    own -
    play.askNumber('strength', 'How strong is your foe?', {
      max: 99,
      suggested: own,
      note: `Your Strength is ${own}.`
    });
  const gap = sheet.has(lead > 0 ? 'warrior-narcissist' : 'technician') ? Math.abs(lead) : 0;
  const size = Math.floor(gap / 2);
  lose(play, 'off-balance', { quietly: true });
  if (size > 0) gain(play, 'off-balance', { modifiers: [{ to: 'ac', value: -size }], quietly: true });
  play.say(size > 0 ? `Off balance against this foe: −${size} AC` : 'This foe does not put you off');
}

function lashOut(play: Play): void {
  const most = Math.max(0, play.sheet.value('attack.base'));
  lose(play, 'using-power-attack', { quietly: true });
  gain(play, 'lashing-out', {
    for: { rounds: 1 },
    modifiers: [
      { to: 'attack', value: -most, when: ['melee'] },
      { to: 'damage', value: most, when: ['melee'], unless: ['light-weapon'] },
      { to: 'damage', value: most, when: ['melee', 'two-handed'], unless: ['paired'] }
    ]
  });
}

function flinch(play: Play): void {
  addPoint(play, 'flinching', { for: { rounds: 1 } });
  speaksUp(play, 'Flinch', '−1 AC until the round ends');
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

export const triggers: Record<string, Reactions> = {
  unlucky: {
    rolled: {
      adjust(_, test) {
        if (test.sides !== 20 || test.face !== 2 || test.kind === 'under') return;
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
  'fools-rush-in': hitsHarder('melee'),
  'overly-confidant': hitsHarder('opportunity'),
  'low-vigour': {
    healed: {
      adjust(play, healing) {
        healing.amount = Math.max(1, Math.floor(healing.amount / 2));
        if (!healing.natural) speaksUp(play, 'Low vigour', `only ${healing.amount} of it takes`);
      }
    }
  },
  'warrior-narcissist': atFightStart(sizeUp),
  technician: atFightStart((play) => (play.sheet.has('warrior-narcissist') ? undefined : sizeUp(play))),
  'wounded-tiger': {
    damaged: {
      aftermath: (play, { direct }) => (direct || play.sheet.value('hp') <= 0 ? undefined : lashOut(play))
    }
  },
  flinch: { damaged: { aftermath: (play, { direct }) => (direct ? undefined : flinch(play)) } },
  'bad-finisher': {
    struck: {
      aftermath: (play, { attack }) =>
        play.offer(
          'It would fall: roll again',
          request('attack', { attack: attack.id, label: 'Second try', tags: ['second-try'] })
        )
    }
  },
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

function forThoseWith(flaws: string[], name: string, run: Move['run'], more: Partial<Move> = {}): Move {
  return { name, menu: 'fight', when: (sheet) => flaws.some((flaw) => sheet.has(flaw)), run, ...more };
}

const inFights: Partial<Move> = { pinned: (sheet) => sheet.character.fight !== undefined };

function seeGore(play: Play): void {
  const severity = Number(effectsOf(play, 'nauseated-by-blood-and-viscera')[0]?.data?.severity ?? 0);
  if (!saves(play, 'fortitude', 15 + 5 * severity, 'Stomaching the sight')) gain(play, 'retching');
}

function loseWill(play: Play): void {
  addPoint(play, 'worn-down');
  speaksUp(play, 'Mentally vulnerable', 'Will falls by 1');
}

/** For what only the player can know has happened. */
export const flawMoves: Record<string, Move> = {
  'size-up': forThoseWith(['warrior-narcissist', 'technician'], 'Face a new foe', sizeUp, inFights),
  flinch: forThoseWith(['flinch'], 'Flinch at a miss', flinch, inFights),
  'count-heads': forThoseWith(['fearful-of-numbers'], 'Count heads', fearNumbers),
  'see-gore': forThoseWith(['nauseated-by-blood-and-viscera'], 'See gore', seeGore, inFights),
  'new-scene': forThoseWith(['touched-by-the-gods-or-narcolepsy'], 'Begin a scene', riskTrance, {
    menu: 'explore'
  }),
  'lose-will': forThoseWith(['mentally-vulnerable'], 'Fail a Will save', loseWill, { menu: undefined }),
  'give-offence': forThoseWith(
    ['brash-diplomat'],
    'Fail at Diplomacy',
    (play) => speaksUp(play, 'Brash diplomat', 'they turn hostile'),
    { menu: undefined }
  )
};
