import { expect, test } from 'vitest';
import { rulesetFile } from './rulesetFile';
import {
  changesInWords,
  mostSweepValues,
  reallyChanged,
  requestFor,
  sweepValues,
  typed,
  valueOf,
  valuesAround,
} from './trials';

const setting = { scenario: 'invasion', britishSide: false, landing: ' ' };

test('a value goes as the JSON that was typed, or else as words for the engine to refuse', () => {
  const changes = { turns: '3', recapture: 'false', 'modifiers.british_unit': '−2', bonus_cap: ' many ' };
  expect(requestFor({ id: 0, rules: 'hard', changes }, setting)).toEqual({
    scenario: 'invasion',
    rules: 'hard',
    british_side: false,
    rule: { turns: 3, recapture: false, 'modifiers.british_unit': -2, bonus_cap: 'many' },
  });
});

test('a table comes back from its field as it went in, and is not spelled out in a label', () => {
  const rows = [{ scores: '1-3' }, { scores: '4-6' }];
  expect(valueOf(typed(rows))).toEqual(rows);
  const changes = { turns: '3', 'arrival.rows': typed(rows) };
  expect(changesInWords({ id: 0, rules: 'hard', changes })).toBe('turns = 3, arrival.rows changed');
});

test('a rule that was opened and left alone is no change', () => {
  const rules = Object.entries({ turns: 7, zone_cap: 5 }).map(([key, value]) => ({
    key,
    value,
    meaning: '',
    note: '',
  }));
  const trial = { id: 0, rules: 'standard', changes: { turns: ' 7', zone_cap: '1' } };
  expect(reallyChanged(trial, rules).changes).toEqual({ zone_cap: '1' });
});

test('a trial is saved as a ruleset that gives only its changes', () => {
  const changes = { recapture: 'false', 'food.weeks': '[1,2]', 'stopped.rows': typed([{ scores: '1-6', units: -1 }]) };
  expect(rulesetFile({ id: 0, rules: 'hard', changes }).split('\n').slice(2)).toEqual([
    'base = "hard"',
    '',
    'recapture = false',
    'food.weeks = [1, 2]',
    'stopped.rows = [',
    '  { scores = "1-6", units = -1 },',
    ']',
    '',
  ]);
});

test('a sweep takes lists and ranges, and each value once', () => {
  expect(sweepValues('1, 2.5;4 4')).toEqual(['1', '2.5', '4']);
  expect(sweepValues('1..3, 0 to −2')).toEqual(['1', '2', '3', '0', '-1', '-2']);
  expect(sweepValues(' ')).toEqual([]);
});

test('a vast range is seen to be too long without being written out', () => {
  expect(sweepValues('1..99999999999')).toHaveLength(mostSweepValues + 1);
});

test('a sweep starts from the rule’s own value', () => {
  expect([1, 30, -2, true].map(valuesAround)).toEqual(['0, 1, 2', '10, 20, 30, 40', '-4, -3, -2, -1', 'false, true']);
});
