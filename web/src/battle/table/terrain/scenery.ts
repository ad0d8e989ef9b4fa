// Where the model-maker puts each tree, house and stone. The same shapes always get the same models.
import type { Spot, Table } from '../../../api/battle';
import { distance, extentOf } from '../../../ui/map/geometry';
import { bearing, gapTo, gapToLine, isInside, legsOf, minus, offset, partWay, squareOf, type Town } from '../plane';

export type Feature = Table['features'][number];

export const featuresOf = ({ features }: Table, ...kinds: Feature['terrain'][]) =>
  features.filter(({ terrain }) => kinds.includes(terrain));

/** Numbers from 0 to 1 that depend only on a spot. */
export function whimsAt([x, y]: Spot): () => number {
  let state = Math.imul(x + 1, 73_856_093) ^ Math.imul(y + 1, 19_349_663);
  return () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) | 0;
    return (Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) >>> 0) / 2 ** 32;
  };
}

export interface Tree {
  at: Spot;
  radius: number;
  /** From 0 to 1: picks its shade and how it is turned. */
  whim: number;
}

const closestTrees = 88;
const mostTrees = 900;

/** They keep off roads, streams and towns, and grow larger and fewer on a heavily wooded table. */
export function treesOf(table: Table): Tree[] {
  const woods = featuresOf(table, 'wood').map(({ points }) => ({ points, ...extentOf(points) }));
  const ways = featuresOf(table, 'road', 'stream');
  const area = woods.reduce((sum, { west, south, east, north }) => sum + (east - west) * (north - south), 0);
  const spacing = Math.max(closestTrees, Math.sqrt(area / mostTrees));
  const isClear = (at: Spot) =>
    ways.every(({ points, width }) => gapToLine(at, points) > width / 2 + spacing * 0.3) &&
    table.towns.every((town) => gapTo(squareOf(town), at) > spacing / 2);

  const trees: Tree[] = [];
  for (const { points, west, south, east, north } of woods) {
    const whim = whimsAt([west, north]);
    for (let y = north - spacing / 3, row = 0; y > south; y -= spacing * 0.87, row++) {
      for (let x = west + (row % 2 === 0 ? 0.3 : 0.8) * spacing; x < east; x += spacing) {
        const at: Spot = [x + (whim() - 0.5) * spacing * 0.55, y + (whim() - 0.5) * spacing * 0.55];
        if (!isInside(at, points) || !isClear(at)) continue;
        trees.push({ at, radius: spacing * (0.42 + whim() * 0.26), whim: whim() });
      }
    }
  }
  return trees;
}

export interface Bridge {
  at: Spot;
  facing: number;
  width: number;
  length: number;
}

const cross = (one: Spot, other: Spot) => one[0] * other[1] - one[1] * other[0];

function bridgesOver(stream: Feature, road: Feature): Bridge[] {
  return legsOf(road.points).flatMap(([from, to]) =>
    legsOf(stream.points).flatMap(([source, mouth]) => {
      const [along, flow, apart] = [minus(to, from), minus(mouth, source), minus(source, from)];
      const [onRoad, onStream] = [cross(apart, flow) / cross(along, flow), cross(apart, along) / cross(along, flow)];
      if (!(onRoad >= 0 && onRoad <= 1 && onStream >= 0 && onStream <= 1)) return [];
      const squareness = Math.abs(cross(along, flow)) / distance(from, to) / distance(source, mouth);
      const length = stream.width / Math.max(0.5, squareness) + 90;
      return [{ at: partWay(from, to, onRoad), facing: bearing(from, to), width: road.width, length }];
    }),
  );
}

/** One wherever a road crosses a stream, even at a bend in either. */
export function bridgesOf(table: Table): Bridge[] {
  const all = featuresOf(table, 'road').flatMap((road) =>
    featuresOf(table, 'stream').flatMap((stream) => bridgesOver(stream, road)),
  );
  return all.filter(({ at, width }, index) => all.findIndex((other) => distance(other.at, at) <= width) === index);
}

/** Towns are modelled at this size about the origin, and then scaled. */
export const modelTown = 400;

export interface House {
  at: Spot;
  facing: number;
  length: number;
  depth: number;
  whim: number;
}

/** A row along each side, with a gap for the street, round a square that is left for the garrison. */
export function housesOf({ at }: Town): House[] {
  const whim = whimsAt(at);
  return [0, 90, 180, 270].flatMap((side) =>
    [-142, -62, 66].map((along, plot) => {
      const depth = 54 + whim() * 14;
      const gableOn = plot > 0 && whim() < 0.3;
      return {
        at: offset({ at: [0, 0], facing: side }, along, 178 - depth / 2 - whim() * 8),
        facing: side + (gableOn ? 90 : 0) + (whim() - 0.5) * 7,
        length: gableOn ? 72 : 66 + whim() * 12,
        depth,
        whim: whim(),
      };
    }),
  );
}

/** Stones and timbers heaped all round a town's edge. */
export function rubbleOf({ at }: Town): { at: Spot; size: number; whim: number }[] {
  const whim = whimsAt(at);
  return [0, 90, 180, 270].flatMap((side) =>
    Array.from({ length: 30 }, (_, index) => ({
      at: offset({ at: [0, 0], facing: side }, (index / 30 - 0.5) * 384, 184 + whim() * 16),
      size: 8 + whim() * 8,
      whim: whim(),
    })),
  );
}
