import * as v from 'valibot';
import { expect, test } from 'vitest';
import { moveOf, plainRulebook, ruleOf, Seat } from '../../../tests/support/packs';
import { request } from '../engine';
import { PackSchema } from '../packs/schema';
import { packOf } from './format-2-packs';

const plain = await plainRulebook('bx');
const tally = { kind: 'counter', id: 'tally', name: 'Tally', max: '', starts: 'empty' };
const add = (amount) => ({ do: 'add', target: 'tally', amount });
const condition = (id, more) => ({
  kind: 'condition',
  id,
  name: id,
  modifiers: [],
  steps: [],
  ending: [],
  ...more
});
const ware = (id, more) => ({ kind: 'item', id, name: id, category: 'Ours', price: 150, steps: [], ...more });

function seatWith(...parts) {
  const seat = new Seat(plain, [v.parse(PackSchema, packOf(ruleOf(tally, ...parts)))]);
  expect(seat.setAside).toEqual([]);
  return seat;
}

test.each([
  [{ is: 'compare', left: 'level + 1', sign: '>=', right: '2 * 2' }, [], true],
  [{ is: 'compare', left: '1d6!', sign: '=', right: '3' }, [2], false],
  [{ is: 'has', condition: '2nd-wind' }, [], true],
  [{ is: 'has', condition: 'd6-of-x2' }, [], false],
  [{ is: 'lacks', condition: 'усталость' }, [], true],
  [{ is: 'carries', item: '10-foot-pole' }, [], true],
  [{ is: 'carries', item: 'die' }, [], false],
  [{ is: 'carries', item: 'slashing' }, [], false],
  [{ is: 'carries', item: 'in-use:weapon' }, [], true],
  [{ is: 'class', id: 'fighter' }, [], true],
  [{ is: 'class', id: 'magic-user' }, [], false],
  [{ is: 'roll', stat: 'save.poison', bonus: '2', dc: '' }, [10], true],
  [{ is: 'roll', stat: 'save.poison', bonus: '', dc: '' }, [10], false],
  [{ is: 'asked', question: 'Fed?' }, [{ asked: false }], false]
])('the test %j of a format 1 rule decides as it did', (test, given, holds) => {
  const seat = seatWith(
    ...['2nd-wind', 'd6-of-x2', 'усталость'].map((id) => condition(id)),
    ...['10-foot-pole', 'die', 'slashing'].map((id) => ware(id)),
    moveOf('button', [
      { do: 'gain', condition: '2nd-wind' },
      { do: 'give-item', item: '10-foot-pole' },
      { do: 'give-item', item: 'sword' },
      { do: 'if', test, yes: [add('1')], no: [add('2')] }
    ])
  );
  seat.play({ move: '~button' }, ...given);
  expect(seat.sheet.value('tally')).toBe(holds ? 1 : 2);
});

test('an item of format 1 keeps its price and all that it is', () => {
  const traits = {
    weapon: { damage: '2d4', types: ['piercing'], twoHanded: true, range: [10, 20], melee: true },
    armour: { bonus: 1, kind: 'shield' },
    light: { seconds: 50, fuel: 'torch' }
  };
  expect(seatWith(ware('lantern-pike', traits)).rulebook.wares.get('lantern-pike')).toMatchObject({
    price: 150,
    ...traits
  });
});

test('a condition and a rolled number of format 1 act as they did', () => {
  const nerve = { kind: 'number', id: 'nerve', name: 'Nerve', value: '4', rolled: 'd6-under' };
  const seat = seatWith(nerve, condition('hex', { every: 'turns', steps: [add('1')] }));
  seat.play(request('add-condition', { condition: 'hex' }));
  seat.play(request('wait', { hours: 1 }));
  expect(seat.sheet.value('tally')).toBe(6);
  expect(seat.sheet.stat('nerve').method).toMatchObject({ kind: 'under', sides: 6 });
});
