// The table is drawn in its own units, with y turned over so that north is up.
import type { Spot } from '../../api/battle';
import type { Camera } from '../../ui/map/camera';
import { distance } from '../../ui/map/geometry';
import { type Footprint, offset, partWay } from './plane';

const tidy = (length: number) => Math.round(length * 10) / 10;

export const xy = ([x, y]: Spot) => `${tidy(x)} ${tidy(-y)}`;
export const linePath = (line: Spot[]) => (line.length > 0 ? `M${line.map(xy).join('L')}` : '');
export const outlinePath = (outline: Spot[]) => (outline.length > 0 ? `${linePath(outline)}Z` : '');

export const seenBy = ({ k, x, y }: Camera) => `translate(${x} ${y}) scale(${k})`;
export const standingAt = (at: Spot, facing = 0) => `translate(${xy(at)}) rotate(${tidy(facing)})`;
/** For what keeps its size in pixels at any zoom. */
export const pinnedAt = (at: Spot, scale: number) => `translate(${xy(at)}) scale(${1 / scale})`;

/** These two take the drawing's own coordinates, in which y runs down. */
export const oval = (x: number, y: number, across: number, down = across) =>
  `M${tidy(x - across)} ${tidy(y)}a${tidy(across)} ${tidy(down)} 0 1 0 ${2 * tidy(across)} 0` +
  `a${tidy(across)} ${tidy(down)} 0 1 0 ${-2 * tidy(across)} 0`;
export const block = (x: number, y: number, width: number, height: number) =>
  `M${tidy(x - width / 2)} ${tidy(y - height / 2)}h${tidy(width)}v${tidy(height)}h${-tidy(width)}z`;

/** A line or outline with each corner rounded off, starting no further than `cut` from it. */
export function roundedPath(points: Spot[], cut: number, closed: boolean): string {
  const corners = points.map((corner, index) => {
    if (!closed && (index === 0 || index === points.length - 1)) return xy(corner);
    const towards = (other = corner) => xy(partWay(corner, other, Math.min(0.5, cut / distance(corner, other))));
    return `${towards(points.at(index - 1))}Q${xy(corner)} ${towards(points[(index + 1) % points.length])}`;
  });
  return `M${corners.join('L')}${closed ? 'Z' : ''}`;
}

/** The outline of all the ground within `margin` of a footprint. */
export function haloPath(footprint: Footprint, margin: number): string {
  const [x, y] = [footprint.width / 2, footprint.depth / 2];
  const to = (right: number, ahead: number) => xy(offset(footprint, right, ahead));
  const arc = `A${margin} ${margin} 0 0 1 `;
  return (
    `M${to(-x, y + margin)}L${to(x, y + margin)}${arc}${to(x + margin, y)}L${to(x + margin, -y)}` +
    `${arc}${to(x, -y - margin)}L${to(-x, -y - margin)}${arc}${to(-x - margin, -y)}L${to(-x - margin, y)}` +
    `${arc}${to(-x, y + margin)}Z`
  );
}

/** A footprint traced the other way round from its halo, so that it is left unpainted. */
export function holePath(footprint: Footprint): string {
  const corner = (right: number, ahead: number) =>
    offset(footprint, (right * footprint.width) / 2, (ahead * footprint.depth) / 2);
  return outlinePath([corner(-1, 1), corner(-1, -1), corner(1, -1), corner(1, 1)]);
}
