import type { View } from '../../api/types';
import { sharesScreen } from '../../game/sides';

type Seats = Pick<View, 'players' | 'plan' | 'winner' | 'curtain' | 'to_act' | 'phase' | 'company'>;

/** The record holds the plan, so it is kept back for as long as a British player may not know it. */
export const planIsSecret = (view: Seats) =>
  view.players.british === 'human' &&
  view.winner === null &&
  ['blockade', 'deployment'].includes(view.phase) &&
  !view.plan;

/** Which curtain, if any, must be lifted before this view is shown. */
export function curtainFor(view: Seats): 'french' | 'british' | null {
  if (view.curtain) return 'french';
  return sharesScreen(view) && view.to_act === 'british' ? 'british' : null;
}
