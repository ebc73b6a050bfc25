import type { Play } from '../../engine';

/** A flat chance, which no bonus or penalty touches: d100 at or under. `why` gives its workings. */
export function rollChance(play: Play, label: string, chance: number, why: string): boolean {
  const face = play.die(100, label, `Needs ${chance} or less: ${why}`);
  const passed = face <= chance;
  play.say(`${label}: ${passed ? 'passed' : 'failed'}`, {
    badge: String(face),
    detail: `Needed ${chance} or less: ${why}`,
    tone: passed ? 'good' : 'bad'
  });
  return passed;
}
