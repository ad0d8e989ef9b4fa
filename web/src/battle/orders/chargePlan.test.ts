import { expect, test } from 'vitest';
import type { ChargeOdds } from '../../api/battle';
import { type Assault, chargesOf, foughtFirst, type Objective, sent, suggestedAssaults, toggled } from './chargePlan';

const odds = {} as ChargeOdds;
const garrison: Objective = {
  name: 'Simgrad',
  target: 9,
  town: 0,
  options: [[1], [2], [3], [1, 2]].map((units) => ({ odds, charges: units.map((unit) => ({ unit, target: 9 })) })),
};
const emptyTown: Objective = {
  name: 'Mendel',
  target: null,
  town: 4,
  options: [{ odds, charges: [{ unit: 2, town: 4 }] }],
};
const pair = sent([], garrison, [1, 2]);
const going = (plan: Assault[]) =>
  chargesOf(plan).map((charge) => `${charge.unit}>${'town' in charge ? 'town' : 'foe'}`);

test('two suggested charges on one target make one assault, whichever is named first', () => {
  const suggested = [2, 1].map((unit) => ({ unit, target: 9 }));
  expect(suggestedAssaults({ kind: 'charge', targets: [emptyTown, garrison], suggested })).toEqual(pair);
});

test('a battalion sent elsewhere leaves its partner to go in alone', () => {
  expect(going(sent(pair, emptyTown, [2]))).toEqual(['1>foe', '2>town']);
});

test('a click adds a battalion to an assault, and a second takes it out', () => {
  expect(toggled(sent([], garrison, [1]), garrison, 2)).toEqual(pair);
  expect(going(toggled(pair, garrison, 1))).toEqual(['2>foe']);
  expect(toggled(sent([], garrison, [1]), garrison, 1)).toEqual([]);
});

test('a battalion with no partner on offer goes in alone', () => {
  expect(going(toggled(pair, garrison, 3))).toEqual(['3>foe']);
});

test('charges are sent in the order of their melees', () => {
  const plan = sent(pair, emptyTown, [2]);
  expect(plan.map((assault) => going(foughtFirst(plan, assault))[0])).toEqual(['1>foe', '2>town']);
});
