import { expect, test } from 'vitest';
import type { BattleEntry, Brigade, Effect, Going, Piece, Stance } from '../../api/battle';
import { beatsBetween, nextPhase } from './beats';
import type { Scene } from './scene';

const stanceIn = (town: number | null) => ({ at: [0, 0], town }) as Stance;
const morale = { level: 60, brigadier: 50, inches: 3, total: 107 };

/** A piece's tens are its brigade, and the round ten is the brigadier. */
function sceneOf(...ids: number[]): Scene {
  const brigadeOf = (id: number) => Math.floor(id / 10);
  const piece = (id: number) => ({
    id,
    brigade: brigadeOf(id),
    levels: [60, 58],
    hits: 0,
    morale: id % 10 ? morale : null,
  });
  const brigade = (id: number) => ({ id: brigadeOf(id), brigadier: id, units: [id + 1, id + 2] });
  return {
    pieces: ids.map(piece) as Piece[],
    brigades: ids.filter((id) => id % 10 === 0).map(brigade) as Brigade[],
    towns: [{ owner: 'british', garrison: 21 }],
    flank_marches: [],
    deck: null,
    bound: 1,
    phase: 'movement',
    active: 'french',
    points: { french: 0, british: 10 },
  };
}

const before = sceneOf(10, 11, 12, 20, 21);
const line = (...effects: Effect[]) => ({ style: 'line', dice: [], effects }) as unknown as BattleEntry;
const move = (piece: number, how: Going, town: number | null = null) =>
  line({ kind: 'move', piece, how, stance: stanceIn(town) });
const box = (piece: number, level: number) => line({ kind: 'box', piece, hits: 1, level, critical: false });
const heading: BattleEntry = { ...line({ kind: 'phase', bound: 2, phase: 'fire', side: 'british' }), style: 'heading' };
const beatsOf = (...chronicle: BattleEntry[]) => beatsBetween(before, { ...before, chronicle }, 0);
const moraleOf = (scene: Scene | undefined, id: number) => scene?.pieces.find((piece) => piece.id === id)?.morale;

test('a player’s own plain moves are not played out', () => {
  expect(beatsOf(move(11, 'marches'), move(12, 'marches'))).toEqual([]);
});

test('a brigade marches in one beat, and a whole army deploys in one', () => {
  const told = (how: Going) => beatsOf(heading, move(11, how), move(12, how), move(21, how)).map((beat) => beat.told);
  expect(told('marches')).toEqual([1, 3, 4]);
  expect(told('deploys')).toEqual([1, 4]);
});

test('an army’s march in one entry is shown a brigade at a time', () => {
  const march = line(...[11, 12, 21].flatMap((piece) => move(piece, 'marches').effects));
  expect(beatsOf(heading, march).map(({ effects }) => effects.length)).toEqual([1, 2, 1]);
});

test('a watcher who skips stops at the next phase, or at the end', () => {
  const beats = beatsOf(heading, box(11, 58), heading, box(12, 58));
  expect([0, 1, 2].map((from) => nextPhase(beats, from))).toEqual([2, 2, 4]);
});

test('only the news is played', () => {
  const beats = beatsBetween(before, { ...before, chronicle: [box(11, 58), heading] }, 1);
  expect(beats).toMatchObject([{ told: 2, scene: { bound: 2, phase: 'fire', pieces: before.pieces } }]);
});

test('a crossed box changes its unit’s sum, and a brigadier’s changes those of his whole brigade', () => {
  const [own, brigadiers] = beatsOf(box(11, 58), box(10, 47)).map(({ scene }) => scene);
  expect([11, 12].map((id) => moraleOf(own, id)?.total)).toEqual([105, 107]);
  expect([11, 12, 21].map((id) => moraleOf(brigadiers, id)?.total)).toEqual([102, 104, 107]);
});

test('a sum is rubbed out when its inches may have changed', () => {
  const scene = beatsOf(heading, move(10, 'marches')).at(-1)?.scene;
  expect([11, 21].map((id) => moraleOf(scene, id))).toEqual([null, morale]);
});

test('a town is empty between its garrison’s retreat and the victor’s entry', () => {
  const beats = beatsOf(heading, move(21, 'driven_back'), move(11, 'takes_ground', 0));
  expect(beats.map(({ scene }) => scene.towns[0]?.garrison)).toEqual([21, null, 11]);
});

test('a flank march is not seen before it arrives, and comes on without its later wounds', () => {
  const later = sceneOf(30, 31);
  const pieces = later.pieces.map((piece) => ({ ...piece, hits: 1 }));
  const beats = beatsBetween(before, { ...later, pieces, chronicle: [heading, move(31, 'arrives')] }, 0);
  expect(beats.map(({ scene }) => scene.brigades.length)).toEqual([2, 3]);
  expect(beats[1]?.scene.pieces.at(-1)).toMatchObject({ id: 31, hits: 0, level: 60 });
});
