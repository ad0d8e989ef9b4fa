import { describe, expect, test } from 'vitest';
import { interrupted, json, run } from './program.ts';

const counts = ['games', 'french_wins', 'british_wins', 'steps'] as const;
type Counts = Record<(typeof counts)[number], number>;

const simulate = (line: string) => json(['simulate', ...line.split(' ')]) as Counts & { runs: Counts[] };
const sum = (parts: Counts[]) =>
  Object.fromEntries(counts.map((key) => [key, parts.reduce((total, part) => total + part[key], 0)]));

test.each([
  ['invasion --games 101 --british steady --seed 3', 101],
  ['simgrad --games 3 --british random', 3],
])('shards of %s, on any number of threads, add up to the whole', (line, games) => {
  const whole = simulate(`${line} --threads 1`);
  expect(whole.french_wins + whole.british_wins).toBe(games);
  expect(whole).toMatchObject(sum([simulate(`${line} --shard 1/2`), simulate(`${line} --shard 2/2 --threads 3`)]));
});

test('each value of a sweep gives what a run under that rule gives', () => {
  const swept = simulate('--games 1e2 --sweep turns=1..3:2,5');
  expect(swept).toMatchObject({ sweep: 'turns', runs: [{ value: 1 }, { value: 3 }, { value: 5 }], games: 300 });
  expect(swept.runs[1]).toMatchObject(sum([simulate('--games 100 --rule turns=3')]));
});

test('CSV has a heading and a row for each value, with lists quoted', () => {
  const sweep = 'food.weeks=[1,2,3,4,5,6],[6,6,6,6,6,6]';
  expect(run(['simulate', '--games', '10', '--sweep', sweep, '--csv']).stdout.split('\n')).toEqual([
    'food.weeks,games,french_wins,british_wins,steps,french_rate,french_rate_low,french_rate_high,mean_turns',
    expect.stringMatching(/^"\[1,2,3,4,5,6\]",10(,[\d.]+){7}$/),
    expect.stringMatching(/^"\[6,6,6,6,6,6\]",10(,[\d.]+){7}$/),
    '',
  ]);
});

test('the text gives an interval, and no progress bar goes down a pipe', () => {
  expect(run(['simulate', '--games', '1,000'])).toEqual({
    status: 0,
    stdout: expect.stringMatching(/1,000 games.*France +\d+ +[\d.]+% +[\d.]+% to [\d.]+%/s) as string,
    stderr: '',
  });
});

test('Ctrl-C prints the counts so far, and exits with 1', async () => {
  const stopped = await interrupted(['simulate', '--games', '1e12', '--json']);
  expect(stopped.status).toBe(1);
  const partial = JSON.parse(stopped.stdout) as Counts;
  expect(partial).toMatchObject({ interrupted: true, games: partial.french_wins + partial.british_wins });
});

describe('a bad simulation exits with 2, says why, and prints nothing else', () => {
  const starved = 'turns=0 --rule food.weeks=[1,1,1,1,1,1] --rule crossing_south.weeks=[2,2,2,2,2,2]';
  test.each([
    ['invasion', '--games is required'],
    ['--games 0', '--games must be a whole number from 1'],
    ['--games 5 --threads 0', '--threads must be'],
    ['--games 5 --shard 0/2', 'I must be a whole number from 1 to 2'],
    ['--games 5 --shard 2', '--shard takes I/N'],
    ['--games 5 --french human', 'only the computer plays'],
    ['ampton --games 5 --british none', 'choose from random, steady, captain, colonel or best'],
    ['--games 5 --sweep turns', '--sweep takes KEY=VALUES'],
    ['--games 5 --sweep turns=7..1', 'a range runs upward'],
    ['--games 1e12 --sweep turns=1,soon', 'turns: must be a whole number'],
    ['--games 5 --csv', '--json or --csv'],
    [`--games 1e12 --rule ${starved}`, 'give it an end with --rule turns=N'],
  ])('%s', (line, cause) => {
    expect(run(['simulate', ...line.split(' '), '--json'])).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(cause) as string,
    });
  });
});
