// Which words go beside each piece, and where, so that none hides another. All of it is in pixels.
import type { PieceId, Spot, Table } from '../../../api/battle';
import { type Camera, toScreen } from '../../../ui/map/camera';
import { type Box, boxAround, overlaps } from '../../../ui/map/geometry';
import { shortened } from '../../../ui/words';
import { type Footprint, offset, type Placed, plus, type Town } from '../plane';

export interface Tag {
  piece: PieceId;
  /** May be cut short, or be empty where there is room only for the level. */
  name: string;
  box: Box;
}

export const tagHeight = 14;
export const plateHeight = 18;

const letterWidths: [RegExp, number][] = [
  [/[ iljtfr.,'’/]/, 0.3],
  [/[mwMW%…]/, 0.82],
  [/\p{Lu}/u, 0.67],
  [/[\p{Script=Latin}\d]/u, 0.5],
];

/** Near enough for the table's faces, and the same before they have loaded as after. */
export const widthOf = (words: string, size: number) =>
  Array.from(words).reduce((sum, letter) => sum + (letterWidths.find(([kind]) => kind.test(letter))?.[1] ?? 0.8), 0) *
  size;

/** "7th" for the 7th Line, and a brigadier's surname. */
export function shortName({ name, kind }: Pick<Placed, 'name' | 'kind'>): string {
  const words = name.split(/\s+/);
  const telling = kind === 'brigadier' ? words.at(-1) : (words.find((word) => /\d/.test(word)) ?? words[0]);
  return shortened(telling ?? name, 9);
}

/** The name plate that sits on a town's north wall: its owner's flag, its name and its points. */
export function plateOf({ at, size, name }: Town, camera: Camera): Box {
  const [x, y] = toScreen(camera, [at[0], at[1] + size / 2]);
  return boxAround([x, y - plateHeight / 2], widthOf(shortened(name, 20), 13.5) + 44, plateHeight);
}

/** A row of small boxes, since one upright box round a slanting line would be mostly empty. */
export function boxesOver(footprint: Footprint, camera: Camera): Box[] {
  const { width, depth } = footprint;
  const side = Math.min(width, depth);
  const count = Math.ceil(Math.max(width, depth) / side);
  return Array.from({ length: count }, (_, index) => {
    const share = count === 1 ? 0 : index / (count - 1) - 0.5;
    const at = offset(footprint, share * (width - side), share * (depth - side));
    return boxAround(toScreen(camera, at), side * camera.k);
  });
}

/** Behind it for choice, then on either flank, then ahead. */
function placesBeside({ stance }: Placed, width: number, camera: Camera): Box[] {
  const turns = stance.town === null ? [180, 90, 270, 0] : [180];
  return turns.map((turn) => {
    const [east, north] = offset({ at: [0, 0], facing: stance.facing + turn }, 0, 1);
    const reach = ((turn % 180 === 0 ? stance.depth : stance.width) / 2) * camera.k;
    const clearance = (Math.abs(east) * width + Math.abs(north) * tagHeight) / 2 + (turn === 0 ? 9 : 3);
    const away: Spot = [east * (reach + clearance), -north * (reach + clearance)];
    return boxAround(plus(toScreen(camera, stance.at), away), width, tagHeight);
  });
}

function tagsFor(piece: Placed, name: string, camera: Camera): Tag[] {
  const trimmings = (piece.kind === 'brigadier' ? 20 : 9) + (piece.shaken ? 11 : 0) + (name === '' ? 0 : 4);
  const width = widthOf(`${name}${piece.level}`, 11.5) + trimmings;
  return placesBeside(piece, width, camera).map((box) => ({ piece: piece.id, name, box }));
}

/** Every piece gets its level, then as many as can get a short name, and then their whole one. */
export function layOutTags(pieces: Placed[], table: Table, camera: Camera): Tag[] {
  const fixed = [
    ...table.towns.map((town) => ({ piece: null, box: plateOf(town, camera) })),
    ...pieces.flatMap(({ id, stance }) => boxesOver(stance, camera).map((box) => ({ piece: id, box }))),
  ];
  const tags = new Map<PieceId, Tag>();
  const hasRoom = (tag: Tag) => {
    const isInTheWay = (other: { piece: PieceId | null; box: Box }) =>
      other.piece !== tag.piece && overlaps(other.box, tag.box);
    return !fixed.some(isInTheWay) && ![...tags.values()].some(isInTheWay);
  };
  for (const wording of [() => '', shortName, ({ name }: Placed) => shortened(name, 22)]) {
    for (const piece of pieces) {
      const places = tagsFor(piece, wording(piece), camera);
      const choices = wording === shortName || !tags.has(piece.id) ? places : inSamePlace(places, tags.get(piece.id));
      const tag = choices.find(hasRoom) ?? tags.get(piece.id) ?? places[0];
      if (tag) tags.set(piece.id, tag);
    }
  }
  return [...tags.values()];
}

/** A longer name is not worth moving a tag for. */
const inSamePlace = (places: Tag[], held: Tag | undefined) =>
  places.filter(({ box }) => !held || overlaps(box, held.box));
