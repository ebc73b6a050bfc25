import { expect, test } from 'vitest';
import { appDice, attempt, realDice } from './asking';
import { answerTo } from './questions';

const twoDice = (asker) => [asker.die(20, 'Attack'), asker.die(6, 'Damage')];

test('work stops at the first question without an answer, and goes on with one more', () => {
  const first = attempt(twoDice, []);
  expect(first.question).toMatchObject({ sides: 20, prompt: 'Attack' });
  const second = attempt(twoDice, [answerTo(first.question, 17)]);
  expect(attempt(twoDice, [...second.answers, answerTo(second.question, 4)]).value).toEqual([17, 4]);
});

test.each([
  ['was given to another question', { to: 'd20:Save', value: 5 }],
  ['the die cannot show', { to: 'd20:Attack', value: 21 }]
])('an answer that %s is dropped with all that follow', (_, answer) => {
  const tried = attempt(
    twoDice,
    [answer, { to: 'd6:Damage', value: 6 }],
    appDice(() => 2)
  );
  expect(tried.value).toEqual([2, 2]);
});

test('with real dice the app still makes its own picks', () => {
  const tried = attempt(
    (asker) => [asker.pick(80), asker.die(6, 'Damage')],
    [],
    realDice(() => 7)
  );
  expect(tried).toMatchObject({ status: 'asking', question: { sides: 6 }, answers: [{ value: 7 }] });
});

test('work that never stops rolling is refused', () => {
  const endless = (asker) => {
    while (asker.die(6, 'Again') === 1);
  };
  expect(
    attempt(
      endless,
      [],
      appDice(() => 1)
    ).status
  ).toBe('refused');
});
