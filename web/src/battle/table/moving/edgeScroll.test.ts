import { expect, test } from 'vitest';
import { leanOf } from './edgeScroll';

const viewport = { width: 400, height: 300 };

test('a drag leans harder as it nears an edge, and no harder beyond it', () => {
  expect(leanOf([200, 150], [300, 100], viewport)).toEqual([0, 0]);
  expect(leanOf([200, 150], [385, 15], viewport)).toEqual([0.5, -0.5]);
  expect(leanOf([200, 150], [-80, 900], viewport)).toEqual([-1, 1]);
});

test('a piece picked up at an edge can be drawn away from it', () => {
  expect(leanOf([5, 295], [15, 285], viewport)).toEqual([0, 0]);
});
