import { Sheet } from '../../../src/lib/engine/sheet/sheet';
import { quickCharacter } from '../../support/playing';
import { rulebookFor } from '../../support/rulebooks';
import { onlyKeys } from './checks';
import { classlessCharacter, classlessExpectations, classlessSteps, isClassless } from './classless';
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
  const copied = () =>
    isClassless(rulebook) ? classlessCharacter(rulebook, example) : characterFrom(rulebook, example.pc ?? {});
  if (!example.quick) return checkSteps(example, rulebook, copied());
  for (let seed = 1; seed <= example.quick; seed++)
    await checkSteps(example, rulebook, quickCharacter(rulebook, seed));
}

async function checkStep(step, table) {
  await checkMoveIsKnown(step, table.rulebook);
  const result = takeStep(table, step);
  await checkExpectations(step.expect, new Sheet(table.rulebook, table.character), result);
}

export async function checkSteps(example, rulebook, character) {
  const table = { rulebook, character, journal: [] };
  const classless = isClassless(rulebook);
  await checkExpectations(
    classless ? classlessExpectations(example.expect) : example.expect,
    new Sheet(rulebook, table.character),
    {}
  );

  for (const [index, step] of (example.steps ?? []).entries()) {
    try {
      for (const told of classless ? classlessSteps(step) : [() => step]) await checkStep(told(table), table);
    } catch (error) {
      throw new Error(`Step ${index + 1} (${step.do}): ${error.message}`, { cause: error });
    }
  }
}
