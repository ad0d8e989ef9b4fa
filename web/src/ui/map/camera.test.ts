import { expect, test } from 'vitest';
import type { Point } from '../../api/types';
import { between, boxOf, correction, fitting, toChart, toScreen } from './camera';

const viewport = { width: 400, height: 200 };
const camera = fitting({ west: -10_000, south: -10_000, east: 10_000, north: 10_000 }, viewport);

test('a fitted extent is centred, with north at the top', () => {
  expect(boxOf(camera, { west: -10_000, south: 0, east: 10_000, north: 10_000 })).toEqual({
    left: 100,
    top: 0,
    right: 300,
    bottom: 100,
  });
});

test('a click finds the whole-numbered point beneath it', () => {
  expect(toChart(camera, toScreen(camera, [1234, -5678]))).toEqual([1234, -5678]);
});

test('a slid drawing shows each place where a fresh one would', () => {
  const live = between(camera, { k: 0.05, x: -30, y: 700 }, 0.4);
  const place: Point = [2500, 4000];
  const { k, x, y } = correction(camera, live);
  const [drawnX, drawnY] = toScreen(camera, place);
  expect(drawnX * k + x).toBeCloseTo(toScreen(live, place)[0]);
  expect(drawnY * k + y).toBeCloseTo(toScreen(live, place)[1]);
});
