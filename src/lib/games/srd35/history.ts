import type { Play, Reactions } from '../../engine';
import { faith, hasDomains } from './domains';
import { recordFeats } from './feat-levels';
import { isOnRecord } from './grants';
import { forgetClassSkills, recordRanks } from './ranks';
import { scoreAtLevel } from './scores';
import { bookLearnt, loseSpells, recordSpells } from './spellbook';

/**
 * Writes into the levels what is only derived so far. It waits until the character is made, because flaws can
 * still lower Intelligence after the first level is taken.
 */
function record(play: Play): void {
  const { name, levels } = play.character;
  if (name === '' || levels.length === 0 || levels.at(-1)?.at.int !== undefined) return;
  if (!isOnRecord(play.character)) {
    recordRanks(play);
    recordFeats(play);
    recordSpells(play);
  }
  const { sheet } = play;
  for (const [index, level] of levels.entries()) level.at.int = scoreAtLevel(sheet, 'int', index);
}

/** Each level keeps its day's Intelligence and what was chosen for it, and takes that with it when it is lost. */
export const keepingHistory: Reactions = {
  performing: { adjust: record },
  performed: {
    aftermath(play, { move, args }) {
      if (move === 'learn-spell' && 'spell' in args) bookLearnt(play, String(args.spell));
      record(play);
    }
  },
  levelLost: {
    aftermath(play, { level }) {
      loseSpells(play, level);
      forgetClassSkills(play);
      if (!play.sheet.classes.some((held) => hasDomains(held.class.id)))
        delete play.character.rules[faith.id];
    }
  }
};
