import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { exampleBot, folder, interrupted, json, run, write } from './program.ts';

interface Score {
  games: number;
  wins: number;
  pairs_split: number;
  rate: number;
  rate_low: number;
}
interface Results {
  games: number;
  meetings: (Score & { entrant: string; against: string; scenarios: (Score & { title: string })[] })[];
  ratings: { entrant: string; elo: number }[];
}

const words = (flags: string) => ['tournament', ...flags.split(' ')];
const tournament = (flags: string, ...more: string[]) => json([...words(flags), ...more]) as unknown as Results;

test('all play all on every scenario, and the threads change nothing', () => {
  const flags = 'best:2 Steady random --scenario simgrad --scenario invented:3..4 --pairs 1 --rule bounds=2';
  const results = tournament(`${flags} --threads 1`);
  expect(tournament(`${flags} --threads 3`)).toEqual(results);
  expect(results.games).toBe(18);
  expect(results.meetings.map(({ entrant, against }) => `${entrant} ${against}`)).toEqual([
    'best:2 steady',
    'best:2 random',
    'steady random',
  ]);
  expect(results.meetings[0]?.scenarios).toMatchObject([{ games: 2 }, { games: 4, title: 'Invented battles 3 to 4' }]);
});

test('the better player is rated higher, alike in the table, JSON and CSV', () => {
  const flags = 'random steady --scenario invasion --rules contest --pairs 100';
  const { meetings, ratings } = tournament(flags);
  expect(ratings.map(({ entrant }) => entrant)).toEqual(['steady', 'random']);
  expect(meetings[0]?.rate).toBeLessThan(0.4);
  expect(run(words(flags)).stdout).toMatch(
    new RegExp(`random against steady +200 +${(100 * (meetings[0]?.rate ?? 0)).toFixed(2)}%`),
  );
  expect(run(words(`${flags} --csv`)).stdout).toContain(
    `\nrandom,steady,The Invasion of Britain,200,${meetings[0]?.wins ?? ''},`,
  );
});

test('simulate takes the searching opponents, with a budget in playouts', () => {
  const flags = 'simulate simgrad --games 3 --french best --british captain --playouts 2'.split(' ');
  expect(json([...flags, '--threads', '2'])).toEqual(json([...flags, '--threads', '1']));
  expect(json(flags)).toMatchObject({ games: 3, french: 'best:2', british: 'captain' });
});

test('an interrupted tournament reports the pairs that had finished', async () => {
  const { status, stdout } = await interrupted(words('steady random --scenario simgrad --pairs 1e6 --json'));
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({ interrupted: true });
});

test.each([
  ['steady', 'from 2 to 16 entrants'],
  ['steady STEADY', 'entered twice'],
  ['steady colonnel', 'did you mean "colonel"'],
  ['steady best:0', 'from 1 to 1000000'],
  ['steady random:5', 'only a battle'],
  ['steady captain --scenario invasion', 'captain'],
  ['steady random --scenario ampton --scenario invasion', 'different games'],
  ['steady random --scenario invented:5..4', 'from 5 to'],
  ['steady random --scenario invented:1..99999', '10000 battles'],
  ['steady random captain --pairs 5e6', 'the limit is 10000000'],
  ['steady --bot mine', 'NAME=COMMAND'],
])('tournament %s is refused', (flags, cause) => {
  const { status, stderr } = run(words(flags));
  expect(stderr).toContain(cause);
  expect(status).toBe(2);
});

test.each(['invasion', 'simgrad'])('the example bot can enter a tournament of %s', (scenario) => {
  const results = tournament(`random --scenario ${scenario} --pairs 1 --threads 1`, '--bot', `example=${exampleBot}`);
  expect(results.meetings).toMatchObject([{ entrant: 'example', games: 2 }]);
});

test("an outside program has no way to its opponent's view or the dice, and its failure is reported", () => {
  const requests = ['{"cmd":"view","seat":"british"}', '{"cmd":"record"}', 'nonsense', '{"cmd":"view"}'];
  const script = [
    'read -r start; read -r decide',
    ...requests.map((line) => `echo '${line}'; read -r reply; printf '%s\\n' "$reply" >> heard`),
  ];
  const bot = `nosy=sh ${write('nosy.sh', script.join('\n'))}`;
  const { status, stderr } = run([...words('steady --scenario invasion --threads 1'), '--bot', bot]);
  expect({ status, stderr }).toEqual({ status: 1, stderr: 'leeward: the bot "nosy" cannot play on: it has stopped\n' });
  const heard = readFileSync(join(folder, 'heard'), 'utf8').trimEnd().split('\n');
  expect(heard.map((line) => JSON.parse(line) as unknown)).toMatchObject([
    { error: "seat: that view is your opponent's" },
    { cause: 'unknown_command' },
    { cause: 'bad_json' },
    { ok: true },
  ]);
});

test('an outside program that never decides is given up on', () => {
  const { status, stderr } = run([
    ...words('steady --scenario simgrad --patience 1'),
    '--bot',
    'mute=cat > /dev/null; :',
  ]);
  expect(stderr).toContain('did not decide in time');
  expect(status).toBe(1);
});
