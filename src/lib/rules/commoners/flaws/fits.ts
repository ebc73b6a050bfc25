import {
  effectsOf,
  lose,
  type Condition,
  type Facts,
  type Modifier,
  type Play,
  type StatDefinition
} from '../../../engine';
import { penalties } from '../../../games/common/penalties';

/** The passing states that flaws bring on. */

function inFight(condition: Condition): Condition {
  return {
    ...condition,
    ruled: true,
    on: { fightEnded: { apply: (play) => void lose(play, condition.id) } }
  };
}

/** The game's own condition does the work. In a game that lacks it, these modifiers stand in. */
function standingFor(id: string, modifiers: Modifier[]): Pick<Condition, 'implies' | 'modifiers'> {
  return { implies: [id], modifiers: (_, { rulebook }) => (rulebook.conditions.has(id) ? [] : modifiers) };
}

/** Something that mounts up a point at a time. */
function mounting(id: string, name: string, text: string, to: string): Condition {
  return {
    id,
    name,
    text,
    ruled: true,
    label: ({ data }) => `${name} −${data?.points}`,
    modifiers: ({ data }) => [{ to, value: -Number(data?.points) }]
  };
}

function regainWill(play: Play): void {
  for (const { data = {} } of effectsOf(play, 'worn-down')) {
    data.points = Number(data.points) - 1;
    if (data.points <= 0) lose(play, 'worn-down');
  }
}

/** The startled lose their footwork whatever would keep it. So do the frozen, in a game with no rule for it. */
export function withoutFootwork(stat: StatDefinition, facts: Facts): StatDefinition {
  if (!stat.groups?.includes('ac')) return stat;
  const lost = facts.has('caught-out') || (facts.has('frozen') && !facts.has('flat-footed'));
  return lost ? { ...stat, ignores: [...(stat.ignores ?? []), 'dexterity', 'dodge'] } : stat;
}

export const fits: Condition[] = [
  inFight({
    id: 'slow-start',
    name: 'Slow start',
    text: '−2 on attacks, damage and AC.',
    modifiers: penalties(2, ['attack', 'damage', 'ac'])
  }),
  inFight({
    id: 'outnumbered',
    name: 'Outnumbered',
    text: 'Shaken: −2 on every roll.',
    ...standingFor('shaken', penalties(2))
  }),
  inFight({ id: 'put-off', name: 'Off balance', text: 'This foe’s Strength puts you off your guard.' }),
  inFight({
    id: 'frozen',
    name: 'Frozen',
    text: 'No action this round, and flat-footed.',
    forbids: ['act'],
    implies: ['flat-footed']
  }),
  inFight({
    id: 'caught-out',
    name: 'Caught out',
    text: 'Flat-footed: no Dexterity or dodge bonus to AC, whatever else you have.',
    implies: ['flat-footed']
  }),
  inFight({ id: 'fleeing', name: 'Fleeing', text: 'Running from the fight.', forbids: ['act'] }),
  inFight({
    id: 'entranced',
    name: 'In a trance',
    text: 'Paralysed until the scene is over.',
    implies: ['paralysed']
  }),
  {
    id: 'lashing-out',
    name: 'Lashing out',
    text: 'Full Power Attack, at whoever hurt you.',
    ruled: true,
    forbids: ['power-attack']
  },
  {
    id: 'retching',
    name: 'Retching',
    text: 'Nauseated until you leave the gore behind.',
    ruled: true,
    forbids: ['act'],
    implies: ['nauseated']
  },
  {
    id: 'rattled',
    name: 'Rattled',
    text: 'You can die after all: −2 on every roll.',
    ruled: true,
    ...standingFor('shaken', penalties(2))
  },
  {
    id: 'sleepless',
    name: 'Sleepless',
    text: 'Fatigued until a better night.',
    ruled: true,
    ...standingFor('fatigued', penalties(2, ['str', 'dex']))
  },
  mounting('flinching', 'Flinching', 'Lower AC until the round ends.', 'ac'),
  {
    ...mounting('worn-down', 'Will worn down', 'A point comes back each week.', 'save.will'),
    every: { days: 7 },
    tick: regainWill
  }
];
