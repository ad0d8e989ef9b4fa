import type { BattleEntry } from '../../api/battle';

/** The step at which the next phase opens, or with -1 the one before. The ends of the battle count as such. */
export function phaseFrom(chronicle: BattleEntry[], steps: number, step: number, direction: 1 | -1): number {
  const openings = chronicle.filter(({ style }) => style === 'heading').map((entry) => entry.step);
  return direction === 1
    ? (openings.find((opening) => opening > step) ?? steps)
    : (openings.findLast((opening) => opening < step) ?? 0);
}
