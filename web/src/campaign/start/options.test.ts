import { expect, test } from 'vitest';
import type { Catalogue, ScenarioCard } from '../../api/types';
import { defaultOptions, newGame, suggestedRuleset } from './options';

const usual = defaultOptions({ rulesets: [{ name: 'standard' }] } as Catalogue);
const file = { name: 'mine.toml', text: '' };

test('a preset keeps its own scenario and generals, and takes the other options', () => {
  const options = { ...usual, commander: 'Bonaparte', scenarioFile: file, british: 'steady' };
  const game = newGame(options, { name: 'killala' } as ScenarioCard);
  expect(game).toMatchObject({ scenario: 'killala', british: 'steady', rules: 'standard' });
  expect(game).not.toHaveProperty('commander');
  expect(game).not.toHaveProperty('scenario_file');
});

test('a rules file takes the place of the named ruleset', () => {
  const game = newGame({ ...usual, rulesFile: file }, null);
  expect([game.rules, game.rules_file]).toEqual([undefined, file]);
});

test('own dice need no seed, and a nameless general stays at home', () => {
  const game = newGame(
    { ...usual, ownDice: true, seed: '7', ownGenerals: [{ name: ' ', command: 1, tactics: 1 }] },
    null,
  );
  expect([game.dice, game.seed, game.generals]).toEqual(['manual', undefined, []]);
});

test('the two-sided ruleset is suggested for a British side, until it or a file is chosen', () => {
  const catalogue = {
    rulesets: [{ name: 'standard' }, { name: 'contest' }],
    two_sided_ruleset: 'contest',
  } as Catalogue;
  const opposed = { ...usual, british: 'best' };
  const forms = [usual, opposed, { ...opposed, rules: 'contest' }, { ...opposed, rulesFile: file }];
  expect(forms.map((form) => suggestedRuleset(catalogue, form)?.name)).toEqual([
    undefined,
    'contest',
    undefined,
    undefined,
  ]);
});
