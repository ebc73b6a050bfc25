import { describe, expect, test } from 'vitest';
import { check } from './runner/cases';

// The cases themselves are played by `npm run examples`.
describe('the runner fails a case', () => {
  const fighter = { case: 'A case', rules: 'flesh-and-grit', pc: { class: 'fighter' } };
  test.each([
    ['with a wrong number', { expect: { ac: 12 } }, 'ac: expected 12, got 11'],
    ['with an unknown key', { pc: { clas: 'fighter' } }, 'clas'],
    ['with an unknown number', { expect: { swagger: 0 } }, 'swagger'],
    ['with an unknown condition', { expect: { lacks: ['sulking'] } }, 'sulking'],
    ['with an unknown move', { steps: [{ do: 'juggle' }] }, 'juggle'],
    ['with a die left over', { steps: [{ do: 'heal', amount: 1, dice: { d8: [3] } }] }, 'd8'],
    ['with a refusal it did not expect', { steps: [{ do: 'level-down' }] }, 'refused']
  ])('%s', async (_, fault, message) => {
    await expect(check({ ...fighter, ...fault })).rejects.toThrow(message);
  });
});
