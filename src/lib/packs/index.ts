import * as v from 'valibot';
import { ruleState, type Rule, type Rulebook } from '../engine';
import { playable, unmetNeed } from '../engine/mixing';
import { assemble } from '../engine/assemble';
import { Checker } from './checks/checker';
import { faultsOf, type Fault } from './checks/faults';
import { headingFaults } from './checks/pack-faults';
import { SampleSheets } from './checks/sample-sheets';
import { compileRule, type Outside } from './compile';
import { compileGame } from './game';
import { ruleIdOf, type Pack } from './pack';
import type { Part } from './parts/kind';

export { compileGame };

/** A house rule that cannot be played, or a part of a game. */
export interface SetAside {
  pack: Pack;
  part?: Part;
  reason: string;
}

export interface WithPacks {
  rulebook: Rulebook;
  setAside: SetAside[];
}

export function outsideOf({ coins, game, scores, saves }: Rulebook): Outside {
  const { standardCoin, tiesFail = false } = game;
  return {
    coins,
    standardCoin,
    tiesFail,
    scores: scores.map(({ id }) => id),
    saves: saves.map(({ id }) => id)
  };
}

/** A change to a part that a pack wrote is made in that part, and so reaches every field. The rest are left for the engine. */
function withChangesMade(packs: readonly Pack[]): Pack[] {
  const isOf = (one: { kind: string; id: string }, other: { kind: string; id: string }): boolean =>
    one.kind === other.kind && one.id === other.id;
  const changes = packs.flatMap((pack) => pack.changes ?? []);
  const parts = packs.flatMap((pack) => pack.parts);
  const changed = (part: Part): Part =>
    Object.assign({}, part, ...changes.filter((change) => isOf(change, part)));
  return packs.map((pack) =>
    pack.changes?.length || pack.parts.some((part) => changes.some((change) => isOf(change, part)))
      ? {
          ...pack,
          parts: pack.parts.map(changed),
          changes: pack.changes?.filter((change) => !parts.some((part) => isOf(change, part)))
        }
      : pack
  );
}

/** The rulebook with these packs in force, sound or not, and the means to judge them. One of them may be its game. */
export function checkerFor(plain: SampleSheets, packs: readonly Pack[]): Checker {
  const { rulebook } = plain;
  const source = packs.find((pack) => pack.game) ?? (rulebook.game.source as Pack | undefined);
  const all = withChangesMade([...(source ? [source] : []), ...packs.filter((pack) => !pack.game)]);
  const written = source && all.shift();
  const game =
    written && written !== rulebook.game.source ? compileGame(written, rulebook.game.id) : rulebook.game;
  const rules = [...rulebook.rules, ...all.map((pack) => compileRule(pack, outsideOf(rulebook)))];
  return new Checker(assemble(rulebook, game, playable(rules, game)), plain, packs);
}

/** The id of the rulebook whose notice has been read. */
const noticed = ruleState('~set-aside', v.object({ rulebook: v.string() }), { rulebook: '' });

function noticeOf(setAside: SetAside[]): Rule {
  const text = setAside.map(({ pack, reason }) => `${pack.name}. ${reason}`).join(' ');
  const title = setAside.length === 1 ? 'A house rule is set aside' : 'Some house rules are set aside';
  return {
    id: noticed.id,
    name: title,
    text,
    state: noticed,
    banners: (sheet) =>
      sheet.state(noticed).rulebook === sheet.rulebook.id
        ? []
        : [{ title, text, tone: 'neutral', offers: [{ name: 'Play on', request: { move: noticed.id } }] }],
    moves: {
      [noticed.id]: {
        name: 'Play on',
        whileDead: true,
        run(play) {
          play.state(noticed).rulebook = play.rulebook.id;
          play.say(title, { detail: text });
        }
      }
    }
  };
}

/** Why the pack does not fit the rulebook, if it does not. */
export function needFault(pack: Pack, { rulebook, plain }: Checker): string | undefined {
  const isInForce = pack.game || rulebook.rules.some(({ id }) => id === ruleIdOf(pack));
  return isInForce
    ? undefined
    : unmetNeed(compileRule(pack, outsideOf(plain.rulebook)), rulebook.rules, rulebook.game);
}

/** A game cannot be left out, so it loses only the parts that are broken. */
function brokenIn(pack: Pack, checker: Checker): SetAside[] {
  const grave = (faults: Fault[]): string | undefined => faults.find(({ mild }) => !mild)?.message;
  const parts = pack.parts.flatMap((part) => {
    const fault = grave(faultsOf(part, checker));
    return fault ? [{ pack, part, reason: `${part.name.trim() || 'One part'}: ${fault}` }] : [];
  });
  if (pack.game) return parts;
  const reason = needFault(pack, checker) ?? parts[0]?.reason ?? grave(headingFaults(pack, checker));
  return reason ? [{ pack, reason }] : [];
}

/** Adds a group's packs to a rulebook. A broken one is set aside, and so is any that leans on it. */
export function addPacks(plain: Rulebook, given: readonly Pack[]): WithPacks {
  const samples = new SampleSheets(plain);
  const setAside: SetAside[] = [];
  for (let packs = given.filter(({ off }) => !off); ;) {
    const checker = checkerFor(samples, packs);
    const broken = packs.flatMap((pack) => brokenIn(pack, checker));
    if (broken.length === 0) {
      const { rulebook } = checker;
      if (setAside.length === 0) return { rulebook, setAside };
      return { rulebook: assemble(plain, rulebook.game, [...rulebook.rules, noticeOf(setAside)]), setAside };
    }
    setAside.push(...broken);
    const isSound = (part: Part): boolean => !broken.some((each) => each.part === part);
    packs = packs.flatMap((pack) =>
      pack.game
        ? [{ ...pack, parts: pack.parts.filter(isSound) }]
        : broken.some((each) => each.pack === pack)
          ? []
          : [pack]
    );
  }
}
