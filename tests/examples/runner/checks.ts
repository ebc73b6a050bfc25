import { isDeepStrictEqual } from 'node:util';

export function onlyKeys(object, allowed, where) {
  const unknown = Object.keys(object ?? {}).filter((key) => !allowed.includes(key));
  if (unknown.length > 0) throw new Error(`Unknown in ${where}: ${unknown.join(', ')}`);
}

export function same(name, actual, expected) {
  if (isDeepStrictEqual(actual, expected)) return;
  throw new Error(`${name}: expected ${JSON.stringify(expected)}, got ${JSON.stringify(actual)}`);
}

/** Dice that show the listed faces in order, and then 1. */
export function loadedDice(listed = {}) {
  const left = structuredClone(listed);
  return {
    die(sides) {
      const face = left[`d${sides}`]?.shift() ?? 1;
      if (face < 1 || face > sides) throw new Error(`A d${sides} cannot show ${face}`);
      return face;
    },
    expectAllUsed() {
      const unused = Object.entries(left).filter(([, faces]) => faces.length > 0);
      if (unused.length > 0)
        throw new Error(`Faces left unused: ${JSON.stringify(Object.fromEntries(unused))}`);
    }
  };
}
