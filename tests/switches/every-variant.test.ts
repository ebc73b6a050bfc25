import { expect, test } from 'vitest';
import { checkerFor } from '../../src/lib/packs';
import { packFaults } from '../../src/lib/packs/checks/pack-faults';
import { SampleSheets } from '../../src/lib/packs/checks/sample-sheets';
import { ruleIdOf } from '../../src/lib/packs/pack';
import { builtInRulebooks } from '../../src/lib/rules/sources';
import { quickCharacter } from '../support/playing';
import { fitsIn, rulebookWith, switches } from '../support/switches';

/** Variants are tried many at a time, one of each switch. One that another has put out of force waits its turn. */
function faultsIn(plain) {
  const samples = new SampleSheets(plain);
  const faults = [];
  let waiting = switches.map(({ variants }) => variants.filter((pack) => fitsIn(plain, pack)));
  while (waiting.flat().length > 0) {
    const packs = waiting.flatMap((variants) => variants.slice(0, 1));
    const { rules } = checkerFor(samples, packs).rulebook;
    const inForce = packs.filter((pack) => rules.some(({ id }) => id === ruleIdOf(pack)));
    if (inForce.length === 0) return [...faults, `Never in force: ${packs.map(({ id }) => id)}`];
    const checker = checkerFor(samples, inForce);
    for (const pack of inForce)
      faults.push(...packFaults(pack, checker).map(({ message }) => `${pack.id}: ${message}`));
    try {
      quickCharacter(checker.rulebook);
    } catch (error) {
      faults.push(`${inForce.map(({ id }) => id)}: ${error.message}`);
    }
    waiting = waiting.map((variants) => variants.filter((pack) => !inForce.includes(pack)));
  }
  return faults;
}

test.each(builtInRulebooks)(
  'in $name, each variant on offer has no fault and lets a character be made',
  async ({ id }) => {
    expect(faultsIn(await rulebookWith(id, []))).toEqual([]);
  }
);
