import type { Extent } from '../../ui/map/geometry';

export const unitsPerMile = 100;

export const closestScale = 11 / unitsPerMile;

const paperMargin = 26 * unitsPerMile;

/** The whole sheet of paper, margins and all. */
export const paperOf = ({ west, south, east, north }: Extent): Extent => ({
  west: west - paperMargin,
  south: south - paperMargin,
  east: east + paperMargin,
  north: north + paperMargin,
});
