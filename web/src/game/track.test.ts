import { expect, test } from 'vitest';
import { trackAlong } from './track';

test('a campaign’s slider stops at every step outside its battles, and at no other', () => {
  const { length, placeOf, stepAt } = trackAlong({ first: 0, last: 30 }, [
    { first: 3, last: 12 },
    { first: 14, last: 28 },
  ]);
  const stops = Array.from({ length: length + 1 }, (_, place) => stepAt(place));
  expect(stops).toEqual([0, 1, 2, 13, 29, 30]);
  expect(stops.map(placeOf)).toEqual([0, 1, 2, 3, 4, 5]);
});

test('a battle’s slider spans that battle alone', () => {
  const { length, stepAt } = trackAlong({ first: 14, last: 28 });
  expect([stepAt(0), stepAt(length)]).toEqual([14, 28]);
});
