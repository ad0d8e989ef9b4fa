import { expect, test } from 'vitest';
import type { Force, Point } from '../../api/types';
import { layOutCounters } from './counters';
import { overlaps } from '../../ui/map/geometry';

const camera = { k: 0.02, x: 0, y: 0 };
const london: Point = [500, 500];
const zones = Array.from({ length: 3 }, () => ({ at: london, name: 'London' }));

test('British units in one place are one counter', () => {
  const { stacks } = layOutCounters({ forces: [], squadrons: [], zones }, camera);
  expect(stacks.map(({ units }) => units)).toEqual([3]);
});

test('counters in one place fan out', () => {
  const forces = [1, 2, 3].map((id) => ({ id, at: london }) as Force);
  const counters = layOutCounters({ forces, squadrons: [], zones }, camera);
  const boxes = [...counters.forces, ...counters.stacks].map(({ box }) => box);
  expect(boxes.map((box) => boxes.filter((other) => overlaps(box, other)).length)).toEqual([1, 1, 1, 1]);
});
