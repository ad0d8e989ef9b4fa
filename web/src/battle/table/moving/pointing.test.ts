import { expect, test } from 'vitest';
import type { Spot } from '../../../api/battle';
import { boxAround } from '../../../ui/map/geometry';
import type { Placed } from '../plane';
import { bareTable, battalion, garrison, simgrad } from '../samples';
import { handleOf, type Layout, thingAt } from './pointing';

const line = battalion(1);
const brigadier = battalion(2, { at: [1000, 200], width: 100, depth: 100 }, { kind: 'brigadier' });
const layout: Layout = {
  table: { ...bareTable, towns: [simgrad] },
  pieces: [line, brigadier],
  plates: [boxAround([180, -189], 90, 18)],
  tags: [{ piece: 2, name: 'Aubry', box: boxAround([150, -20], 40, 14) }],
  camera: { k: 0.1, x: 0, y: 0 },
  handle: null,
  ghosts: [],
};
const under = (spot: Spot, slack = 5, changes: Partial<Layout> = {}) =>
  thingAt(spot, { ...layout, ...changes }, slack, () => true);
const partyOf = (...pieces: Placed[]) => ({
  leader: line,
  wholeBrigade: pieces.length > 1,
  members: pieces.map((placed) => ({ placed, piece: placed.id, allowance: null, reach: [], formations: [] })),
});

test('a finger may miss a piece by more than a mouse may', () => {
  expect(under([1000, 680], 18)).toEqual({ kind: 'piece', piece: line });
  expect(under([1000, 680], 5)).toEqual({ kind: 'cloth' });
});

test('a near miss does not count for a piece that is not sought', () => {
  expect(thingAt([1000, 680], layout, 18, () => false)).toEqual({ kind: 'cloth' });
});

test('a brigadier is himself, and his tag is his brigade', () => {
  expect([under([1000, 200]).kind, under([1500, 200]).kind]).toEqual(['piece', 'banner']);
});

test('a town and its name plate stand for its garrison, if it has one', () => {
  const held = battalion(3, garrison);
  for (const spot of [simgrad.at, [1800, 1880] as Spot]) {
    expect(under(spot)).toEqual({ kind: 'town', town: 0 });
    expect(under(spot, 5, { pieces: [held] })).toEqual({ kind: 'piece', piece: held });
  }
});

test('the handle stands ahead of the foremost unit, and comes before what is under it', () => {
  const handle = handleOf(partyOf(line, battalion(3, { at: [1600, 700] }), brigadier), null, 0.1);
  expect(handle).toMatchObject({ pivot: [1300, 600], root: [1300, 737.5] });
  expect(under(handle?.at ?? [0, 0], 5, { handle, pieces: [battalion(4, { at: handle?.at })] }).kind).toBe('handle');
});

test('a garrison and a lone brigadier have no handle', () => {
  expect([battalion(3, garrison), brigadier].map((piece) => handleOf(partyOf(piece), null, 0.1))).toEqual([null, null]);
});
