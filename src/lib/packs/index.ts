import * as v from 'valibot';
import { ruleState, type Rule, type Rulebook } from '../engine';
import { unmetNeed } from '../engine/mixing';
import { assemble } from '../engine/assemble';
import { compileGame, outsideOf, withPacks } from './assemble';
import { Checker } from './checks/checker';
import { faultsOf, type Fault } from './checks/faults';
import { headingFaults } from './checks/pack-faults';
import { SampleSheets } from './checks/sample-sheets';
import { compileRule } from './compile';
import { ruleIdOf, type Pack } from './pack';
import type { Part } from './parts/kind';
import { SET_ASIDE } from './set-aside';

export { compileGame, outsideOf };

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

/** The means to judge these packs, sound or not. */
export function checkerFor(plain: SampleSheets, packs: readonly Pack[]): Checker {
  return new Checker(withPacks(plain.rulebook, packs), plain, packs);
}

/** The id of the rulebook whose notice has been read. */
const noticed = ruleState(SET_ASIDE, v.object({ rulebook: v.string() }), { rulebook: '' });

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
