import { expect, test } from 'vitest';
import type { Point } from '../../api/types';
import { cutLine } from './geometry';
import { thinned } from './trace';

const lens = { camera: { k: 1, x: 0, y: 100 }, frame: { left: 0, top: 0, right: 100, bottom: 100 } };
const along = (y: number, ...xs: number[]) => xs.map((x): Point => [x, y]);

test('detail finer than the grain is dropped, but never an end', () => {
  expect(thinned(along(50, 0, 1, 2, 10, 11), lens, 4)).toEqual(along(50, 0, 10, 11));
});

test('a line keeps its way into and out of the frame', () => {
  const line = along(50, -900, -700, -500, -300, 300, 500, 700);
  expect(thinned(line, lens, 1)).toEqual(along(50, -900, -300, 300, 700));
});

test('a line wholly to one side is not drawn', () => {
  expect(thinned(along(500, 0, 50, 100), lens, 1)).toEqual([]);
});

test('a course is cut where the ship is', () => {
  expect(cutLine(along(0, 0, 10, 30), 15)).toEqual(along(0, 0, 10, 15));
  expect(cutLine(along(0, 0, 10), 99)).toEqual(along(0, 0, 10));
});
