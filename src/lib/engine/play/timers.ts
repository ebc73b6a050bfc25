import { isDead, type Effect } from '../character';
import { effectsOf, endEffect } from './conditions';
import type { Play } from './play';
import { settle } from './pools';

export function stopped(play: Play): boolean {
  return play.spared || isDead(play.character);
}

/** The seconds from one tick of an effect to the next. */
export function intervalOf(play: Play, effect: Effect): number | undefined {
  const every = play.rulebook.conditions.get(effect.condition)?.every;
  return every && Math.max(1, play.seconds(every));
}

/** For each rule that counts time by itself, the seconds until it acts. */
export function countdownsOf(play: Play): number[] {
  return play.rulebook.inForce.map((rule) => rule.dueIn?.(play.sheet) ?? Infinity);
}

/** Effects act before they end, so three rounds of bleeding cost three times. */
function fireDue(play: Play, effects: Effect[]): void {
  const stillThere = (effect: Effect): boolean =>
    !stopped(play) && play.character.effects.some(({ id }) => id === effect.id);
  for (const effect of effects.filter(({ tick }) => tick === 0)) {
    effect.tick = intervalOf(play, effect);
    if (effect.tick === undefined) delete effect.tick;
    if (stillThere(effect)) play.rulebook.conditions.get(effect.condition)?.tick?.(play, effect);
  }
  for (const effect of effects.filter(({ left }) => left === 0)) {
    if (!stillThere(effect)) continue;
    // A maximum that this effect held down must have had its say before it rises again.
    settle(play);
    endEffect(play, effect);
    play.rulebook.conditions.get(effect.condition)?.expired?.(play, effect);
  }
}

export interface Advance {
  seconds: number;
  /** The ids of the conditions that acted or ran out at the end of it. */
  due: string[];
}

/** Moves the clock to the next moment at which anything is due, or by `most` seconds, and plays that moment. */
export function advance(play: Play, most: number, resting: boolean): Advance {
  const effects = effectsOf(play).filter((effect) => resting || !effect.rest);
  const timers = effects.flatMap(({ left, tick }) => [left, tick]).filter((timer) => timer !== undefined);
  const seconds = Math.min(most, ...timers, ...countdownsOf(play));
  for (const effect of effects) {
    if (effect.left !== undefined) effect.left -= seconds;
    if (effect.tick !== undefined) effect.tick -= seconds;
  }
  play.character.clock += seconds;

  const due = effects.filter(({ left, tick }) => left === 0 || tick === 0).map(({ condition }) => condition);
  // The rounds before the last went by as things stood then.
  const quiet = due.length > 0 ? Math.max(0, seconds - play.rulebook.game.round) : 0;
  if (quiet > 0) play.emit('timePassed', { seconds: quiet, resting });
  const { ticking } = play;
  play.ticking = true;
  fireDue(play, effects);
  play.ticking = ticking;
  const calmAhead = effectsOf(play).some(({ tick }) => tick !== undefined) ? 0 : most - seconds;
  if (!stopped(play)) play.emit('timePassed', { seconds: seconds - quiet, resting, calmAhead });
  return { seconds, due };
}
