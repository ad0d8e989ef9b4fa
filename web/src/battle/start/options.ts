import type { BattleCard, BattleCatalogue } from '../../api/battle';
import type { NewGame, Side } from '../../api/types';
import { enemyOf } from '../../game/sides';
import { type RuleOptions, rulesAndDice, usualRules } from '../../start/ruleOptions';

export interface BattleOptions extends RuleOptions {
  /** The side that the player takes. A watcher leaves both to the computer. */
  seat: Side | 'watcher';
  /** "human", or a computer player's name. */
  opponent: string;
}

/** The computer player that gives the best game. */
const usualOpponent = 'steady';

export const usualOptions = ({ rulesets }: BattleCatalogue): BattleOptions => ({
  ...usualRules(rulesets),
  seat: 'french',
  opponent: usualOpponent,
});

export function playersOf({ seat, opponent }: BattleOptions): Record<Side, string> {
  const computer = opponent === 'human' ? usualOpponent : opponent;
  if (seat === 'watcher') return { french: computer, british: computer };
  return { french: 'human', british: 'human', [enemyOf(seat)]: opponent };
}

/** The request for a new battle: a built-in one, or with null the player's own file. */
export function newBattle(options: BattleOptions, card: BattleCard | null): NewGame {
  const { scenarioFile } = options;
  return {
    ...(card ? { scenario: card.name } : scenarioFile && { scenario_file: scenarioFile }),
    ...playersOf(options),
    ...rulesAndDice(options),
  };
}
