import { expect, test } from 'vitest';
import { finePercent, percentRange, points } from './figures';

test('only a certainty is 100% and only an impossibility 0%', () => {
  expect([0, 0.0004, 0.6189, 0.9996, 1].map(finePercent)).toEqual(['0%', '<0.1%', '61.9%', '>99.9%', '100%']);
});

test('a range whose ends print alike is one figure', () => {
  expect(percentRange(0.55, 0.562)).toBe('55.0–56.2%');
  expect(percentRange(0.5501, 0.5504)).toBe('55.0%');
});

test('a change too small to print has no sign', () => {
  expect([0.124, -0.003, -0.0001].map(points)).toEqual(['+12.4', '−0.3', '0.0']);
});
