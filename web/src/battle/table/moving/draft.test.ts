import { expect, test } from 'vitest';
import type { Spot } from '../../../api/battle';
import { bareTable, battalion, column, garrison } from '../samples';
import { type Draft, draftFor, keptOnTable, requestFor, steadied, turnOf } from './draft';

const inPlay = { deploying: false, toFace: [] };
const by = (shift: Spot, rest: Partial<Draft> = {}): Draft => ({ ...draftFor(1, false), shift, ...rest });

test('a request names only what is to change, in whole numbers', () => {
  const line = battalion(1);
  expect(requestFor(by([10.4, 300.6]), line, inPlay)).toEqual({ fit: { piece: 1, at: [1010, 801] } });
  expect(requestFor(by([0, 0], { turn: -15 }), line, inPlay)).toEqual({ fit: { piece: 1, facing: 345 } });
  expect(requestFor(by([0, 0], { formation: 'march' }), line, inPlay)).toEqual({
    fit: { piece: 1, formation: 'march' },
  });
});

test('a brigade is asked for by its shift and turn', () => {
  expect(requestFor(by([500, 0], { wholeBrigade: true }), battalion(1, column, { brigade: 3 }), inPlay)).toEqual({
    fit_brigade: { brigade: 3, shift: [500, 0], turn: 0 },
  });
});

test('a line keeps its facing whichever way it goes', () => {
  expect(turnOf(by([600, 0]), battalion(1), inPlay)).toBe(0);
});

test('an assault column faces its way only on a long move to flank or rear', () => {
  const turns = [by([600, 0]), by([200, 0]), by([300, 600])].map((draft) =>
    turnOf(draft, battalion(1, column), inPlay),
  );
  expect(turns).toEqual([90, 0, 0]);
});

test('a march column and a battalion leaving a town face their way', () => {
  expect(turnOf(by([200, 200], { formation: 'march' }), battalion(1), inPlay)).toBe(45);
  expect(turnOf(by([-400, 0]), battalion(1, garrison), inPlay)).toBe(-90);
});

test('deploying turns nothing, and a chosen facing is never overruled', () => {
  const marching = battalion(1, { formation: 'march' });
  expect(turnOf(by([600, 0]), marching, { ...inPlay, deploying: true })).toBe(0);
  expect(turnOf(by([600, 0], { turn: 10 }), marching, inPlay)).toBe(10);
});

test('the enemy that is faced is the nearest to where the move ends', () => {
  const toFace = [battalion(2, { at: [300, 500] }), battalion(3, { at: [2000, 1000] })];
  expect(turnOf(by([500, 0]), battalion(1), { ...inPlay, toFace })).toBe(45);
});

test('a drag past an enemy faces it from the near side', () => {
  expect(turnOf(by([0, 900]), battalion(1), { ...inPlay, toFace: [battalion(2, { at: [1000, 1100] })] })).toBe(0);
});

test('a drag off the table stops at its edge', () => {
  expect(keptOnTable([-5000, 100], [1000, 500], bareTable)).toEqual([-1000, 100]);
});

test('a wheel settles on a compass point that it comes close to', () => {
  expect([steadied(33.2, 10), steadied(20.2, 10), steadied(-272, 0)]).toEqual([35, 20, 90]);
});
