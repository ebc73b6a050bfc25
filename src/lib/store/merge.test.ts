import { emptyStore } from '../../../tests/support/store';
import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { merged } from './merge';
import { setting } from './settings';

const rule = (id, more = {}) => ({ id, name: id, text: '', parts: [], ...more });
const row = (text) => ({ min: 1, max: 1, text });

test('changes to different fields of one entry are both kept', () => {
  const [before, after, stored] = [{}, { name: 'Fate' }, { text: 'Roll' }].map((more) => [rule('a', more)]);
  expect(merged(before, after, stored)).toEqual([rule('a', { name: 'Fate', text: 'Roll' })]);
});

test('parts of two kinds may share an id', () => {
  const [die, move] = ['die', 'move'].map((kind) => ({ kind, id: 'luck' }));
  expect(merged([], [die], [move])).toEqual([move, die]);
});

test('a deletion holds, unless the other side has changed what it deletes', () => {
  const changed = rule('a', { text: 'Roll' });
  expect(merged([rule('a')], [], [rule('a'), rule('b')])).toEqual([rule('b')]);
  expect(merged([rule('a')], [], [changed])).toEqual([changed]);
  expect(merged([rule('a')], [changed], [])).toEqual([changed]);
});

test('a row changed in two ways is kept twice, and rows that are alike stay two', () => {
  expect(merged([row('a')], [row('b')], [row('c')])).toEqual([row('c'), row('b')]);
  expect(merged([row('a')], [row('a'), row('a')], [row('a'), row('c')])).toHaveLength(3);
});

test('figures by level keep their places', () => {
  expect(merged([1, 1, 1], [2, 1, 1], [1, 1, 3])).toEqual([2, 1, 3]);
  expect(merged([1, 1], [2, 1], [1, 1, 3])).toEqual([2, 1, 3]);
  expect(merged([1, 1, 1], [2, 1, 1], [1, 1])).toEqual([2, 1]);
});

test('a list keeps what either side added and loses what either removed, however often it is tried', () => {
  const before = [...'abcdef'];
  const side = (letters) =>
    fc.tuple(fc.subarray(before), fc.subarray([...letters])).map((lists) => lists.flat());
  fc.assert(
    fc.property(side('ghi'), side('ijk'), (after, stored) => {
      const wanted = [...new Set([...after, ...stored])].filter(
        (each) => !before.includes(each) || (after.includes(each) && stored.includes(each))
      );
      const result = merged(before, after, stored);
      expect(result.toSorted()).toEqual(wanted.toSorted());
      expect(merged(before, after, result).toSorted()).toEqual(wanted.toSorted());
    }),
    { seed: 1 }
  );
});

test('changes to a setting that are made at once are all kept', async () => {
  await emptyStore();
  const starred = setting<string[]>('starred', v.array(v.string()), []);
  await Promise.all(['a', 'b'].map((id) => starred.update((ids) => [...ids, id])));
  expect(await starred.get()).toEqual(['a', 'b']);
});
