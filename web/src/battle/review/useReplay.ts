import { engine, type TableView } from '../../api/engine';
import { useBattlesFought } from '../../fight/useBattlesFought';
import { replayOf } from '../../game/replay';
import type { Span } from '../../game/track';
import { useFetched } from '../../ui/useFetched';
import { phaseFrom } from './phases';

export interface Replay extends ReturnType<typeof replayOf> {
  /** It knows where the phases begin. */
  ready: boolean;
  /** The whole game, or the part of a campaign that is this battle. */
  span: Span;
  turnPhase: (direction: 1 | -1) => void;
}

export function useReplay(view: TableView, step: number | null): Replay {
  const fought = useBattlesFought(view, step).find(({ first, last }) => first <= view.step && view.step <= last);
  const span = fought ?? { first: 0, last: view.steps };
  // An earlier step's chronicle stops there, so the phases ahead are found in that of the whole battle.
  const looksAhead = step !== null && (!view.fight || fought !== undefined);
  const fetched = useFetched(
    async () => (looksAhead ? engine.view(view.id, fought?.last ?? null) : null),
    String(looksAhead),
  );
  const whole = step === null ? view : fetched.value;
  const replay = replayOf(view);
  return {
    ...replay,
    ready: whole !== null,
    span,
    turnPhase(direction) {
      if (whole?.game !== 'battle') return;
      replay.goTo(Math.max(span.first, phaseFrom(whole.chronicle, span.last, replay.latestStep(), direction)));
    },
  };
}
