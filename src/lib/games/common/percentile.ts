import type { Play } from '../../engine';

/** A flat chance: d100 at or under, with no die for a sure thing either way. `why` gives its workings. */
export function rollChance(play: Play, label: string, chance: number, why: string): boolean {
  const certain = chance <= 0 || chance >= 100;
  const face = certain ? undefined : play.die(100, label, `Needs ${chance} or less: ${why}`);
  const passed = (face ?? 100) <= chance;
  play.say(`${label}: ${passed ? 'passed' : 'failed'}`, {
    badge: face?.toString(),
    detail: `${certain ? `${passed ? 'Certain' : 'No chance'}, so no roll` : `Needed ${chance} or less`}: ${why}`,
    tone: passed ? 'good' : 'bad'
  });
  return passed;
}
