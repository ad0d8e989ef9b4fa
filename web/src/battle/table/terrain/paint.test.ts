import { expect, test } from 'vitest';
import type { Spot, Table } from '../../../api/battle';
import { boatsOn, housesOn, overflowing, specksOn } from './paint';

const road = {
  terrain: 'road',
  name: '',
  width: 100,
  points: [
    [1000, 0],
    [1000, 3000],
  ],
};
const table = { width: 4000, depth: 3000, towns: [], features: [road] } as unknown as Table;
const strip = (north: number): Spot[] => [
  [0, 0],
  [4000, 0],
  [4000, north],
  [0, north],
];

test('boats lie along the shore, and never along the edge of the table', () => {
  const boats = boatsOn(overflowing(strip(900), table), table);
  expect(boats.length).toBeGreaterThan(2);
  expect(boats.filter(({ at: [, north] }) => north < 700)).toEqual([]);
});

test('houses leave the road clear', () => {
  const houses = housesOn({ kind: 'houses', name: '', points: strip(400) }, table);
  expect(houses.length).toBeGreaterThan(50);
  expect(houses.filter(({ at: [east] }) => Math.abs(east - 1000) < 90)).toEqual([]);
});

test('a patch as large as the table gets only so many specks', () => {
  expect(specksOn(strip(3000), table, 10).length).toBeLessThan(300);
});
