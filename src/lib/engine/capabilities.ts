import { blankCharacter } from './character';
import { fills, type Procedure } from './procedures';
import type { Capability, Rulebook } from './rulebook';
import { Sheet } from './sheet/sheet';

const CLASSIC_SCORES = ['str', 'dex', 'con', 'int', 'wis', 'cha'];
const SAVE_ROLES = ['poison', 'paralysis', 'breath', 'magic'];

interface Capable {
  /** What a rule that needs it is said to need. */
  words: string;
  /** Judged on a blank sheet, which has all that does not come with a class or an item. */
  holds(blank: Sheet, rulebook: Rulebook): boolean;
}

function hasDefault({ game }: Rulebook, procedure: Procedure): boolean {
  return game.defaults?.some((rule) => fills(rule, procedure)) ?? false;
}

export const CAPABILITIES: Record<Capability, Capable> = {
  'd20-attack': {
    words: 'attacks that are rolled on a d20',
    holds: ({ attacks }) => attacks.some(({ unrolled, method }) => !unrolled && (method?.sides ?? 20) === 20)
  },
  levels: {
    words: 'levels',
    holds: (blank, rulebook) =>
      [...rulebook.classes.values()].some(({ xp }) => xp.length > 0) ||
      hasDefault(rulebook, 'advance') ||
      (rulebook.game.isPack === true && blank.defines('xp.next'))
  },
  classes: {
    words: 'classes with hit dice and levels',
    holds: (_, { classes }) => [...classes.values()].some(({ hitDie, xp }) => hitDie > 0 && xp.length > 0)
  },
  modifiers: {
    words: 'the six classic scores, with their modifiers',
    holds: (blank) => CLASSIC_SCORES.every((id) => blank.defines(`${id}.mod`))
  },
  saves: {
    words: 'saves against poison, paralysis, breath and magic',
    holds: (blank) => SAVE_ROLES.every((role) => blank.defines(`save.${role}`))
  },
  spells: {
    words: 'a class that casts spells',
    holds: (_, { classes }) => [...classes.values()].some(({ casting }) => casting)
  },
  dying: {
    words: 'a game in which 0 hit points is dying',
    holds: (_, rulebook) => hasDefault(rulebook, 'dying')
  }
};

export function isCapability(id: string): id is Capability {
  return Object.hasOwn(CAPABILITIES, id);
}

export function capabilitiesOf(rulebook: Rulebook): Set<Capability> {
  const blank = new Sheet(rulebook, blankCharacter('blank', rulebook));
  const all = Object.entries(CAPABILITIES) as [Capability, Capable][];
  return new Set(all.filter(([, { holds }]) => holds(blank, rulebook)).map(([id]) => id));
}
