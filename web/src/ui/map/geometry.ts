import type { Point } from '../../api/types';

/** A rectangle on the chart, where north is up. */
export interface Extent {
  west: number;
  south: number;
  east: number;
  north: number;
}

/** A rectangle on the screen. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const distance = (from: Point, to: Point) => Math.hypot(to[0] - from[0], to[1] - from[1]);

export const boxAround = ([x, y]: Point, width: number, height = width): Box => ({
  left: x - width / 2,
  top: y - height / 2,
  right: x + width / 2,
  bottom: y + height / 2,
});

export const overlaps = (one: Box, other: Box) =>
  one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;

export const encloses = (outer: Box, inner: Box) =>
  outer.left <= inner.left && outer.right >= inner.right && outer.top <= inner.top && outer.bottom >= inner.bottom;

export function extentOf(points: Point[], margin = 0): Extent {
  const xs = points.map(([x]) => x);
  const ys = points.map(([, y]) => y);
  return {
    west: Math.min(...xs) - margin,
    south: Math.min(...ys) - margin,
    east: Math.max(...xs) + margin,
    north: Math.max(...ys) + margin,
  };
}

export const centreOf = ({ west, south, east, north }: Extent): Point => [(west + east) / 2, (south + north) / 2];

export const lengthOf = (line: Point[]) =>
  line.reduce((length, point, index) => length + distance(line[index - 1] ?? point, point), 0);

/** The first `length` of a line. */
export function cutLine(line: Point[], length: number): Point[] {
  const kept = line.slice(0, 1);
  let left = length;
  for (const to of line.slice(1)) {
    const from = kept.at(-1) ?? to;
    const leg = distance(from, to);
    if (leg > left) {
      const share = left / leg;
      return [...kept, [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share]];
    }
    kept.push(to);
    left -= leg;
  }
  return kept;
}

/** Points along a line, no more than `spacing` apart. */
export function pointsAlong(line: Point[], spacing: number): Point[] {
  return line.flatMap((to, index) => {
    const from = line[index - 1] ?? to;
    const count = Math.ceil(distance(from, to) / spacing);
    return Array.from({ length: count }, (_, step): Point => [
      from[0] + ((to[0] - from[0]) * step) / count,
      from[1] + ((to[1] - from[1]) * step) / count,
    ]);
  });
}

/** Where a line passes the given easting (axis 0) or northing (axis 1). */
export function crossing(line: Point[], axis: 0 | 1, value: number): Point | null {
  for (const [index, to] of line.entries()) {
    const from = line[index - 1];
    if (!from || from[axis] === to[axis] || (from[axis] - value) * (to[axis] - value) > 0) continue;
    const share = (value - from[axis]) / (to[axis] - from[axis]);
    return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
  }
  return null;
}
