import { expect, test } from 'vitest';
import type { Hindsight } from '../../api/adviser';
import { chanceAfter, placesAlong, rangeOf, runningTotal, stepNearest, stretches } from './course';

const game: Hindsight = {
  start: 0.5,
  steps: [
    { cause: 'french', chance: 0.375 },
    { cause: 'dice', chance: 0.75 },
    { cause: 'dice', chance: 0.625 },
    { cause: 'french', chance: 0.5 },
    { cause: 'dice', chance: 1 },
  ],
  turns: [],
  totals: [],
  mistakes: [],
  verdict: '',
};

test('the chance before any step is that of the start', () => {
  expect([0, 1, 5].map((step) => chanceAfter(game, step))).toEqual([0.5, 0.375, 1]);
});

test('the line is cut where its cause changes, and has no gaps', () => {
  const cut = stretches(game);
  expect(cut.map(({ cause }) => cause)).toEqual(['french', 'dice', 'french', 'dice']);
  expect(cut.slice(1).map(({ line }) => line[0])).toEqual(cut.slice(0, -1).map(({ line }) => line.at(-1)));
});

test('a running total moves only on the steps of its own cause', () => {
  expect(runningTotal(game, 'french').map(([, total]) => total)).toEqual([0, -0.125, -0.125, -0.125, -0.25, -0.25]);
  expect(runningTotal(game, 'dice').at(-1)).toEqual([5, 0.75]);
});

test('the scale holds every total, and has some height even if nothing moved', () => {
  expect(rangeOf([runningTotal(game, 'french'), runningTotal(game, 'dice')])).toEqual([-0.3, 0.8]);
  expect(rangeOf([runningTotal(game, 'british')])).toEqual([0, 0.1]);
});

test('a long battle takes little of the graph, and a click still finds its step', () => {
  const battle = Array.from({ length: 300 }, () => ({ cause: 'fights' as const, chance: 0.5 }));
  const places = placesAlong({ ...game, steps: [...game.steps.slice(0, 4), ...battle, ...game.steps.slice(4)] });
  expect([0, 4, 304, 305].map((step) => places[step])).toEqual([0, 4 / 8, 7 / 8, 1]);
  expect([-1, 0.26, 11 / 16, 2].map((place) => stepNearest(places, place))).toEqual([0, 2, 154, 305]);
});
