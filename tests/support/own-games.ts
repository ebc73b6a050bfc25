import { blankCharacter, request } from '../../src/lib/engine';
import { play } from '../../src/lib/engine/play/run';
import { Sheet } from '../../src/lib/engine/sheet/sheet';
import { loadRulebook } from '../../src/lib/rules/load';
import { readRulebookText } from '../../src/lib/rules/rulebook-text';
import { finished, scripted } from './playing';

/** The rulebook that a text makes, or that it makes of `into`. Throws its faults. */
export async function imported(text, into) {
  const { data, faults } = await readRulebookText(text, into);
  if (!data) throw new Error(faults.map(({ line, message }) => `Line ${line}: ${message}`).join('\n'));
  return data;
}

/** A character who is made and played with chosen dice. */
export class Hero {
  static async of(data, ...given) {
    const hero = new Hero();
    hero.rulebook = await loadRulebook(data);
    hero.character = blankCharacter('hero', hero.rulebook);
    hero.play('create', { mode: 'guided', name: 'Hero' }, ...given);
    return hero;
  }

  get sheet() {
    return new Sheet(this.rulebook, this.character);
  }

  values(...ids) {
    return ids.map((id) => this.sheet.value(id));
  }

  /** Gives what was said. Every die given must be rolled, and no other. An object among them holds replies. */
  play(move, args = {}, ...given) {
    const faces = given.filter((each) => typeof each === 'number');
    const die = (sides) => {
      if (faces.length === 0) throw new Error(`One more d${sides} is asked for`);
      return faces.shift();
    };
    const answerer = scripted(
      given.find((each) => typeof each === 'object'),
      die
    );
    const { character, entry } = finished(
      play(this.rulebook, this.character, request(move, args), [], answerer)
    );
    if (faces.length > 0) throw new Error(`Never rolled: ${faces.join(', ')}`);
    this.character = character;
    return entry.lines.map(({ text, detail }) => [text, detail].filter(Boolean).join(' · ')).join('\n');
  }
}
