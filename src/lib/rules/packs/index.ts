import * as v from 'valibot';
import { ruleState, type Rule, type Rulebook } from '../../engine';
import { assemble } from '../../engine/assemble';
import { playable } from '../../engine/mixing';
import { Checker } from './checker';
import { compile } from './compile';
import { ruleFault } from './faults';
import { SampleSheets } from './sample-sheets';
import type { Pack } from './schema';

export interface SetAside {
  rule: Pack;
  reason: string;
}

export interface WithPacks {
  rulebook: Rulebook;
  setAside: SetAside[];
}

/** The rulebook with these rules in force, sound or not, and the means to judge them. */
export function checkerFor(plain: SampleSheets, rules: readonly Pack[]): Checker {
  const { rulebook } = plain;
  const mixed = playable([...rulebook.rules, ...compile(rules, rulebook)], rulebook.game);
  return new Checker(assemble(rulebook, rulebook.game, mixed), plain, rules);
}

/** The id of the rulebook whose notice has been read. */
const noticed = ruleState('~set-aside', v.object({ rulebook: v.string() }), { rulebook: '' });

function noticeOf(setAside: SetAside[]): Rule {
  const text = setAside.map(({ rule, reason }) => `${rule.name}. ${reason}`).join(' ');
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

/** Adds a group's own rules to a rulebook. A broken one is set aside, and so is any that leans on it. */
export function addPacks(plain: Rulebook, ownRules: readonly Pack[]): WithPacks {
  const samples = new SampleSheets(plain);
  const setAside: SetAside[] = [];
  for (let rules = ownRules.filter(({ off }) => !off); ;) {
    const checker = checkerFor(samples, rules);
    const broken = rules.flatMap((rule) => {
      const reason = ruleFault(rule, checker);
      return reason ? [{ rule, reason }] : [];
    });
    if (broken.length === 0) {
      const { rulebook } = checker;
      if (setAside.length === 0) return { rulebook, setAside };
      return { rulebook: assemble(plain, plain.game, [...rulebook.rules, noticeOf(setAside)]), setAside };
    }
    setAside.push(...broken);
    rules = rules.filter((rule) => !broken.some((each) => each.rule === rule));
  }
}
