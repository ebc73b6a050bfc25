import { diceIn } from '../../dice/questions';
import {
  effectsOf,
  gain,
  isDead,
  lose,
  type Amendment,
  type Entry,
  type LifeChange,
  type Move,
  type Play,
  type Rewrite,
  type Span
} from '../../engine';
import { holds } from './facts';
import { builtInSwitch, firing, onJoining, reactionsOf, switchOf, type Fire } from './reactions';
import { runOrRefuse } from './running';
import { StepContext, type Context } from './step-context';
import type { PartOf } from './schema';
import { affordable } from './steps';
import type { Piece } from './trackers';

type OwnMove = PartOf<'move'>;

/** The clock stops at each tick of a timer, so what the move starts is timed from the right moment. */
function timerPiece({ id: move, name, when }: OwnMove, every: Span, fire: Fire): Piece {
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
function downPiece({ id: move, name }: OwnMove, fire: Fire): Piece {
  const id = `~${move}.down`;
  const forget = (play: Play): void => void lose(play, id);
  function follow(play: Play, { before, after }: LifeChange): void {
    if (after > 0) return forget(play);
    if (after >= before) return;
    const lost = Number(effectsOf(play, id)[0]?.data?.lost ?? 0);
    fire(play, { amount: Math.abs(after) + (play.ticking ? lost : 0) });
    const life = play.sheet.value('hp');
    if (play.ticking && life > after && life <= 0 && !isDead(play.character))
      gain(play, id, { data: { lost: lost + life - after } });
  }
  return {
    conditions: [{ id, name, kind: 'timer', ruled: true }],
    on: { lifeChanged: { aftermath: follow }, died: { aftermath: forget } }
  };
}

function buttonOf({ name, text, pinned, only, steps }: OwnMove, context: Context): Move {
  return {
    name,
    hint: text,
    pinned,
    menu: 'explore',
    when: (sheet) => holds(only, sheet),
    run(play) {
      play.say(name);
      runOrRefuse(new StepContext(play, context, name), steps);
    }
  };
}

function amendmentOf({ name, when, only, steps }: OwnMove, context: Context): Amendment {
  const isAboutDamage = when === 'cancel-damage';
  const valuesFrom = (last: Entry): Record<string, number> => ({
    amount: isAboutDamage ? (last.outcome.amount ?? 0) : 0
  });
  return {
    name,
    offered(last, sheet) {
      const follows = isAboutDamage ? last.request.move === 'damage' : last.outcome.tested === true;
      return (
        follows && holds(only, sheet, new Map(Object.entries(valuesFrom(last)))) && affordable(steps, sheet)
      );
    },
    pay(play, last): Rewrite {
      const scene = new StepContext(play, context, name, valuesFrom(last));
      play.say(name);
      runOrRefuse(scene, steps);
      if (isAboutDamage) return { cancel: true };
      return when === 'boost' ? { bonus: scene.amount } : { keep: diceIn(last.answers)[0]?.index };
    }
  };
}

export function movePiece(move: OwnMove, context: Context): Piece {
  const id = `~${move.id}`;
  const fire = firing(move, context);
  switch (move.when) {
    case 'button':
      return { moves: { [id]: buttonOf(move, context) } };
    case 'cancel-damage':
    case 'reroll':
    case 'boost':
      return { amendments: { [id]: amendmentOf(move, context) } };
    case 'down':
      return downPiece(move, fire);
    case 'turn':
    case 'hour':
    case 'day':
      return timerPiece(move, { [`${move.when}s`]: 1 }, fire);
    default: {
      const option = switchOf(move);
      return {
        on: reactionsOf(move, fire),
        options: (sheet) => (option && !builtInSwitch(move, sheet, context) ? [option] : [])
      };
    }
  }
}
