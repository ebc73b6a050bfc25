import type { Asker } from '../dice/asking';
import { rollFormula } from '../dice/roll';
import { clamp } from '../engine/values';
import { isRollable } from '../tables/roll';
import { fold } from '../tables/search';
import type { Bestiary } from './bestiary';
import { hitDiceOf } from './hit-dice';
import { MOST_IN_GROUP, type Monster, type MonsterGroup } from './monster';
import { DICE, formulaOf, RANGE } from './stat-line/dice';
import { NUMBER, numberOf } from './stat-line/pieces';
import { readStatLines } from './stat-line/read';
import { titleOf } from './words';

/* Who is met, where the game has no table of its own that says. */

const FEWEST_TO_PICK_FROM = 6;
const HOW_MANY = new RegExp(String.raw`\b(${DICE}|${RANGE}|${NUMBER}|an?) (?:[a-z]+ )?$`);
const HOW_MANY_AFTER = new RegExp(String.raw`^ ?(?:\(|x ?|: (?:number: )?)(${DICE}|${RANGE}|\d+)\b`);

export function rollNumber(monster: Monster, dice: string | undefined, asker: Asker): number {
  const { total } = rollFormula(dice && isRollable(dice) ? dice : '1', (sides) =>
    asker.die(sides, `${monster.name}: how many`)
  );
  return clamp(total, 1, MOST_IN_GROUP);
}

/** The dungeon level that it suits: its hit dice, or else by how much it can take and deal. */
function levelOf(monster: Monster): number {
  const { hp = 4, armour = 0, scores, specials, challenge } = monster;
  const might = (hp + 2 * armour + (scores?.str ?? 10) / 2 - 5) / 3.5;
  return Math.max(
    1,
    challenge ?? hitDiceOf(monster)?.dice ?? might + (specials?.includes('detachment') ? 4 : 0)
  );
}

/** One of the monsters that suit the level best. The weak come in numbers. */
export function strayFrom(monsters: Monster[], level: number, asker: Asker): MonsterGroup[] {
  const away = (monster: Monster): number => Math.abs(levelOf(monster) - level);
  const suited = monsters
    .toSorted((one, other) => away(one) - away(other))
    .filter((each, place) => place < FEWEST_TO_PICK_FROM || away(each) < 1);
  const monster = suited[suited.length > 1 ? asker.pick(suited.length) - 1 : 0];
  if (!monster) return [];
  const usual = levelOf(monster) < 2 ? '1d6' : levelOf(monster) < 4 ? '1d3' : '1';
  return [
    {
      monster,
      count: rollNumber(monster, monster.appearing === '0' ? usual : (monster.appearing ?? usual), asker)
    }
  ];
}

/** "Rat, Giant" is also "giant rat" and "giant rats". */
function namesOf({ name }: Monster): string[] {
  const plain = name.replace(/ \(.*\)$|^Normal /g, '').replace(/^(.+), (\S+)$/, '$2 $1');
  return [name, plain, titleOf(plain, 2), `${plain}s`].map(fold).filter(Boolean);
}

/** The monsters in a table's row: its stat lines, or else the names that the bestiary knows, with their numbers. */
export function groupsIn(row: string, { monsters, fill, written }: Bestiary, asker: Asker): MonsterGroup[] {
  const printed = readStatLines(row, written);
  if (printed.length > 0) {
    return printed.map(({ monster, count, hp, isCounted }) => ({
      monster: fill(monster),
      count: isCounted || hp ? count : rollNumber(monster, monster.appearing, asker),
      ...(hp && { hp })
    }));
  }

  // Ranges keep their hyphen.
  let words = row
    .split(/(?<=\d)[-–](?=\d)/)
    .map(fold)
    .join('-');
  const names = monsters.flatMap((monster) => namesOf(monster).map((name) => ({ monster, name })));
  const groups: (MonsterGroup & { at: number })[] = [];
  for (const { monster, name } of names.sort((one, other) => other.name.length - one.name.length)) {
    const at = ` ${words.replace(/[^\p{L}\d]/gu, ' ')} `.indexOf(` ${name.replace(/[^\p{L}\d]/gu, ' ')} `);
    if (at < 0 || groups.some((group) => group.monster.name === monster.name)) continue;
    const [, number] =
      HOW_MANY.exec(words.slice(0, at)) ?? HOW_MANY_AFTER.exec(words.slice(at + name.length)) ?? [];
    words = words.slice(0, at) + '#'.repeat(name.length) + words.slice(at + name.length);
    // Without a number, a name in the middle of a sentence is only spoken of: "tracks of the ogre".
    if (!number && at > 0) continue;
    const dice = number?.startsWith('a')
      ? '1'
      : number && (/^\D+$/.test(number) ? String(numberOf(number)) : formulaOf(number));
    groups.push({ monster, count: rollNumber(monster, dice ?? monster.appearing, asker), at });
  }
  return groups.sort((one, other) => one.at - other.at).map(({ monster, count }) => ({ monster, count }));
}
