import { expect, test } from 'vitest';
import { type Box, boxAround, encloses, overlaps } from '../../ui/map/geometry';
import { placeLabels, type Wanted } from './labels';

const sheet: Box = { left: 0, top: 0, right: 600, bottom: 600 };
const town = (x: number, y: number): Wanted => ({ at: [x, y], width: 60, height: 14, mark: 4, markStays: false });

test.each([1, 2, 3, 4, 5])('no name touches another, a mark, a counter or the edge (crowd %i)', (seed) => {
  let state = seed;
  const random = () => ((state = (state * 48_271) % 2_147_483_647) / 2_147_483_647) * 600;
  const counters = Array.from({ length: 10 }, () => boxAround([random(), random()], 50));
  const towns = Array.from({ length: 400 }, () => town(random(), random()));
  const written = placeLabels(towns, counters, sheet).flatMap(({ box, at }) => (box ? [{ box, at }] : []));

  expect(written.length).toBeGreaterThan(80);
  const things = [...counters, ...written.flatMap(({ box, at }) => [box, boxAround(at, 8)])];
  for (const { box } of written) {
    expect(things.filter((thing) => overlaps(box, thing))).toEqual([box]);
    expect(encloses(sheet, box)).toBe(true);
  }
});

test('the more important of two rivals is the one named', () => {
  const [first, second] = placeLabels([town(300, 300), town(302, 301)], [], sheet);
  expect(first?.box).not.toBeNull();
  expect(second?.box).toBeNull();
});

test('a name moves round its town to avoid a counter', () => {
  const [placed] = placeLabels([town(300, 300)], [boxAround([330, 300], 40)], sheet);
  expect(placed?.box?.right).toBeLessThan(300);
});

test('a name keeps off a road if it can, but is never dropped for one', () => {
  const beside = (road: Box) => placeLabels([town(300, 300)], [], sheet, [road])[0]?.box;
  expect(beside(boxAround([340, 300], 4))?.right).toBeLessThan(300);
  expect(beside(sheet)?.left).toBeGreaterThan(300);
});

test('a name that keeps inland goes unwritten sooner than to the west or north', () => {
  const port = { at: [100, 100] as [number, number], width: 40, height: 12, mark: 5, markStays: true };
  const northWest = boxAround([50, 50], 110);
  expect(placeLabels([port], [], northWest)[0]?.box).not.toBeNull();
  expect(placeLabels([{ ...port, keepsInland: true }], [], northWest)[0]?.box).toBeNull();
});
