import type { Point } from '../../api/types';
import { type Box, centreOf, type Extent } from './geometry';

/** Pixels to a chart unit, and where the chart's origin falls on the screen. */
export interface Camera {
  k: number;
  x: number;
  y: number;
}

export interface Viewport {
  width: number;
  height: number;
}

export const toScreen = ({ k, x, y }: Camera, [east, north]: Point): Point => [east * k + x, y - north * k];

export const toChart = ({ k, x, y }: Camera, [left, top]: Point): Point => [
  Math.round((left - x) / k),
  Math.round((y - top) / k),
];

export function boxOf(camera: Camera, { west, south, east, north }: Extent): Box {
  const [left, top] = toScreen(camera, [west, north]);
  const [right, bottom] = toScreen(camera, [east, south]);
  return { left, top, right, bottom };
}

/** The viewport, grown on every side by a share of its size. */
export const frameOf = ({ width, height }: Viewport, overscan = 0): Box => ({
  left: Math.round(-width * overscan),
  top: Math.round(-height * overscan),
  right: Math.round(width * (1 + overscan)),
  bottom: Math.round(height * (1 + overscan)),
});

export const lookingAt = ([east, north]: Point, k: number, { width, height }: Viewport): Camera => ({
  k,
  x: width / 2 - east * k,
  y: height / 2 + north * k,
});

export function fitting(extent: Extent, viewport: Viewport, closest = Infinity): Camera {
  const k = Math.min(viewport.width / (extent.east - extent.west), viewport.height / (extent.north - extent.south));
  return lookingAt(centreOf(extent), Math.min(k, closest), viewport);
}

export const middleOf = (camera: Camera, { width, height }: Viewport) => toChart(camera, [width / 2, height / 2]);

export function between(from: Camera, to: Camera, share: number): Camera {
  const mix = (start: number, end: number) => start + (end - start) * share;
  // Mixing the span on view, not the scale, keeps the pace of a zoom even.
  const k = 1 / mix(1 / from.k, 1 / to.k);
  return { k, x: mix(from.x / from.k, to.x / to.k) * k, y: mix(from.y / from.k, to.y / to.k) * k };
}

/** The scale and shift that make a drawing done for `drawn` look as if done for `live`. */
export function correction(drawn: Camera, live: Camera): Camera {
  const k = live.k / drawn.k;
  return { k, x: live.x - drawn.x * k, y: live.y - drawn.y * k };
}
