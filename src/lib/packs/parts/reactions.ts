import * as v from 'valibot';
import {
  effectsOf,
  gain,
  isDead,
  landed,
  lose,
  ruleState,
  STAGES,
  TURN,
  type Blow,
  type CreationOptions,
  type LifeChange,
  type MoveOption,
  type Play,
  type Reactions,
  type Span,
  type Stage,
  type Test
} from '../../engine';
import { blowValues } from '../attack-values';
import type { Circumstances } from '../steps/context';
import { rolledId } from '../steps/rolls';
import { afterHitDie, beforeHitDie } from './hit-dice';
import { armsIn, retellDamage } from './attacks';
import type { Piece } from './kind';
import type { MovePart } from './move';

/* Moves that follow an event. */

/** Lets a spell fail in a game that has no roll to cast. */
export const SPOILED: MoveOption = {
  id: '~spoiled',
  name: 'The spell fails',
  on: 'cast',
  hint: 'Struck while casting, or the GM says so'
};

/** The moves that run only once, and have. */
export const started = ruleState('~started', v.array(v.string()), []);

/**
 * Plays the move, if it applies, and gives `amount` as its steps leave it. `confirmed` may ask the player
 * something, so it is called only once all else holds.
 */
export type Fire = (play: Play, about?: Circumstances, confirmed?: () => boolean) => number;

/** Something to do as a character is made, or comes to play by this rulebook. */
function onJoining(work: (play: Play) => void): Reactions {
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

/** The clock stops at each tick of a timer, so what the move starts is timed from the right moment. */
function timerPiece({ id: move, name, when }: MovePart, every: Span, fire: Fire): Piece {
  const id = `~${move}.${when}`;
  return {
    conditions: [{ id, name, kind: 'timer', ruled: true, every, tick: (play) => void fire(play) }],
    on: onJoining((play) => effectsOf(play, id).length === 0 && gain(play, id))
  };
}

/**
 * Steps may lift the fallen back to 0. Harm that comes with time, such as bleeding, still adds up below that
 * until they are healed, or it could never kill.
 */
function downPiece({ id: move, name }: MovePart, fire: Fire): Piece {
  const id = `~${move}.down`;
  const forget = (play: Play): void => void lose(play, id);
  function follow(play: Play, { before, after }: LifeChange): void {
    if (after > 0) return forget(play);
    if (after >= before) return;
    const lost = Number(effectsOf(play, id)[0]?.data?.lost ?? 0);
    fire(play, { values: { amount: Math.abs(after) + (play.ticking ? lost : 0) } });
    const life = play.sheet.life;
    if (play.ticking && life > after && life <= 0 && !isDead(play.character))
      gain(play, id, { data: { lost: lost + life - after } });
  }
  return {
    conditions: [{ id, name, kind: 'timer', ruled: true }],
    on: { lifeChanged: { aftermath: follow }, died: { aftermath: forget } }
  };
}

function counts({ sheet }: Play, test: Pick<Test, 'id' | 'groups'>, { of }: MovePart): boolean {
  const named = sheet.stat(rolledId(of ?? '', sheet));
  return !of || test.groups.includes(of) || [named?.id, named?.rolls].includes(test.id);
}

function afterRoll(play: Play, test: Test, move: MovePart, fire: Fire): void {
  const { face, kind, passed = false, options } = test;
  const values = {
    face,
    total: kind === 'bonus' ? test.total : face,
    passed: Number(passed),
    rating: test.stat.value
  };
  if (counts(play, test, move)) fire(play, { values, options });
}

function onNatural(face: number, move: MovePart, fire: Fire): Reactions {
  function react(play: Play, test: Test, about?: Circumstances): void {
    if (test.sides === 20 && test.face === face && counts(play, test, move)) fire(play, about);
  }
  return {
    tested: { aftermath: react },
    attacked: {
      aftermath: (play, { test, attack }) => react(play, test, { gear: armsIn(play, attack.item?.id) })
    }
  };
}

function afterHit(play: Play, blow: Blow, move: MovePart, fire: Fire): void {
  const { amount, test, options, attack } = blow;
  const about = {
    values: { ...blowValues(blow, play.sheet), face: test?.face ?? 0 },
    options,
    blow: attack,
    gear: armsIn(play, attack.item?.id)
  };
  blow.amount = fire(play, about, () => landed(play, blow));
  retellDamage(play, amount, blow.amount, move.name);
}

function reactionsOf(move: MovePart, fire: Fire): Reactions {
  const plainly = { aftermath: (play: Play): void => void fire(play) };
  const of = (amount: number, options?: Circumstances['options']): Circumstances => ({
    values: { amount },
    options
  });
  const { when } = move;
  switch (when) {
    case 'before-damage':
      return {
        damaged: { absorb: (play, harm) => void (harm.amount = fire(play, of(harm.amount, harm.options))) }
      };
    case 'damaged':
      return {
        damaged: { aftermath: (play, { amount, options }) => amount > 0 && fire(play, of(amount, options)) }
      };
    case 'before-healing':
      return {
        healed: { absorb: (play, healing) => void (healing.amount = fire(play, of(healing.amount))) }
      };
    case 'raised':
      return { performed: { aftermath: (play, done) => done.move === 'raise' && fire(play) } };
    case 'falls':
      return {
        lifeChanged: {
          aftermath: (play, { before, after }) => before > 0 && after <= 0 && fire(play, of(Math.abs(after)))
        }
      };
    case 'healed':
      return { healed: { aftermath: (play, { amount }) => fire(play, of(amount)) } };
    case 'rolled':
      return {
        tested: { aftermath: (play, test) => afterRoll(play, test, move, fire) },
        ownRoll: {
          aftermath: (play, roll) => counts(play, roll, move) && fire(play, { values: roll.values })
        }
      };
    case 'natural-20':
      return onNatural(20, move, fire);
    case 'natural-1':
      return onNatural(1, move, fire);
    case 'hit':
      return { struck: { aftermath: (play, blow) => afterHit(play, blow, move, fire) } };
    case 'failed-save':
      return {
        tested: {
          aftermath: (play, { groups, passed, face, options }) =>
            groups.includes('saves') && passed === false && fire(play, { values: { face }, options })
        }
      };
    case 'casting':
      return {
        casting: {
          apply: (play, casting) =>
            !casting.paid && fire(play, { ...of(casting.spell.level, casting.options), casting })
        }
      };
    case 'cast':
      return { cast: { aftermath: (play, { spell, options }) => fire(play, of(spell.level, options)) } };
    case 'failed-spell':
      return {
        casting: {
          aftermath: (_, casting) => void (casting.failed ||= Boolean(casting.options[SPOILED.id]))
        },
        castFailed: { aftermath: (play, { spell, options }) => fire(play, of(spell.level, options)) }
      };
    case 'night':
      return { rested: { aftermath: (play, { night, options }) => night && fire(play, { options }) } };
    case 'short-rest':
      return {
        rested: {
          aftermath: (play, { night, seconds, options }) =>
            !night && fire(play, of(Math.floor(seconds / TURN), options))
        }
      };
    case 'fight-start':
      return { fightStarted: plainly };
    case 'fight-end':
      return { fightEnded: plainly };
    case 'game-night':
      return { gameNight: plainly };
    case 'before-hit-die':
      return beforeHitDie(fire);
    case 'hit-die':
      return afterHitDie(fire);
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
    case 'rises':
      return {
        poolChanged: {
          aftermath(play, { id, ...change }) {
            const pool = play.sheet.pool(move.of ?? '');
            // As `hp`, health that counts up is what is left of it.
            const read = (value: number): number =>
              pool?.countsUp && pool.id !== move.of ? (pool.max ?? 0) - value : value;
            const [before, after] = [read(change.before), read(change.after)];
            const reached = {
              full: after === pool?.max,
              empty: before > 0 && after <= 0,
              rises: before <= 0 && after > 0
            }[when];
            if (id === pool?.id && reached) fire(play);
          }
        }
      };
    default:
      return {};
  }
}

export function reactionPiece(move: MovePart, fire: Fire): Piece {
  const { when = '' } = move;
  if (when === 'turn' || when === 'hour' || when === 'day')
    return timerPiece(move, { [`${when}s`]: 1 }, fire);
  if (when === 'down') return downPiece(move, fire);
  if (!Object.hasOwn(STAGES, when)) return { on: reactionsOf(move, fire) };
  const run = (play: Play, creation: CreationOptions): unknown =>
    creation.mode === 'paper' || fire(play, { creation });
  return { creation: [{ order: STAGES[when as Stage] + 2, run }] };
}
