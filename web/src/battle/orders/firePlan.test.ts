import { expect, test } from 'vitest';
import { aimed, type Card, type FirePlan, shotsOf, suggestedPlan, withBrigade, withoutBrigade } from './firePlan';

const options = [90, 91].map((target) => ({ target, chance: 0.8, sum: '', range: 200 }));

/** A unit's tens are its brigade. Unit 11 could fire, but is saving its rounds. */
const cardFor = (brigades: number | null): Card => ({
  brigadeOf: (unit) => Math.floor(unit / 10),
  decision: {
    kind: 'fire',
    brigades,
    firers: [10, 11, 20, 30].map((unit) => ({ unit, options, best: unit === 11 ? null : 90 })),
    suggested: [
      { unit: 10, target: 91 },
      { unit: 20, target: 90 },
    ],
  },
});
const card = cardFor(2);
const usual = suggestedPlan(card);
const fired = (plan: FirePlan, on = card) => shotsOf(on, plan).map(({ unit, target }) => `${unit}>${target}`);

test('an untouched card fires just the suggested shots', () => {
  expect(fired(usual)).toEqual(['10>91', '20>90']);
});

test('a brigade chosen on a full card takes the place of the first, and fires its best shots', () => {
  expect(fired(withBrigade(card, usual, 3))).toEqual(['20>90', '30>90']);
});

test('a card for all brigades has room for any number', () => {
  const all = cardFor(null);
  expect(fired(withBrigade(all, usual, 3), all)).toEqual(['10>91', '20>90', '30>90']);
});

test('aiming a unit chooses its brigade, and holding its fire does not', () => {
  expect(fired(aimed(card, withoutBrigade(usual, 2), 30, 91))).toEqual(['10>91', '30>91']);
  expect(fired(aimed(card, usual, 30, null))).toEqual(fired(usual));
});

test('a unit that is saving its rounds fires when it is aimed', () => {
  expect(fired(aimed(card, usual, 11, 90))).toContain('11>90');
});
