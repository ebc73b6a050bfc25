import type { Asker } from '../dice/asking';
import { idFrom } from '../engine/words';
import type { Encounter } from './encounter';
import type { Monster } from './monster';
import { readStatLines } from './stat-line/read';
import type { WayOfWriting } from './words';

/** What one game gives its GM. */
export interface Bestiary {
  monsters: Monster[];
  /** Works out what this game needs of a monster and its line does not print. */
  fill(monster: Monster): Monster;
  /** Who wanders on a level of the dungeon, where the game has tables for that. */
  wanderers?(level: number, monsters: Monster[], asker: Asker): Pick<Encounter, 'groups' | 'text'>;
  /** Each side's chance in 6 to be surprised, where the game rolls for that. */
  surprise?: number;
  /** How the group writes AC, and so how a line that it pastes is meant. */
  written?: WayOfWriting;
}

const read = new Map<string, Monster[]>();

/** Of a game's own list, a monster to a line. */
export function monstersIn(lines: string): Monster[] {
  const monsters =
    read.get(lines) ??
    lines
      .trim()
      .split('\n')
      .flatMap((line) => readStatLines(line))
      .map(({ monster }) => ({ ...monster, id: idFrom(monster.name) }));
  read.set(lines, monsters);
  return monsters;
}
