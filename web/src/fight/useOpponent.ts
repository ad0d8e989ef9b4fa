import { type Opponent, usualOpponent } from '../battle/start/Opponents';
import { useRememberedChoice } from '../ui/useRemembered';

/** The strength last chosen for a campaign's battle: that of the enemy, or of the player's own deputy. */
export const useOpponent = (role: 'opponent' | 'deputy', opponents: Opponent[]) =>
  useRememberedChoice(
    role,
    opponents.map(({ name }) => name),
    usualOpponent,
  );
