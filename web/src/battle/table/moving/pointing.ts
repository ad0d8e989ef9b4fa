// What lies under a mouse or a finger.
import type { Fitted, Spot, Table } from '../../../api/battle';
import { type Camera, toScreen } from '../../../ui/map/camera';
import { type Box, boxAround, distance, overlaps } from '../../../ui/map/geometry';
import { covers, type Footprint, gapTo, leastBy, meanOf, minus, offset, type Placed, squareOf } from '../plane';
import type { Tag } from '../troops/tags';
import type { Party } from './useMoveOrders';

export interface WheelHandle {
  pivot: Spot;
  root: Spot;
  at: Spot;
}

const handleArm = 34;

/** It stands ahead of the party, or of its ghost. Garrisons and lone brigadiers have nothing to wheel. */
export function handleOf({ members }: Party, fitted: Fitted | null, scale: number): WheelHandle | null {
  const stances = members
    .filter(({ placed }) => placed.kind !== 'brigadier')
    .map(({ placed }) => fitted?.moves.find(({ piece }) => piece === placed.id)?.stance ?? placed.stance)
    .filter(({ town }) => town === null);
  if (!stances[0]) return null;
  const body = { at: meanOf(stances.map(({ at }) => at)), facing: stances[0].facing };
  const lead = ({ at, depth }: Footprint) =>
    offset({ at: [0, 0], facing: -body.facing }, ...minus(at, body.at))[1] + depth / 2;
  const front = Math.max(...stances.map(lead));
  return { pivot: body.at, root: offset(body, 0, front), at: offset(body, 0, front + handleArm / scale) };
}

export interface Layout {
  table: Table;
  pieces: Placed[];
  plates: Box[];
  tags: Tag[];
  /** The one that the tags were laid out for. */
  camera: Camera;
  handle: WheelHandle | null;
  ghosts: Footprint[];
}

export type Thing =
  | { kind: 'handle'; handle: WheelHandle }
  | { kind: 'ghost' }
  | { kind: 'piece' | 'banner'; piece: Placed }
  | { kind: 'town'; town: number }
  | { kind: 'cloth' };

/** A direct hit wins. Failing that, a piece within `slack` pixels will do, if it is one that is `sought`. */
export function thingAt(spot: Spot, layout: Layout, slack: number, sought: (piece: Placed) => boolean): Thing {
  const { table, pieces, plates, tags, camera, handle, ghosts } = layout;
  const isNear = (footprint: Footprint) => gapTo(footprint, spot) * camera.k <= slack;
  const tip = boxAround(toScreen(camera, spot), 2);
  if (handle && distance(handle.at, spot) * camera.k <= Math.max(12, slack)) return { kind: 'handle', handle };
  if (ghosts.some((ghost) => covers(ghost, spot))) return { kind: 'ghost' };

  const under = pieces.find(({ stance }) => covers(stance, spot));
  if (under) return { kind: 'piece', piece: under };
  const tag = tags.findLast(({ box }) => overlaps(box, tip));
  const tagged = pieces.find(({ id }) => id === tag?.piece);
  if (tagged) return { kind: tagged.kind === 'brigadier' ? 'banner' : 'piece', piece: tagged };
  if (ghosts.some(isNear)) return { kind: 'ghost' };

  const town = table.towns.findIndex((one) => covers(squareOf(one), spot));
  if (town >= 0) return { kind: 'town', town };
  const nearest = leastBy(pieces.filter(sought), ({ stance }) => gapTo(stance, spot));
  if (nearest && isNear(nearest.stance)) return { kind: 'piece', piece: nearest };

  const named = plates.findIndex((box) => overlaps(box, tip));
  const garrison = pieces.find(({ stance }) => stance.town === named);
  if (garrison) return { kind: 'piece', piece: garrison };
  return named >= 0 ? { kind: 'town', town: named } : { kind: 'cloth' };
}
