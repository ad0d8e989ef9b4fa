import type { FightTold } from '../api/contact';
import { type AnyView, engine } from '../api/engine';
import type { Tone } from '../api/types';
import type { Span } from '../game/track';
import { useFetched } from '../ui/useFetched';

export interface BattleFought extends Span, Pick<FightTold, 'kind' | 'result'> {
  tone: Tone;
}

/** Every battle of a finished campaign. An earlier step's chronicle stops there, so they are found in the last. */
export function useBattlesFought(view: AnyView, step: number | null): BattleFought[] {
  const looksAhead = step !== null && (view.game === 'battle' ? view.fight : view.fights) !== undefined;
  const fetched = useFetched(async () => (looksAhead ? engine.view(view.id, null) : null), String(looksAhead));
  const whole = fetched.value ?? view;
  if (whole.game === 'battle') return [];
  return whole.chronicle.flatMap(({ fight, tone }) =>
    fight?.steps ? { ...fight.steps, kind: fight.kind, result: fight.result, tone } : [],
  );
}
