import type { Point } from '../../api/types';
import { type Box, boxAround, encloses, overlaps } from '../../ui/map/geometry';

export interface Wanted {
  /** In pixels. */
  at: Point;
  width: number;
  height: number;
  /** The radius of the mark that the label stands beside. 0 for the name of an area, which has none. */
  mark: number;
  /** The mark is drawn even if the name finds no room, so that others must keep off it. */
  markStays: boolean;
  /** Written only to the east or south, because across the water it would seem to name a British town. */
  keepsInland?: boolean;
}

const sides: Point[] = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
  [1, -1],
  [1, 1],
  [-1, -1],
  [-1, 1],
];

/** A name stands further off only to get clear of a counter on its town, lest it seem to name a neighbour. */
const standOffs = { usual: [0], crowded: [0, 12, 24] };

function berths({ at: [x, y], width, height, mark, keepsInland }: Wanted, crowded: boolean): Box[] {
  if (mark === 0) return [0, 1, -1].map((lines) => boxAround([x, y + lines * height * 0.7], width, height));
  return standOffs[crowded ? 'crowded' : 'usual'].flatMap((standOff) =>
    sides
      .filter(([across, down]) => !keepsInland || (across >= 0 && down >= 0))
      .map(([across, down]) => {
        const gap = mark + 1 + standOff;
        const rise = across === 0 ? gap + height / 2 : height / 2;
        return boxAround([x + across * (gap + width / 2), y + down * rise], width, height);
      }),
  );
}

/**
 * Gives each label, in order of importance, the first berth that is free, and off the roads if it can be.
 * One that finds none has a null box.
 */
export function placeLabels<Label extends Wanted>(
  labels: Label[],
  obstacles: Box[],
  sheet: Box,
  roads: Box[] = [],
): (Label & { box: Box | null })[] {
  const markOf = ({ at, mark }: Wanted) => boxAround(at, mark * 2);
  const written: Box[] = [];
  const marks = labels.filter(({ markStays }) => markStays).map(markOf);
  const clear = (box: Box, ...lists: Box[][]) => lists.every((list) => !list.some((other) => overlaps(box, other)));

  return labels.map((label) => {
    const needsRoomForMark = label.mark > 0 && !label.markStays;
    if (needsRoomForMark && !clear(markOf(label), written, marks)) return { ...label, box: null };
    const crowded = !clear(boxAround(label.at, 24), obstacles);
    const free = berths(label, crowded).filter(
      (berth) => encloses(sheet, berth) && clear(berth, written, marks, obstacles),
    );
    const box = free.find((berth) => clear(berth, roads)) ?? free[0];
    if (!box) return { ...label, box: null };
    written.push(box);
    if (needsRoomForMark) marks.push(markOf(label));
    return { ...label, box };
  });
}
