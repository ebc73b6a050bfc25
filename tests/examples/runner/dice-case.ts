import { FormulaError } from '../../../src/lib/dice/formula';
import { rollFormula } from '../../../src/lib/dice/roll';
import { loadedDice, onlyKeys, same } from './checks';

export function checkDiceCase(example) {
  onlyKeys(example, ['case', 'roll', 'dice', 'expect'], 'the case');
  onlyKeys(example.expect, ['total', 'error'], 'expect');
  const dice = loadedDice(example.dice);
  let total;
  try {
    total = rollFormula(String(example.roll), dice.die).total;
  } catch (error) {
    if (error instanceof FormulaError && example.expect.error) return;
    throw error;
  }
  if (example.expect.error) throw new Error(`Expected an error, got ${total}`);
  same('total', total, example.expect.total);
  dice.expectAllUsed();
}
