import type { Rulebook } from '../engine';
import { assemble } from '../engine/assemble';
import { playable } from '../engine/mixing';
import { compileRule, type Outside } from './compile';
import { compileGame } from './game';
import type { Named, Pack } from './pack';
import type { Part } from './parts/kind';

export { compileGame };

export function outsideOf({ coins, game, scores, saves }: Rulebook): Outside {
  const { standardCoin, tiesFail = false } = game;
  return {
    coins,
    standardCoin,
    tiesFail,
    holders: (game.source as Pack | undefined)?.parts.filter(({ holdsSpell }) => holdsSpell),
    scores: scores.map(({ id }) => id),
    saves: saves.map(({ id }) => id)
  };
}

function isOf(one: Named, other: Named): boolean {
  return one.kind === other.kind && one.id === other.id;
}

/** A change to a part that a pack wrote is made in that part, and so reaches every field. The rest are left for the engine. */
function withChangesMade(packs: readonly Pack[]): Pack[] {
  const changes = packs.flatMap((pack) => pack.changes ?? []);
  const parts = packs.flatMap((pack) => pack.parts);
  // A move that follows an event is in no list for the engine to remove it from.
  const dropped = packs.flatMap(({ remove = [] }) => remove).filter(({ kind }) => kind === 'move');
  const isKept = (part: Part): boolean => !dropped.some((each) => isOf(each, part));
  const changed = (part: Part): Part =>
    Object.assign({}, part, ...changes.filter((change) => isOf(change, part)));
  return packs.map((pack) =>
    pack.changes?.length ||
    pack.parts.some((part) => !isKept(part) || changes.some((change) => isOf(change, part)))
      ? {
          ...pack,
          parts: pack.parts.filter(isKept).map(changed),
          changes: pack.changes?.filter((change) => !parts.some((part) => isOf(change, part)))
        }
      : pack
  );
}

/** A part that a later pack replaces keeps its place in the lists, and loses its steps, which would still run. */
function withoutReplacedSteps(packs: readonly Pack[]): Pack[] {
  const all = packs.flatMap(({ parts }) => parts);
  // A class, race or spell takes the place of an earlier one even without `replaces`.
  const replacing = all.filter(
    ({ kind, replaces }) => (replaces && kind !== 'procedure') || ['class', 'race', 'spell'].includes(kind)
  );
  const isReplaced = (part: Part): boolean =>
    part.steps !== undefined &&
    replacing.some((other) => isOf(other, part) && all.indexOf(other) > all.indexOf(part));
  return packs.map((pack) => {
    if (!pack.parts.some(isReplaced)) return pack;
    return {
      ...pack,
      parts: pack.parts.map((part) => (isReplaced(part) ? { ...part, steps: undefined } : part))
    };
  });
}

/** The rulebook with these packs in force, unchecked. One of them may be its game. `fit` leaves out what cannot be played. */
export function withPacks(plain: Rulebook, packs: readonly Pack[], fit = playable): Rulebook {
  const source = packs.find((pack) => pack.game) ?? (plain.game.source as Pack | undefined);
  const all = withoutReplacedSteps(
    withChangesMade([...(source ? [source] : []), ...packs.filter((pack) => !pack.game)])
  );
  const written = source && all.shift();
  const game = written && written !== plain.game.source ? compileGame(written, plain.game.id) : plain.game;
  const rules = [...plain.rules, ...all.map((pack) => compileRule(pack, outsideOf(plain)))];
  return assemble(plain, game, fit(rules, game));
}
