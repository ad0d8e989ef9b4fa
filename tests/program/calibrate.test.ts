import { expect, test } from 'vitest';
import { run } from './program.ts';

// Where British units count for nothing, there is one modifier on the beach.
const beach = ['calibrate', '--kind', 'beach', '--tables', '1', '--battles', '10', '--rule', 'zone_cap=0'];

test('calibrate gives each size of force its rows, which account for every battle', () => {
  const { cases } = JSON.parse(run([...beach, '--json']).stdout) as {
    cases: { regulars: number; irregulars: number; rows: { table: number }[] }[];
  };
  expect(cases.map(({ regulars, irregulars }) => regulars + irregulars)).toEqual([1, 2, 5, 10, 20]);
  for (const { rows } of cases) expect(rows.reduce((sum, { table }) => sum + table, 0)).toBeCloseTo(1);
});

test.each([
  ['--kind atack', 'did you mean "attack"?'],
  ['--tables 0', '--tables'],
  ['--french human', 'player for France'],
  ['simgrad', 'battle'],
])('calibrate %s is refused', (line, cause) => {
  const { status, stderr } = run(['calibrate', ...line.split(' ')]);
  expect(status).toBe(2);
  expect(stderr).toContain(cause);
});
