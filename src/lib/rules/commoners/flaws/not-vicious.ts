import type { MoveOption, Reactions, Sheet } from '../../../engine';
import { RANGED_TOUCH_SPELLS } from '../../../games/srd35/data/ranged-touch';
import { speaksUp } from './moves';

const LESS = 2;
const SWITCH = 'ranged-touch';

/** For a spell that the game's own lists lack. */
export function rangedTouchSwitch(sheet: Sheet): MoveOption[] {
  return sheet.has('not-vicious')
    ? [{ id: SWITCH, name: 'A ranged touch', on: 'cast', hint: `${LESS} less damage` }]
    : [];
}

/** It comes off after any metamagic, and a hit still deals 1. */
export const gentleSpells: Reactions = {
  casting: {
    aftermath(play, casting) {
      const { spell, options, failed } = casting;
      const touches = RANGED_TOUCH_SPELLS.includes(spell.id) || options[SWITCH];
      if (failed || !touches || !spell.dice || spell.dice.of === 'healing') return;
      casting.spell = {
        ...spell,
        dice: { ...spell.dice, formula: `max(1, (${spell.dice.formula}) - ${LESS})` }
      };
      speaksUp(play, 'Not vicious', `that is ${LESS} less than it might be`);
    }
  }
};
