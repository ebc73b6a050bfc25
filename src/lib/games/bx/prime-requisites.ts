import type { CharacterClass } from '../../engine/content';

type Scores = Record<string, number>;

/** A class with two prime requisites earns 5% or 10% more when it reaches any one of these sets of scores. */
const PAIRED: Record<string, { five: Scores[]; ten: Scores[] }> = {
  elf: { five: [{ int: 13, str: 13 }], ten: [{ int: 16, str: 13 }] },
  halfling: { five: [{ dex: 13 }, { str: 13 }], ten: [{ dex: 13, str: 13 }] },
  barbarian: { five: [{ con: 13 }, { str: 13 }], ten: [{ con: 16, str: 16 }] },
  paladin: { five: [{ str: 13 }, { wis: 13 }], ten: [{ str: 16, wis: 16 }] },
  drow: { five: [{ str: 13, wis: 13 }], ten: [{ str: 13, wis: 16 }] },
  gnome: { five: [{ dex: 13, int: 13 }], ten: [{ dex: 13, int: 16 }] },
  'half-elf': {
    five: [{ int: 13, str: 13 }],
    ten: [
      { int: 16, str: 13 },
      { int: 13, str: 16 }
    ]
  },
  'half-orc': { five: [{ dex: 13, str: 13 }], ten: [{ dex: 16, str: 16 }] }
};

function reachesAny(sets: Scores[], score: (ability: string) => number): boolean {
  return sets.some((set) => Object.entries(set).every(([ability, least]) => score(ability) >= least));
}

function singlePrimeBonus(score: number): number {
  if (score <= 5) return -20;
  if (score <= 8) return -10;
  if (score <= 12) return 0;
  return score <= 15 ? 5 : 10;
}

/** The percentage that a class's prime requisites add to every award of experience. */
export function experienceBonus(characterClass: CharacterClass, score: (ability: string) => number): number {
  const paired = PAIRED[characterClass.id];
  if (paired) {
    if (reachesAny(paired.ten, score)) return 10;
    return reachesAny(paired.five, score) ? 5 : 0;
  }
  const primes = characterClass.prime ?? [];
  return primes.length > 0 ? singlePrimeBonus(Math.min(...primes.map(score))) : 0;
}
