import * as v from 'valibot';
import {
  changeScore,
  Count,
  DAY,
  gain,
  heal,
  kill,
  lose,
  ruleState,
  suffer,
  type Events,
  type Modifier,
  type Play,
  type RollTable,
  type Row,
  type Rule,
  type Sheet
} from '../../engine';
import { healsFully, hitPointDamage, hitPoints, hitPointsLost } from '../common/health';

const WEEK = 7 * DAY;
const SENSELESS_AT = 2;

/** The seconds spent hurt since the last natural healing. */
const mending = ruleState('mending', v.object({ seconds: Count }), { seconds: 0 });

function isHurt(sheet: Sheet): boolean {
  return sheet.value('hp') < sheet.value('hp.max');
}

function mend(play: Play, { seconds, calmAhead = 0 }: Events['timePassed']): void {
  if (!isHurt(play.sheet)) return;
  const state = play.state(mending);
  for (state.seconds += seconds; state.seconds >= WEEK && isHurt(play.sheet); state.seconds -= WEEK) {
    const { sheet } = play;
    const sure = healsFully(sheet, Math.floor((state.seconds + calmAhead) / WEEK));
    const amount = sure ? hitPointsLost(sheet) : play.die(3, 'A week’s healing');
    play.say(`A week heals ${amount}`, { badge: `+${amount}`, tone: 'good' });
    heal(play, amount, { natural: true });
  }
}

/** A long rest passes day by day, so only its start shows that its weeks are enough for any dice. */
function mendAhead(play: Play, { day, daysLeft }: Events['resting']): void {
  const { sheet } = play;
  const weeks = Math.floor((sheet.state(mending).seconds + (daysLeft + 1) * DAY) / WEEK);
  if (!day || !isHurt(sheet) || !healsFully(sheet, weeks)) return;
  play.say('The rest is long enough to heal fully', { tone: 'good' });
  heal(play, hitPointsLost(sheet), { natural: true });
}

/** A new wound starts a new week, whatever mended the last one. */
function closeWeek(play: Play): void {
  if (!isHurt(play.sheet)) delete play.character.rules[mending.id];
}

function stopWithArmour(play: Play, harm: Events['damaged']): void {
  if (harm.direct || harm.options.critical) return;
  const stopped = Math.min(harm.amount, play.sheet.value('armour'));
  if (stopped === 0) return;
  harm.amount -= stopped;
  play.say(`Armour stops ${harm.amount === 0 ? 'it all' : stopped}`, { tone: 'good' });
}

const bodyPoints = hitPoints(
  (sheet) => Math.ceil((sheet.value('con') + sheet.value('siz')) / 2),
  'Half of Constitution + Size'
);

const armouredDamage: Rule = {
  ...hitPointDamage,
  text: 'Armour comes off each blow, and the rest off hit points.',
  rulings: [
    'Enter the whole blow: the sheet takes the armour off, unless you say that the blow gets past it.'
  ],
  options: () => [{ id: 'critical', name: 'Past armour', on: 'damage', hint: 'A critical, a fall, poison' }],
  on: { damaged: { ...hitPointDamage.on?.damaged, absorb: stopWithArmour } }
};

const weeklyHealing: Rule = {
  id: 'hit-points-rest',
  name: 'Healing',
  text: 'A week heals 1d3 hit points.',
  fills: ['rest'],
  state: mending,
  dueIn: (sheet) => (isHurt(sheet) ? Math.max(0, WEEK - sheet.state(mending).seconds) : undefined),
  on: { resting: { apply: mendAhead }, timePassed: { apply: mend }, lifeChanged: { aftermath: closeWeek } }
};

export const health: Rule[] = [
  { ...bodyPoints, text: 'Hit points are half of Constitution + Size, rounded up.' },
  armouredDamage,
  weeklyHealing
];

interface Wound {
  title: string;
  text: string;
  modifiers?: Modifier[];
  loses?: string;
}

const HAMPERED: Modifier[] = [
  { to: 'attack', value: -10 },
  { to: 'skills', value: -10, when: ['bodily'] }
];

const WOUNDS: Wound[] = [
  { title: 'A long, clean cut', text: 'It will make a fine scar, and no more.' },
  { title: 'Cracked ribs', text: '−10 to attacks and bodily skills.', modifiers: HAMPERED },
  { title: 'Laid open to the bone', text: '−20 to attacks.', modifiers: [{ to: 'attack', value: -20 }] },
  { title: 'Hamstrung', text: 'Half speed.', modifiers: [{ to: 'speed', op: 'times', value: 0.5 }] },
  { title: 'A ringing skull', text: '−10 to every skill.', modifiers: [{ to: 'skills', value: -10 }] },
  { title: 'Two fingers short', text: 'Lose 1 Dexterity for good.', loses: 'dex' },
  { title: 'A torn shoulder', text: 'Lose 1 Strength for good.', loses: 'str' },
  { title: 'A face to frighten children', text: 'Lose 1 Charisma for good.', loses: 'cha' }
];

const majorWounds: RollTable = {
  id: 'major-wounds',
  name: 'Major wounds',
  note: 'Tankard’s own. A penalty lasts until hit points are full again.',
  die: '1d8',
  rows: WOUNDS.map(({ title, text }, index) => ({ min: index + 1, max: index + 1, title, text }))
};

function takeWound(play: Play, row: Row): void {
  const { title, modifiers, loses } = WOUNDS.find((wound) => wound.title === row.title) ?? {};
  if (modifiers) gain(play, 'hurt-limb', { name: title, modifiers, quietly: true });
  else if (title) gain(play, 'wound-scar', { name: title, quietly: true });
  if (loses) changeScore(play, loses, -1);
}

function weighHarm(play: Play, { before, after, harm }: Events['lifeChanged']): void {
  const full = play.sheet.value('hp.max');
  if (after <= 0 && after < before && kill(play, harm?.cause ?? 'Died of wounds')) return;
  if (harm && before - after >= Math.ceil(full / 2)) {
    gain(play, 'major-wound');
    suffer(play, majorWounds.id);
  }
  if (after >= full) for (const id of ['major-wound', 'hurt-limb']) lose(play, id);
  if (after > SENSELESS_AT) lose(play, 'senseless');
  else if (!play.sheet.has('senseless')) gain(play, 'senseless');
}

export const woundsAndDeath: Rule = {
  id: 'major-wounds',
  name: 'Major wounds and death',
  text: 'At 2 hit points or fewer a character is unconscious, and at 0 dead. One blow that takes half of full hit points, rounded up, is a major wound.',
  rulings: [
    'What a major wound does is rolled on a table of Tankard’s own. Only damage that gets past armour counts.'
  ],
  fills: ['dying'],
  tables: [majorWounds],
  rowEffects: { [majorWounds.id]: takeWound },
  conditions: [
    { id: 'major-wound', name: 'Major wound', text: 'It is healed when hit points are full again.' },
    {
      id: 'hurt-limb',
      name: 'Injury',
      text: 'It ends when hit points are full again.',
      stacks: true,
      ruled: true
    },
    { id: 'wound-scar', name: 'Scar', kind: 'trait', heading: 'Scars', stacks: true, ruled: true },
    {
      id: 'senseless',
      name: 'Unconscious',
      text: 'Until above 2 hit points.',
      ruled: true,
      implies: ['unconscious']
    }
  ],
  on: { lifeChanged: { apply: weighHarm } }
};
