import { figure, signed, type Events, type Play } from '../../engine';

/** One adventure brings one level at most: the award stops 1 XP short of a second. */
export function stopShortOfTwoLevels(play: Play, award: Events['xpAwarded']): void {
  const { sheet } = play;
  const second = sheet.classes[0]?.class.xp[sheet.value('level') + 1] ?? Infinity;
  const most = Math.max(0, second - 1 - play.character.xp);
  if (award.amount <= most) return;
  const asking = {
    note: 'An adventure brings one level at most, and the rest is lost.',
    yes: `Stop at ${figure(play.character.xp + most)} XP`,
    no: 'The GM allows it all'
  };
  if (play.confirm('one-level', 'That is enough for two levels', asking)) award.amount = most;
}

export function addXpBonus(play: Play, award: Events['xpAwarded']): void {
  const { value: bonus = 0, reasons = [] } = play.sheet.stat('xp.bonus') ?? {};
  if (bonus === 0) return;
  const detail = reasons
    .filter(({ value, idle }) => value !== 0 && !idle)
    .map(({ source }) => source)
    .join(', ');
  play.say(`${figure(award.amount)} XP ${signed(bonus)}%`, { detail });
  award.amount = Math.floor((award.amount * (100 + bonus)) / 100);
}
