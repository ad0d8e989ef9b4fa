import { expect, test } from 'vitest';
import type { Spot } from '../../../api/battle';
import { gapToLine, isInside } from '../plane';
import { bareTable, simgrad } from '../samples';
import { bridgesOf, type Feature, housesOf, treesOf } from './scenery';

const feature = (terrain: Feature['terrain'], ...points: Spot[]): Feature => ({
  terrain,
  name: '',
  points,
  width: 100,
});
const wood = feature('wood', [0, 0], [1200, 0], [1200, 1200], [600, 400], [0, 1200]);
const road = feature('road', [0, 200], [600, 200], [3000, 200]);
const tableOf = (...features: Feature[]) => ({ ...bareTable, features });

test('trees stand within their wood and off its road', () => {
  const trees = treesOf(tableOf(wood, road));
  expect(trees.length).toBeGreaterThan(50);
  expect(trees.filter(({ at }) => !isInside(at, wood.points) || gapToLine(at, road.points) < 50)).toEqual([]);
});

test('a table that is all forest still has few enough trees to draw', () => {
  const forest = feature('wood', [0, 0], [40_000, 0], [40_000, 40_000], [0, 40_000]);
  expect(treesOf(tableOf(forest)).length).toBeLessThan(1200);
});

test('the same shapes get the same models, and another town gets others', () => {
  expect(treesOf(tableOf(wood))).toEqual(treesOf(tableOf({ ...wood })));
  expect(housesOf(simgrad)).toEqual(housesOf({ ...simgrad }));
  expect(housesOf(simgrad)).not.toEqual(housesOf({ ...simgrad, at: [900, 900] }));
});

test('a crossing has one bridge, even at a bend, and a stream beside a road has none', () => {
  const across = feature('stream', [600, 0], [600, 200], [700, 900]);
  expect(bridgesOf(tableOf(road, across))).toMatchObject([{ at: [600, 200], facing: 90 }]);
  expect(bridgesOf(tableOf(road, feature('stream', [0, 400], [3000, 400])))).toEqual([]);
});
