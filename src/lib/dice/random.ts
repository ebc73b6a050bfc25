import type { Die } from './roll';

const UINT32_COUNT = 2 ** 32;

/** A die with no bias: numbers from the uneven top of the range are thrown away. */
export function fairDie(nextUint32: () => number): Die {
  return (sides) => {
    const ceiling = UINT32_COUNT - (UINT32_COUNT % sides);
    let drawn = nextUint32();
    while (drawn >= ceiling) drawn = nextUint32();
    return (drawn % sides) + 1;
  };
}

/** A die that gives the same faces for the same seed: a Weyl sequence through MurmurHash3's mixer. */
export function seededDie(seed: number): Die {
  let state = seed | 0;
  return fairDie(() => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return (mixed ^ (mixed >>> 16)) >>> 0;
  });
}
