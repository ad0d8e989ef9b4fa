import { Hindsight } from '../../adviser/hindsight/Hindsight';
import type { View } from '../../api/types';
import { OddsTable } from '../../game/OddsTable';
import { PlayAgain } from '../../game/PlayAgain';
import { replayOf } from '../../game/replay';
import { Stepper } from '../../game/Stepper';
import { startHash } from '../../route';
import { Problem } from '../../ui/Problem';
import { Muster } from '../orders/Muster';

interface Props {
  view: View;
  step: number | null;
  problem: string | null;
  advised: boolean;
  onGazette: () => void;
}

/** The desk of a finished game. */
export function Review({ view, step, problem, advised, onGazette }: Props) {
  const { goTo, inRange, latestStep } = replayOf(view);
  const readEnding = () => {
    goTo(null);
    onGazette();
  };
  return (
    <>
      <Stepper step={inRange(step)} steps={view.steps} latestStep={latestStep} onStep={goTo} />
      <Problem words={problem} />
      {advised && <Hindsight view={view} step={inRange(step)} />}
      <div class="buttons">
        <button class="button" onClick={readEnding}>
          Read the ending
        </button>
        <a class="button" href={startHash}>
          Start page
        </a>
      </div>
      {view.ending && <PlayAgain id={view.id} />}
      {view.roll && <OddsTable table={view.roll.table} subject={view.roll.subject} />}
      <Muster view={view} />
    </>
  );
}
