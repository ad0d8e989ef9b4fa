import type { Force, Point, Squadron, View } from '../../api/types';
import { type Camera, toScreen } from '../../ui/map/camera';
import { type Box, boxAround, cutLine, lengthOf, overlaps } from '../../ui/map/geometry';
import { unitsPerMile } from './scale';

export interface Berth {
  /** From the piece's true place to the middle of its counter, in pixels. */
  offset: Point;
  box: Box;
}

export interface Counters {
  forces: (Berth & { force: Force })[];
  stacks: (Berth & { at: Point; name: string; units: number })[];
  ships: (Berth & { squadron: Squadron })[];
}

export const forceSize = { width: 62, height: 44 };
const stackSize = { width: 32, height: 26 };
const shipSize = { width: 52, height: 42 };
const inPlace: Point = [0, 0];
const anchorage = 12 * unitsPerMile;

/** Counters stand off their place on a pin, so that the town beneath stays in sight. */
const directions: Point[] = [
  [0, -1],
  [1, 0],
  [-1, 0],
  [0, 1],
  [1, -1],
  [-1, -1],
  [1, 1],
  [-1, 1],
];

/** A ship stops short of the end of her course, or she would be drawn on the beach. */
export const sailedBy = ({ course, progress }: Squadron) => Math.max(0, lengthOf(course) - anchorage) * progress;

export function layOutCounters(view: Pick<View, 'forces' | 'zones' | 'squadrons'>, camera: Camera): Counters {
  const taken: Box[] = [];
  const berth = (place: Point, { width, height }: typeof forceSize, first: Point): Berth => {
    const [x, y] = toScreen(camera, place);
    const ring = (reach: number) =>
      directions.map(([across, down]): Point => [across * (width * reach + 9), down * (height * reach + 9)]);
    const boxAt = (offset: Point) => boxAround([x + offset[0], y + offset[1]], width, height);
    const offsets = [first, ...ring(0.5), ...ring(1), ...ring(1.6)];
    const offset = offsets.find((tried) => !taken.some((box) => overlaps(box, boxAt(tried)))) ?? first;
    taken.push(boxAt(offset));
    return { offset, box: boxAt(offset) };
  };

  const forces = view.forces.map((force) => ({ force, ...berth(force.at, forceSize, [0, -forceSize.height / 2 - 9]) }));
  const stacks = view.zones.flatMap(({ at, name }, index) => {
    const sharesPlace = (zone: { at: Point }) => zone.at[0] === at[0] && zone.at[1] === at[1];
    if (view.zones.findIndex(sharesPlace) < index) return [];
    const units = view.zones.filter(sharesPlace).length;
    return [{ at, name, units, ...berth(at, stackSize, [0, -stackSize.height / 2 - 7]) }];
  });
  const ships = view.squadrons.flatMap((squadron) => {
    const place = cutLine(squadron.course, sailedBy(squadron)).at(-1);
    if (!place) return [];
    // A squadron that has landed its troops only sails in and is gone, so it needs no room.
    if (squadron.state === 'landed') return [{ squadron, offset: inPlace, box: boxAround(toScreen(camera, place), 0) }];
    return [{ squadron, ...berth(place, shipSize, inPlace) }];
  });
  return { forces, stacks, ships };
}
