import type { Condition } from '../condition';
import type { Ward } from '../content';
import type { Harm } from '../events';
import type { Test } from '../rolls';
import type { Chosen, MoveOption } from '../rule';
import { runningSpells } from '../sheet/magic';
import type { Sheet } from '../sheet/sheet';
import { timeInWords } from '../time';
import { idFrom } from '../words';
import { effectsOf, endEffect } from './conditions';
import type { Play } from './play';

/** What a spell on the character does while it runs, beyond its modifiers. */

function switchId(name: string): string {
  return `ward-${idFrom(name)}`;
}

/** The switches on Damage that tell the running wards what kind of harm it is. */
export function wardSwitches(sheet: Sheet): MoveOption[] {
  const names = runningSpells(sheet).flatMap(({ spell: { ward } }) => ward?.only ?? []);
  return [...new Set(names)].map((name) => ({ id: switchId(name), name, on: 'damage' }));
}

function guardsAgainst({ only }: Ward, options: Chosen): boolean {
  return !only || Boolean(options[switchId(only)]);
}

/** Wards that take a share of every blow come before those that only wear out. */
function soak(play: Play, harm: Harm): void {
  if (harm.direct) return;
  const wards = runningSpells(play.sheet)
    .flatMap(({ effect: { id }, spell: { ward } }) =>
      ward && guardsAgainst(ward, harm.options) ? { id, ward } : []
    )
    .sort((one, other) => Number(!one.ward.stops) - Number(!other.ward.stops));
  for (const { id, ward } of wards) {
    const effect = effectsOf(play).find((each) => each.id === id);
    if (!effect?.data || harm.amount === 0) continue;
    const name = effect.name ?? '';
    const most = ward.stops
      ? play.roll(ward.stops, name, { 'caster.level': Number(effect.data.level) })
      : Infinity;
    const dice = ward.perDie
      ? play.askNumber('dice', 'How many dice was the damage?', { min: 1, max: 99 })
      : 0;
    const points = ward.wearsOut ? Number(effect.data.points ?? 0) : Infinity;
    if (points === 0) continue;
    // Each die still deals 1.
    const stopped = Math.max(0, Math.min(harm.amount - dice, most * Math.max(1, dice), points));
    harm.amount -= stopped;
    play.say(`${name} stops ${stopped}`, { tone: 'good' });
    if (ward.wearsOut) effect.data.points = points - stopped;
    if (stopped === points) endEffect(play, effect);
  }
}

function spendOn(play: Play, { stat }: Test): void {
  for (const { effect, spell } of runningSpells(play.sheet)) {
    if (spell.oneRoll && stat.reasons.some(({ source, idle }) => source === effect.name && !idle))
      endEffect(play, effect);
  }
}

export const runningSpell: Condition = {
  id: 'spell',
  name: 'Spell',
  tone: 'good',
  stacks: true,
  ruled: true,
  label: ({ name = 'Spell', data, left }, { gear, rulebook }) =>
    [
      name,
      gear.find(({ id }) => id === data?.item)?.name,
      data?.points !== undefined && `${data.points} left`,
      left !== undefined && timeInWords(left, rulebook.game.round)
    ]
      .filter(Boolean)
      .join(' · '),
  on: {
    damaged: { absorb: soak },
    attacked: { aftermath: (play, { test }) => spendOn(play, test) },
    tested: { aftermath: spendOn }
  }
};
