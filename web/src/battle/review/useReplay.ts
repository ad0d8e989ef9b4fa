import { engine } from '../../api/engine';
import type { BattleView } from '../../api/battle';
import { replayOf } from '../../game/replay';
import { useFetched } from '../../ui/useFetched';
import { phaseFrom } from './phases';

export interface Replay extends ReturnType<typeof replayOf> {
  /** It knows where the phases begin. */
  ready: boolean;
  turnPhase: (direction: 1 | -1) => void;
}

export function useReplay(view: BattleView, step: number | null): Replay {
  // An earlier step's chronicle stops there, so the phases ahead are found in that of the whole battle.
  const fetched = useFetched(async () => (step === null ? null : engine.view(view.id, null)), String(step === null));
  const whole = step === null ? view : fetched.value;
  const replay = replayOf(view);
  return {
    ...replay,
    ready: whole !== null,
    turnPhase(direction) {
      if (whole?.game === 'battle') replay.goTo(phaseFrom(whole.chronicle, view.steps, replay.latestStep(), direction));
    },
  };
}
