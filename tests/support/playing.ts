import { appDice, Refusal } from '../../src/lib/dice/asking';
import { fits } from '../../src/lib/dice/questions';
import { seededDie } from '../../src/lib/dice/random';
import { blankCharacter, request } from '../../src/lib/engine';
import { play } from '../../src/lib/engine/play/run';

function plainestReply(question) {
  switch (question.kind) {
    case 'choice':
      return question.suggested ?? question.options[0].id;
    case 'several':
      return question.suggested ?? question.options.slice(0, question.min).map(({ id }) => id);
    case 'number':
      return question.suggested ?? question.min;
    case 'text':
      return question.suggested ?? 'Something';
    case 'numbers':
      return Object.fromEntries(question.fields.map(({ id, value }) => [id, value]));
  }
}

/**
 * Answers from `replies` by question id, true and false being yes and no; otherwise in the plainest way.
 * A reply that the screen would not take refuses the move.
 */
export function scripted(replies = {}, die = () => 1) {
  return (question) => {
    if (question.kind === 'die') return question.byApp ? 1 : die(question.sides);
    const given = replies[question.id];
    if (given === undefined) return plainestReply(question);
    const worded = typeof given === 'boolean' ? (given ? 'yes' : 'no') : given;
    const reply = question.kind === 'numbers' ? { ...plainestReply(question), ...worded } : worded;
    if (!fits(question, reply))
      throw new Refusal(`${JSON.stringify(given)} does not answer “${question.prompt}”`);
    return reply;
  };
}

/** The finished move. Throws if it was refused or is still asking. */
export function finished(played) {
  if (played.status === 'done') return played;
  throw new Error(
    played.status === 'refused' ? `Refused: ${played.reason}` : `Asked: ${played.question.prompt}`
  );
}

/** Changes a character with the engine's own verbs, as a move made up on the spot. */
export function arranged(rulebook, character, run) {
  const moves = new Map(rulebook.moves).set('arrange', { name: 'Arrange', whileDead: true, run });
  return finished(play({ ...rulebook, moves }, character, { move: 'arrange' }, [], scripted())).character;
}

const made = new WeakMap();

/** Each is made once, since making is slow. It is frozen, so tests can share it. */
export function quickCharacter(rulebook, seed = 1) {
  const bySeed = made.get(rulebook) ?? made.set(rulebook, []).get(rulebook);
  const blank = blankCharacter(`quick-${seed}`, rulebook);
  return (bySeed[seed] ??= finished(
    play(rulebook, blank, request('create', { mode: 'quick' }), [], appDice(seededDie(seed)))
  ).character);
}
