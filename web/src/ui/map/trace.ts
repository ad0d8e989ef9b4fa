import type { Point } from '../../api/types';
import { type Camera, toScreen } from './camera';
import type { Box } from './geometry';

/** A camera, and the part of the screen that is drawn for it. */
export interface Lens {
  camera: Camera;
  frame: Box;
}

/** Wider than any stroke, so that a shortcut taken outside the frame never shows. */
const bleed = 40;

const sidesBeyond = ([x, y]: Point, { left, top, right, bottom }: Box) =>
  (x < left - bleed ? 1 : 0) | (x > right + bleed ? 2 : 0) | (y < top - bleed ? 4 : 0) | (y > bottom + bleed ? 8 : 0);

/** A line in pixels, without detail finer than `grain` or outside the frame. */
export function thinned(line: Point[], { camera, frame }: Lens, grain: number): Point[] {
  const points = line.map((point) => toScreen(camera, point));
  const kept: Point[] = [];
  for (const [index, point] of points.entries()) {
    const last = kept.at(-1);
    const next = points[index + 1];
    if (last && next) {
      if (sidesBeyond(last, frame) & sidesBeyond(point, frame) & sidesBeyond(next, frame)) continue;
      if (Math.hypot(point[0] - last[0], point[1] - last[1]) < grain) continue;
    }
    kept.push(point);
  }
  return kept.reduce((shared, point) => shared & sidesBeyond(point, frame), 15) ? [] : kept;
}

const pathOf = (points: Point[], end: string) =>
  points.length > 0 ? `M${points.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}${end}` : '';

export const traceLines = (lines: Point[][], lens: Lens, grain = 1) =>
  lines.map((line) => pathOf(thinned(line, lens, grain), '')).join('');

export const traceOutlines = (outlines: Point[][], lens: Lens, grain = 1) =>
  outlines.map((outline) => pathOf(thinned(outline, lens, grain), 'Z')).join('');

const stretchLength = 24;

/** Outlines cut into short stretches, so that painting one tile of the screen strokes only the coast near it. */
export function traceStretches(outlines: Point[][], lens: Lens, grain: number): string[] {
  return outlines.flatMap((outline) => {
    const points = thinned([...outline, ...outline.slice(0, 1)], lens, grain);
    return Array.from({ length: Math.ceil((points.length - 1) / stretchLength) }, (_, index) =>
      pathOf(points.slice(index * stretchLength, (index + 1) * stretchLength + 1), ''),
    );
  });
}

export const translate = ([x, y]: Point) => `translate(${x.toFixed(1)} ${y.toFixed(1)})`;

export const rectOf = ({ left, top, right, bottom }: Box) => ({
  x: left,
  y: top,
  width: right - left,
  height: bottom - top,
});
