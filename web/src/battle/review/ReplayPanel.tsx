import type { TableView } from '../../api/engine';
import { Afterwards } from '../../game/Afterwards';
import { Stepper } from '../../game/Stepper';
import { trackAlong } from '../../game/track';
import { Icon } from '../../ui/Icon';
import { useShortcuts } from '../../ui/useShortcuts';
import type { Replay } from './useReplay';

interface Props {
  view: TableView;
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
      <Stepper
        step={replay.inRange(step)}
        steps={view.steps}
        track={trackAlong(replay.span)}
        latestStep={replay.latestStep}
        onStep={replay.goTo}
      />
      <div class="buttons even">
        <button class="button" aria-disabled={!replay.ready} onClick={back}>
          <Icon name="previous" /> Previous phase
        </button>
        <button class="button" aria-disabled={!replay.ready} onClick={on}>
          Next phase <Icon name="next" />
        </button>
      </div>
      {view.fight ? (
        <div class="buttons even">
          <button class="button" aria-disabled={!replay.ready} onClick={onReport}>
            Read the verdict
          </button>
          <button class="button" aria-disabled={!replay.ready} onClick={() => replay.goTo(replay.span.last + 1)}>
            On to the chart
          </button>
        </div>
      ) : (
        <Afterwards view={view} paper="report" onRead={onReport} />
      )}
    </>
  );
}
