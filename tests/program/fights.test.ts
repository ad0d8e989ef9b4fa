// A campaign's fights, played in the terminal.
import { expect, test } from 'vitest';
import { json, run } from './program.ts';

const lines = (...answers: (string | number)[]) => answers.map((answer) => `${answer}\n`).join('');
const manual = ['play', '--fights', '--dice', 'manual', '--seed', '1'];
const toTheSkirmish = ['pevensey bay', 6, 6, 6, 1, 6, 6, 6, 6, 2];

test('a contact shows its forces, terms and table, and exports a scenario that overwrites nothing', () => {
  const { stdout } = run(
    manual,
    lines(...toTheSkirmish, 'expo€€', 'map', 'export mine.toml', 'export mine.toml', 'fight stedy'),
  );
  expect(stdout).toMatch(/France: \d+ battalions/);
  expect(stdout).toContain(': Surrender');
  expect(stdout).toContain('A0 General Hoche');
  expect(stdout).toContain('mine.toml: it exists already');
  expect(stdout).toContain('did you mean "steady"?');
  expect(run(['check', 'mine.toml']).stdout).toContain('A sound scenario');
});

test('a battle is left half way, resumed, handed over, and told in the replay', () => {
  const begun = json(manual, lines(...toTheSkirmish, 'fight', 3, 3, 3, 3));
  const { stdout } = run(['resume', String(begun.id), '--save', 'game.json'], lines('terms', 'hand over', ''));
  const [campaign, battle] = stdout.split('== Bound 1: the French move ==');
  expect(campaign).toContain('Reception: [2] A skirmish');
  expect(battle).toContain('As things stand');
  expect(battle).toContain('== The battle is over ==');
  expect(battle).not.toContain('Reception: [2]');
  expect(run(['replay', 'game.json']).stdout).toContain('is fought out on the table, and finished by the computer.');
});

test('the computer fights with its own dice, and only its result is told', () => {
  const { stdout } = run(manual, lines(...toTheSkirmish, 'Let the computer fight it', ''));
  expect(stdout).toContain('is fought out by the computer.');
  expect(stdout).not.toContain('== Bound 1');
});

test('a naval result is entered by its number', () => {
  const { stdout } = run(manual, lines('pevensey bay', 1, 3));
  expect(stdout).toContain("The result of the players' own naval game is entered: Sunk or taken.");
});
