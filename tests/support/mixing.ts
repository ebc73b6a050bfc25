import { appDice } from '../../src/lib/dice/asking';
import { seededDie } from '../../src/lib/dice/random';
import { blankCharacter, request } from '../../src/lib/engine';
import { assemble } from '../../src/lib/engine/assemble';
import { playable } from '../../src/lib/engine/mixing';
import { play } from '../../src/lib/engine/play/run';
import { Sheet } from '../../src/lib/engine/sheet/sheet';
import { finished, scripted } from './playing';

/** A rulebook with one more house rule, given as code. */
export function withRule(rulebook, rule) {
  const rules = [...rulebook.rules, { id: '~ours', name: 'Ours', text: '', ...rule }];
  return assemble(rulebook, rulebook.game, playable(rules, rulebook.game));
}

/** Plays one move, with these replies and faces, or else 1s. Gives the sheet, the entry and the questions asked. */
export function played(rulebook, character, wanted, replies = {}, faces = []) {
  const asked = [];
  const left = [...faces];
  const answer = scripted(replies, () => left.shift() ?? 1);
  const done = finished(
    play(rulebook, character, wanted, [], (question) => (asked.push(question), answer(question)))
  );
  return { ...done, asked, sheet: new Sheet(rulebook, done.character) };
}

/** Makes a character with seeded dice. Gives the sheet and the questions asked. */
export function made(rulebook, mode, replies = {}, seed = 1) {
  const asked = [];
  const [dice, answer] = [appDice(seededDie(seed)), scripted(replies)];
  const { character } = finished(
    play(rulebook, blankCharacter('made', rulebook), request('create', { mode }), [], (question) => {
      asked.push(question);
      return question.kind === 'die' || mode === 'quick' ? dice(question) : answer(question);
    })
  );
  return { character, asked, sheet: new Sheet(rulebook, character) };
}
