import { Sheet } from '../../../src/lib/engine/sheet/sheet';
import { quickCharacter } from '../../support/playing';
import { rulebookFor } from '../../support/rulebooks';
import { onlyKeys } from './checks';
import { checkExpectations } from './expectations';
import { characterFrom } from './pc';
import { checkMoveIsKnown, takeStep } from './steps';

export async function checkRulesCase(example) {
  onlyKeys(
    example,
    ['case', 'rules', 'add', 'drop', 'settings', 'pc', 'quick', 'expect', 'steps'],
    'the case'
  );
  const rulebook = await rulebookFor(example.rules, example);
  if (!example.quick) return checkSteps(example, rulebook, characterFrom(rulebook, example.pc ?? {}));
  for (let seed = 1; seed <= example.quick; seed++)
    await checkSteps(example, rulebook, quickCharacter(rulebook, seed));
}

export async function checkSteps(example, rulebook, character) {
  const table = { rulebook, character, journal: [] };
  await checkExpectations(example.expect, new Sheet(rulebook, table.character), {});

  for (const [index, step] of (example.steps ?? []).entries()) {
    try {
      await checkMoveIsKnown(step, rulebook);
      const result = takeStep(table, step);
      await checkExpectations(step.expect, new Sheet(rulebook, table.character), result);
    } catch (error) {
      throw new Error(`Step ${index + 1} (${step.do}): ${error.message}`, { cause: error });
    }
  }
}
