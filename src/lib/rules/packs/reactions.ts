import * as v from 'valibot';
import {
  figure,
  idFrom,
  isDead,
  landed,
  ruleState,
  TURN,
  type Blow,
  type Chosen,
  type CreationOptions,
  type MoveOption,
  type Play,
  type Reactions,
  type Sheet,
  type Test
} from '../../engine';
import { holds } from './facts';
import { follow, runOrRefuse, isUnderWay } from './running';
import { StepContext, type Context } from './step-context';
import type { PartOf } from './schema';
import { TRIGGERS } from './triggers';

/** Moves that follow an event. */

type OwnMove = PartOf<'move'>;

/** The moves that run only once, and have. */
export const started = ruleState('~started', v.array(v.string()), []);

/** A built-in rule may have a switch of the same words already, such as "In town". The two are then one. */
export function builtInSwitch(
  { when, ticked = '' }: OwnMove,
  sheet: Sheet,
  { plain }: Context
): string | undefined {
  return plain.inForce
    .flatMap((rule) => rule.options?.(sheet) ?? [])
    .find(({ on, name }) => on === TRIGGERS[when].switchOn && idFrom(name) === idFrom(ticked))?.id;
}

export function switchOf({ when, ticked = '' }: OwnMove): MoveOption | undefined {
  const on = TRIGGERS[when].switchOn;
  return on && ticked.trim() ? { id: `~${idFrom(ticked)}`, name: ticked.trim(), on } : undefined;
}

/**
 * Plays a move that follows an event, if it applies. Gives `amount` as its steps leave it.
 * `confirmed` may ask the player something, so it is called only once all else holds.
 */
export type Fire = (
  play: Play,
  values?: Record<string, number>,
  options?: Chosen,
  confirmed?: () => boolean
) => number;

export function firing(move: OwnMove, context: Context): Fire {
  const needed = switchOf(move);
  // A price that cannot be paid stops the spell.
  const run = move.when === 'casting' ? runOrRefuse : follow;
  return (play, values = {}, options = {}, confirmed = () => true) => {
    const { sheet } = play;
    const scene = new StepContext(play, context, move.name, values);
    const isSet = !needed || options[builtInSwitch(move, sheet, context) ?? needed.id];
    const isFree = !isUnderWay(play, move.steps) && !isDead(play.character);
    if (isSet && isFree && holds(move.only, sheet, scene.values) && confirmed()) run(scene, move.steps);
    return Math.max(0, scene.amount);
  };
}

function onNatural(face: number, { of }: OwnMove, fire: Fire): Reactions {
  const react = (play: Play, test: Test): void => {
    if (test.sides === 20 && test.face === face && (!of || test.groups.includes(of))) fire(play);
  };
  return { tested: { aftermath: react }, attacked: { aftermath: (play, { test }) => react(play, test) } };
}

function afterHit(play: Play, strike: Blow, move: OwnMove, fire: Fire): void {
  const { amount, test, options } = strike;
  strike.amount = fire(play, { amount, face: test?.face ?? 0 }, options, () => landed(play, strike));
  if (strike.amount !== amount)
    play.say(`${figure(strike.amount)} damage in all`, { badge: figure(strike.amount), detail: move.name });
}

/** Something to do as a character is made, or comes to play by this rulebook. */
export function onJoining(work: (play: Play) => void): Reactions {
  return {
    performed: {
      aftermath(play, { move, args }) {
        if (move !== 'create' && move !== 'adopt') return;
        const { unattended } = play.asker;
        play.asker.unattended ||= (args as Partial<CreationOptions>).mode === 'quick';
        work(play);
        play.asker.unattended = unattended;
      }
    }
  };
}

export function reactionsOf(move: OwnMove, fire: Fire): Reactions {
  const plainly = { aftermath: (play: Play): void => void fire(play) };
  switch (move.when) {
    case 'before-damage':
      return {
        damaged: {
          absorb: (play, harm) => void (harm.amount = fire(play, { amount: harm.amount }, harm.options))
        }
      };
    case 'damaged':
      return {
        damaged: { aftermath: (play, { amount, options }) => amount > 0 && fire(play, { amount }, options) }
      };
    case 'healed':
      return { healed: { aftermath: (play, { amount }) => fire(play, { amount }) } };
    case 'natural-20':
      return onNatural(20, move, fire);
    case 'natural-1':
      return onNatural(1, move, fire);
    case 'hit':
      return { struck: { aftermath: (play, strike) => afterHit(play, strike, move, fire) } };
    case 'failed-save':
      return {
        tested: {
          aftermath: (play, { groups, passed, face, options }) =>
            groups.includes('saves') && passed === false && fire(play, { face }, options)
        }
      };
    case 'casting':
      return {
        casting: {
          apply: (play, { spell, options, paid }) => !paid && fire(play, { amount: spell.level }, options)
        }
      };
    case 'cast':
      return {
        cast: { aftermath: (play, { spell, options }) => fire(play, { amount: spell.level }, options) }
      };
    case 'night':
      return { rested: { aftermath: (play, { night, options }) => night && fire(play, {}, options) } };
    case 'short-rest':
      return {
        rested: {
          aftermath: (play, { night, seconds, options }) =>
            !night && fire(play, { amount: Math.floor(seconds / TURN) }, options)
        }
      };
    case 'fight-start':
      return { fightStarted: plainly };
    case 'fight-end':
      return { fightEnded: plainly };
    case 'game-night':
      return { gameNight: plainly };
    case 'level':
      return { levelGained: { aftermath: (play, { first }) => !first && fire(play) } };
    case 'start':
      return onJoining((play) => {
        if (play.sheet.state(started).includes(move.id)) return;
        play.state(started).push(move.id);
        fire(play);
      });
    case 'full':
    case 'empty':
      return {
        poolChanged: {
          aftermath(play, { id, before, after }) {
            const pool = play.sheet.pool(move.of ?? '');
            const reached = move.when === 'full' ? after === pool?.max : before > 0 && after <= 0;
            if (id === pool?.id && reached) fire(play);
          }
        }
      };
    default:
      return {};
  }
}
