import { expect, test } from 'vitest';
import type { BattleEntry } from '../../api/battle';
import { phaseFrom } from './phases';

const chronicle = [4, 6, 9, 9].map((step) => ({ step, style: step === 6 ? 'line' : 'heading' })) as BattleEntry[];

test('the next phase is the next heading, and after the last comes the end', () => {
  expect([0, 4, 5, 9].map((step) => phaseFrom(chronicle, 20, step, 1))).toEqual([4, 9, 9, 20]);
});

test('going back from within a phase stops at its own opening', () => {
  expect([20, 9, 6, 4].map((step) => phaseFrom(chronicle, 20, step, -1))).toEqual([9, 4, 4, 0]);
});
