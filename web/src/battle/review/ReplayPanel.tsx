import type { BattleView } from '../../api/battle';
import { PlayAgain } from '../../game/PlayAgain';
import { Stepper } from '../../game/Stepper';
import { startHash } from '../../route';
import { Icon } from '../../ui/Icon';
import { useShortcuts } from '../../ui/useShortcuts';
import type { Replay } from './useReplay';

interface Props {
  view: BattleView;
  step: number | null;
  replay: Replay;
  onReport: () => void;
}

/** The desk of a finished battle. */
export function ReplayPanel({ view, step, replay, onReport }: Props) {
  const back = () => replay.turnPhase(-1);
  const on = () => replay.turnPhase(1);
  useShortcuts((key) => ({ PageUp: back, PageDown: on })[key]);
  return (
    <>
      <Stepper step={replay.inRange(step)} steps={view.steps} latestStep={replay.latestStep} onStep={replay.goTo} />
      <div class="buttons even">
        <button class="button" aria-disabled={!replay.ready} onClick={back}>
          <Icon name="previous" /> Previous phase
        </button>
        <button class="button" aria-disabled={!replay.ready} onClick={on}>
          Next phase <Icon name="next" />
        </button>
      </div>
      <div class="buttons even">
        <button class="button" onClick={onReport}>
          Read the report
        </button>
        <a class="button" href={startHash}>
          Start page
        </a>
      </div>
      {view.ending && <PlayAgain id={view.id} />}
    </>
  );
}
