import type { Side } from '../api/types';

export const sides = ['french', 'british'] as const;
export const nation = { french: 'France', british: 'Britain' };
export const national = { french: 'French', british: 'British' };

export const enemyOf = (side: Side): Side => (side === 'french' ? 'british' : 'french');

export const sharesScreen = ({ players }: { players: Record<Side, string> }) =>
  players.french === 'human' && players.british === 'human';
