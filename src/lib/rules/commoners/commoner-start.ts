import {
  gainLevel,
  offered,
  setLasting,
  setPool,
  STAGES,
  tagged,
  type Facts,
  type Play,
  type Rule
} from '../../engine';
import { chooseClass } from '../../games/srd35/levels';
import { forgetRanks } from '../../games/srd35/ranks';
import { professionKit } from './kits';

const COMMONER = 'commoner';
const PRICE = 1000;

const PATHS = [
  {
    id: 'trade',
    name: 'Trade up',
    hint: 'Give up the commoner level and 1,000 XP, for level 1 in a class with its full hit die'
  },
  {
    id: 'keep',
    name: 'Keep it and add a class',
    hint: 'Level 2: a commoner level and a class level, with its hit die rolled'
  },
  { id: 'stay', name: 'Stay a commoner', hint: 'Level 2 as a commoner' }
];

function isNewCommoner({ levels }: Facts['character']): boolean {
  return levels.length === 1 && levels[0]?.class === COMMONER;
}

/** The new level 1 starts from scratch. Feats, flaws and wounds stay. */
function tradeUp(play: Play, classId: string): void {
  const { character, sheet } = play;
  const health = sheet.pools.filter(({ role, max }) => role === 'health' && max !== undefined);
  character.levels = [];
  for (const { id } of health) {
    delete character.adjustments[`${id}.max`];
    setLasting(play, `${id}.max`, 0);
  }
  forgetRanks(play);
  character.xp = Math.max(0, character.xp - PRICE);

  gainLevel(play, classId);
  for (const { id, value, max = 0 } of health) {
    const lost = max - value;
    setPool(play, id, value > 0 ? Math.max(1, play.sheet.value(`${id}.max`) - lost) : value);
  }
}

const commonerStart: Rule = {
  id: 'commoner-start',
  name: 'Start as a commoner',
  text: `Everyone begins as a commoner of level 1, with the kit of their profession.

At 1,000 XP there are three paths. Trade the commoner level and the 1,000 XP for level 1 in an adventuring class. Or keep the commoner level, and add the class. Or stay a commoner.`,
  rulings: [
    'After a trade the new hit die counts in full, and skill points are spent afresh. Feats and flaws stay.',
    'The kits and the 3d6 silver of savings are Tankard’s own. Your GM may hand out others.'
  ],
  needs: ['srd35'],
  fills: ['create.class'],
  defaults: professionKit,
  creation: [
    { order: STAGES['create.class'], run: (play, { mode }) => mode === 'paper' || gainLevel(play, COMMONER) }
  ],
  on: {
    levelling: {
      adjust(play, levelling) {
        if (!isNewCommoner(play.character)) return;
        const path = play.choose('path', 'Which path do you take?', PATHS, { suggested: 'stay' }).id;
        const adventuring = offered(play.rulebook.classes).filter((each) => !tagged(each, 'npc'));
        const classId = path === 'stay' ? COMMONER : chooseClass(play, 'Which class?', adventuring);
        if (path === 'trade') tradeUp(play, classId);
        else gainLevel(play, classId);
        levelling.done = true;
      }
    }
  }
};

export default commonerStart;
