import {
  figure,
  signed,
  standingScore,
  type Events,
  type Facts,
  type Play,
  type SheetModifier,
  type StatDefinition
} from '../../engine';
import { experienceBonus } from './prime-requisites';

export const experienceStat: StatDefinition = {
  id: 'xp.bonus',
  name: 'XP bonus',
  text: 'Added to every award.',
  base: (sheet) =>
    sheet.classes[0] ? experienceBonus(sheet.classes[0].class, (id) => standingScore(sheet, id)) : 0,
  source: 'Prime requisites',
  min: -100,
  format: 'percent',
  section: 'Company'
};

/** At the top level that a race allows in a class, there is no next one. */
export function racialLimit({ race, classes }: Facts): SheetModifier[] {
  const reached = classes.some((held) => held.level >= (race?.figures?.[held.class.id] ?? Infinity));
  return race && reached ? [{ to: 'xp.next', op: 'at-most', value: 0, source: `${race.name}’s limit` }] : [];
}

/** One adventure brings one level at most: the award stops 1 XP short of a second. */
function stopShortOfTwoLevels(play: Play, award: Events['xpAwarded']): void {
  const { sheet } = play;
  const second = sheet.classes[0]?.class.xp[sheet.value('level') + 1] ?? Infinity;
  const most = Math.max(0, second - 1 - play.character.xp);
  if (award.amount <= most) return;
  const asking = {
    note: 'B/X allows one level for each adventure, and the rest is lost.',
    yes: `Stop at ${figure(play.character.xp + most)} XP`,
    no: 'The GM allows it all'
  };
  if (play.confirm('one-level', 'That is enough for two levels', asking)) award.amount = most;
}

export function adjustAward(play: Play, award: Events['xpAwarded']): void {
  const bonus = play.sheet.value(experienceStat.id);
  if (bonus !== 0)
    play.say(`${figure(award.amount)} XP ${signed(bonus)}%`, { detail: 'For prime requisites' });
  award.amount = Math.floor((award.amount * (100 + bonus)) / 100);
  stopShortOfTwoLevels(play, award);
}
