import { isDead, type Effect } from '../character';
import type { Chosen } from '../rule';
import { DAY, NIGHT, TURN, type Span } from '../time';
import { effectsOf, endEffect } from './conditions';
import type { Play } from './play';
import { settle } from './pools';

const LONGEST_WAIT = 1000 * DAY;
const MOST_STEPS = 20_000;

function refuseIfTooLong(play: Play, seconds: number): void {
  if (seconds > LONGEST_WAIT) play.refuse('At most 1,000 days can pass at once.');
}

function running(play: Play, resting: boolean): Effect[] {
  return effectsOf(play).filter((effect) => resting || !effect.rest);
}

function stopped(play: Play): boolean {
  return play.spared || isDead(play.character);
}

/** Effects act before they end, so three rounds of bleeding cost three times. */
function fireDue(play: Play, effects: Effect[]): void {
  const stillThere = (effect: Effect): boolean =>
    !stopped(play) && play.character.effects.some(({ id }) => id === effect.id);
  for (const effect of effects.filter(({ tick }) => tick === 0)) {
    const condition = play.rulebook.conditions.get(effect.condition);
    if (condition?.every) effect.tick = Math.max(1, play.seconds(condition.every));
    else delete effect.tick;
    if (stillThere(effect)) condition?.tick?.(play, effect);
  }
  for (const effect of effects.filter(({ left }) => left === 0)) {
    if (!stillThere(effect)) continue;
    // A maximum that this effect held down must have had its say before it rises again.
    settle(play);
    endEffect(play, effect);
    play.rulebook.conditions.get(effect.condition)?.expired?.(play, effect);
  }
}

export function endFight(play: Play): void {
  if (!play.character.fight) return;
  delete play.character.fight;
  play.emit('fightEnded', {});
}

/** Time passes as if round by round, but the clock jumps from one due timer to the next. A death stops it. */
export function passTime(play: Play, seconds: number, resting = false): void {
  refuseIfTooLong(play, seconds);
  if (seconds >= TURN) endFight(play);
  for (let left = seconds, steps = 0; left > 0 && !stopped(play); steps++) {
    if (steps > MOST_STEPS) play.refuse('Too much happens in that time. Pass less of it at once.');
    const effects = running(play, resting);
    const step = Math.min(left, ...effects.flatMap((effect) => [effect.left ?? left, effect.tick ?? left]));
    for (const effect of effects) {
      if (effect.left !== undefined) effect.left -= step;
      if (effect.tick !== undefined) effect.tick -= step;
    }
    play.character.clock += step;
    left -= step;
    fireDue(play, effects);
    if (!stopped(play)) play.emit('timePassed', { seconds: step, resting });
  }
}

/** Rest comes in stretches: full days, then nights, then what is left over. Eight hours are a night. */
export function rest(play: Play, { days = 0, nights = 0, ...short }: Span, options: Chosen = {}): void {
  refuseIfTooLong(play, play.seconds({ days, nights, ...short }));
  const seconds = play.seconds(short);
  const odd = seconds % DAY;
  const stretches = [
    ...Array<number>(days + Math.floor(seconds / DAY)).fill(DAY),
    ...Array<number>(nights + Number(odd >= NIGHT)).fill(NIGHT),
    odd >= NIGHT ? odd - NIGHT : odd
  ];
  for (const [index, stretch] of stretches.entries()) {
    if (stretch === 0) continue;
    const whole = index < stretches.length - 1;
    const repose = play.emit('resting', {
      seconds: stretch,
      night: whole,
      day: stretch === DAY,
      daysLeft: Math.max(0, stretches.lastIndexOf(DAY) - index),
      options
    });
    passTime(play, stretch, true);
    if (stopped(play)) return;
    play.emit('rested', repose);
    settle(play);
  }
}
