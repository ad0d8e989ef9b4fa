import type { Effect, PieceId } from '../../api/battle';

/** The pieces whose rows these effects write on or read from. */
export const piecesTouched = (effects: Effect[]): PieceId[] =>
  effects.flatMap((effect) => {
    if (effect.kind === 'shot') return [effect.unit, effect.target];
    if (effect.kind === 'melee') return [...effect.attackers, effect.defender];
    return effect.kind === 'box' || effect.kind === 'morale' || effect.kind === 'lost' ? [effect.piece] : [];
  });
