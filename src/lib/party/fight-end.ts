import { isDead } from '../engine/character';
import { LARGEST, sum } from '../engine/values';
import { counted, figure, inAList } from '../engine/words';
import type { MonsterGroup } from '../monsters/monster';
import { headCount } from '../monsters/words';
import type { Fight, Foe, Group } from '../store/fight';
import type { Party } from '../store/kinds/party';
import { fateOf, foesIn, groupsOf } from './fight-groups';
import { warnOfWhatGoesOn } from './fight-members';
import { figureFor, type FightRules } from './fight-rules';
import type { Scene } from './fight-scene';
import { addXp } from './pool';

export type Fate = NonNullable<Foe['out']>;

export const FATES: Fate[] = ['slain', 'fled', 'spared'];

/** How one group has fared. Those whose morale broke, and who still stand, count as fled. */
export interface Tally extends Record<Fate, number> {
  group: Group;
  count: number;
  /** For each one. */
  xp: number;
}

export function talliesOf(fight: Fight, rules: FightRules): Tally[] {
  return groupsOf(fight).map((group) => {
    const fates = foesIn(fight, group.name).map(
      (each) => fateOf(each) ?? (group.broken ? 'fled' : undefined)
    );
    const [slain = 0, fled = 0, spared = 0] = FATES.map(
      (fate) => fates.filter((each) => each === fate).length
    );
    return {
      group,
      count: fates.length,
      slain,
      fled,
      spared,
      xp: Math.max(0, figureFor(rules, rules.xp ?? '0', group.monster))
    };
  });
}

export function givesXp({ xp, xpEach }: FightRules): boolean {
  return xp !== '0' || xpEach !== undefined;
}

/** `counting` are the fates that earn XP. */
export function xpOf({ members }: Party, fight: Fight, rules: FightRules, counting = FATES): number {
  const tallies = talliesOf(fight, rules);
  const beaten = (tally: Tally): number => sum(counting.map((fate) => tally[fate]));
  const survivors = members.filter(
    ({ id, character, working = character }) =>
      !isDead(working) && fight.fighters.some((each) => each.id === id)
  );
  const first = tallies.find(beaten);
  const each = first && rules.xpEach ? figureFor(rules, rules.xpEach, first.group.monster) : 0;
  return Math.min(
    LARGEST,
    sum(tallies.map((tally) => tally.xp * beaten(tally))) + Math.max(0, each) * survivors.length
  );
}

/** "4 slain, 2 fled" */
export function tallyInWords(tally: Tally): string {
  const standing = tally.count - sum(FATES.map((fate) => tally[fate]));
  const parts = [
    ...FATES.map((fate) => [tally[fate], fate] as const),
    [standing, 'unbeaten'] as const
  ].filter(([count]) => count > 0);
  return parts
    .map(([count, fate]) => (tally.count === 1 ? fate : `${parts.length === 1 ? 'all' : count} ${fate}`))
    .join(', ');
}

/** Those whose treasure can be taken. */
export function beatenIn(fight: Fight, rules: FightRules): MonsterGroup[] {
  return talliesOf(fight, rules).flatMap(({ group: { monster }, slain, fled, spared }) => {
    const count = slain + fled + spared;
    return count > 0 ? { monster, count } : [];
  });
}

/** The XP goes into the party's pool: the rulebook's, unless the GM gives another figure. */
export function endFight(scene: Scene, { xp, counting }: { xp?: number; counting?: Fate[] }): void {
  settle(scene, xp ?? xpOf(scene.party, scene.fight, scene.rules, counting));
  warnOfWhatGoesOn(scene);
}

function settle({ party, fight, rules, act }: Scene, xp: number): void {
  const tallies = talliesOf(fight, rules);
  addXp(party, xp);
  party.beaten = beatenIn(fight, rules);
  delete party.fight;
  if (tallies.length === 0 && xp === 0) return act.say('The fight is over');
  const outcomes = tallies.map(
    (tally) =>
      (tallies.length > 1 ? `${headCount(tally.group.name, tally.count)}: ` : '') + tallyInWords(tally)
  );
  const told = {
    text: `Fought ${inAList(tallies.map(({ group, count }) => headCount(group.name, count)))}`.trim(),
    detail: [counted(fight.round, 'round'), ...outcomes, xp > 0 && `${figure(xp)} XP`]
      .filter(Boolean)
      .join(' · ')
  };
  act.say(told);
  act.log({ kind: 'fight', ...told });
}
