import type { Side, View } from '../api/types';

export const sides = ['french', 'british'] as const;
export const nation = { french: 'France', british: 'Britain' };
export const national = { french: 'French', british: 'British' };

export const enemyOf = (side: Side): Side => (side === 'french' ? 'british' : 'french');

export const sharesScreen = ({ players, company }: Pick<View, 'players' | 'company'>) =>
  !company && players.french === 'human' && players.british === 'human';
