import { expect, test } from 'vitest';
import { outlineOf } from './outline';

test.each([
  ['path', { d: 'm6 9 6 6' }, 'M0 0m6 9 6 6'],
  ['line', { x1: '1', y1: '2', x2: '3', y2: '4' }, 'M1 2 3 4'],
  ['polyline', { points: '1 2 3 4' }, 'M1 2 3 4'],
  ['polygon', { points: '1 2 3 4 5 2' }, 'M1 2 3 4 5 2z'],
  [
    'circle',
    { cx: '5', cy: '6', r: '2' },
    'M5 4h0a2 2 0 0 1 2 2v0a2 2 0 0 1 -2 2h0a2 2 0 0 1 -2 -2v0a2 2 0 0 1 2 -2z'
  ],
  [
    'rect',
    { x: '3', y: '4', width: '5', height: '6', rx: '1' },
    'M4 4h3a1 1 0 0 1 1 1v4a1 1 0 0 1 -1 1h-3a1 1 0 0 1 -1 -1v-4a1 1 0 0 1 1 -1z'
  ]
])('a %s becomes a path', (tag, attributes, path) => {
  expect(outlineOf([[tag, attributes]])).toBe(path);
});
