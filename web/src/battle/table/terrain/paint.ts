// What is sprinkled on the sea, the sand and the back streets. None of it has any effect on play.
import type { Spot, Table } from '../../../api/battle';
import { distance, extentOf } from '../../../ui/map/geometry';
import { bearing, gapTo, gapToLine, isInside, leastBy, sidesOf, squareOf } from '../plane';
import { featuresOf, type House, whimsAt } from './scenery';

export type Patch = NonNullable<Table['scenery']>[number];

export interface Speck {
  at: Spot;
  whim: number;
}

const mostSpecks = 260;

/** A rough grid over as much of an outline as is on the table. It grows coarser on a very large one. */
export function specksOn(points: Spot[], table: Table, closest: number, roughness = 0.8): Speck[] {
  const whole = extentOf(points);
  const [west, east] = [Math.max(0, whole.west), Math.min(table.width, whole.east)];
  const [south, north] = [Math.max(0, whole.south), Math.min(table.depth, whole.north)];
  const spacing = Math.max(closest, Math.sqrt(Math.abs((east - west) * (north - south)) / mostSpecks));
  const whim = whimsAt([west, north]);
  const astray = () => (whim() - 0.5) * spacing * roughness;
  const specks: Speck[] = [];
  for (let y = north - spacing / 2; y > south; y -= spacing) {
    for (let x = west + spacing / 2; x < east; x += spacing) {
      const at: Spot = [x + astray(), y + astray()];
      if (isInside(at, points)) specks.push({ at, whim: whim() });
    }
  }
  return specks;
}

const offing = 400;

/** Carries an outline well past any edge of the table that it reaches, so that no surf breaks there. */
export function overflowing(points: Spot[], { width, depth }: Table): Spot[] {
  const beyond = (place: number, length: number) =>
    place <= 0 ? place - offing : place >= length ? place + offing : place;
  return points.map(([x, y]) => [beyond(x, width), beyond(y, depth)]);
}

export const gapToEdge = (at: Spot, outline: Spot[]) => gapToLine(at, [...outline, ...outline.slice(0, 1)]);

/** The bearing of an outline's longest side, which furrows and streets follow. */
export function grainOf(points: Spot[]): number {
  const longest = leastBy(sidesOf(points), ([from, to]) => -distance(from, to));
  return longest ? bearing(...longest) : 0;
}

/** They keep off roads, streams and towns. */
export function housesOn({ points }: Patch, table: Table): House[] {
  const ways = featuresOf(table, 'road', 'stream');
  const isClear = (at: Spot) =>
    ways.every((way) => gapToLine(at, way.points) > way.width / 2 + 40) &&
    table.towns.every((town) => gapTo(squareOf(town), at) > 50);
  return specksOn(points, table, 88, 0.16)
    .filter(({ at }) => isClear(at))
    .map(({ at, whim }) => ({
      at,
      facing: ((whim * 50) % 1 < 0.2 ? 90 : 0) + (whim - 0.5) * 4,
      length: 76 + whim * 12,
      depth: 54,
      whim,
    }));
}

const mostBoats = 7;

/** Drawn up in the shallows. */
export const boatsOn = (points: Spot[], table: Table): Speck[] =>
  specksOn(points, table, 110)
    .filter(({ at, whim }) => whim < 0.3 && gapToEdge(at, points) > 70 && gapToEdge(at, points) < 190)
    .reduce<Speck[]>(
      (boats, one) => (boats.every(({ at }) => distance(at, one.at) > 380) ? [...boats, one] : boats),
      [],
    )
    .slice(0, mostBoats);
