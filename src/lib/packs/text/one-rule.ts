import { checkerFor, needFault } from '..';
import { packFaults } from '../checks/pack-faults';
import type { SampleSheets } from '../checks/sample-sheets';
import type { Pack } from '../pack';
import { readPacks } from './read';
import type { LineFault } from './tree';
import { writePacks } from './write';

/* One rule of a rulebook as text, for the editor. */

export function ruleText(pack: Pack): string {
  return writePacks([{ ...pack, off: undefined }]);
}

/** The text in the place of `old`, among `packs`. It keeps its id, by which characters know it. */
export function readRuleText(
  text: string,
  old: Pack,
  plain: SampleSheets,
  packs: readonly Pack[]
): { pack?: Pack; faults: LineFault[] } {
  const {
    packs: [pack, second],
    faults,
    lineOf
  } = readPacks(text);
  const at = (message: string, holder: object, key?: string | number): LineFault => ({
    line: lineOf(holder, key) ?? 1,
    message
  });
  if (!pack || faults.length > 0) return { faults: faults.map(({ line, message }) => ({ line, message })) };
  if (second) return { faults: [at('This is one rule. Import the text as a file to add several.', second)] };
  const stray = ['extends', 'rules', 'settings', ...(old.game ? [] : ['game'])].find((key) => key in pack);
  if (stray)
    return {
      faults: [at(`“${stray}” belongs to a whole rulebook. Import the text to make one.`, pack, stray)]
    };
  if (old.game && !pack.game) return { faults: [at('A game must keep its line “game:”.', pack)] };

  Object.assign(pack, { id: old.id, off: undefined });
  const checker = checkerFor(plain, [...packs.filter(({ id, off }) => id !== old.id && !off), pack]);
  const unmet = needFault(pack, checker);
  const found = unmet
    ? [at(unmet, pack, 'needs')]
    : packFaults(pack, checker).map(({ message, holder, key }) => at(message, holder, key));
  return found.length > 0 ? { faults: found } : { pack: { ...pack, off: old.off }, faults: [] };
}
