import { type Condition, type Gear, type Play, type Sheet } from '../../engine';

/** What more than one of these rules can do to a character. */

export const knockedOut: Condition = {
  id: 'knocked-out',
  name: 'Knocked out',
  text: 'Senseless, and unable to act.',
  implies: ['unconscious']
};

/** One at random, by a die with a face for each. A list of one needs no die. */
export function oneOf(
  play: Play,
  label: string,
  things: string[],
  name = (thing: string) => thing
): string | undefined {
  if (things.length < 2) return things[0];
  const faces = things.map((thing, index) => `${index + 1} ${name(thing)}`).join(', ');
  return things[play.die(things.length, label, faces) - 1];
}

export function oneAbility(play: Play, abilities: string[]): string | undefined {
  return oneOf(play, 'Which ability', abilities, (id) => play.sheet.stat(id)?.short ?? id.toUpperCase());
}

const ABILITIES_BY_D6 = ['str', 'int', 'wis', 'dex', 'con', 'cha'];

export function rollAbility(play: Play): string {
  return play.sheet.resolve(oneAbility(play, ABILITIES_BY_D6) ?? 'str');
}

export function weaponInHand({ attacks }: Sheet): Gear | undefined {
  return attacks.find(({ item }) => item?.inUse)?.item;
}
