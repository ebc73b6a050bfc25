import { expect, test } from 'vitest';
import { gain, request } from '../../src/lib/engine';
import { assemble } from '../../src/lib/engine/assemble';
import { core } from '../../src/lib/engine/core';
import { play } from '../../src/lib/engine/play/run';
import { plainRulebook } from '../support/packs';
import { arranged, finished, quickCharacter } from '../support/playing';

const plain = await plainRulebook('bx');
const PHASES = ['adjust', 'absorb', 'apply', 'aftermath'];

/** Says its name in each phase of a game night. It declares the phases backwards. */
function speaker(id, more = {}) {
  const reactions = PHASES.toReversed().map((phase) => [phase, (game) => game.say(`${phase}: ${id}`)]);
  return { id, name: id, text: '', on: { gameNight: Object.fromEntries(reactions) }, ...more };
}

const game = { ...plain.game, on: speaker('game').on };
const rules = {
  ale: speaker('ale', { conditions: [speaker('ague')] }),
  mead: speaker('mead', { defaults: [speaker('cider')] }),
  wine: speaker('wine')
};

test.each(['ale mead wine', 'wine mead ale', 'mead wine ale', 'wine ale mead'])(
  'listed as %s, reactions go by phase: the game, then rules and defaults by id, then conditions',
  (listed) => {
    const chosen = listed.split(' ').map((id) => rules[id]);
    const rulebook = assemble(plain, game, chosen);
    const ill = arranged(rulebook, quickCharacter(plain), (made) => gain(made, 'ague'));
    const { lines } = finished(play(rulebook, ill, request('game-night', {}))).entry;
    expect(lines.map(({ text }) => text).filter((text) => PHASES.includes(text.split(':')[0]))).toEqual(
      PHASES.flatMap((phase) =>
        ['game', 'ale', 'cider', 'mead', 'wine', 'ague'].map((id) => `${phase}: ${id}`)
      )
    );
    expect(rulebook.inForce[0]).toBe(core);
  }
);
