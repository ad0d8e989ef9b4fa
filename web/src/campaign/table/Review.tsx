import { Hindsight } from '../../adviser/hindsight/Hindsight';
import type { View } from '../../api/types';
import { BattleHonours } from '../../fight/BattleHonours';
import { useBattlesFought } from '../../fight/useBattlesFought';
import { Afterwards } from '../../game/Afterwards';
import { OddsTable } from '../../game/OddsTable';
import { replayOf } from '../../game/replay';
import { Stepper } from '../../game/Stepper';
import { trackAlong } from '../../game/track';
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
  const battles = useBattlesFought(view, step);
  const track = trackAlong({ first: 0, last: view.steps }, battles);
  const readEnding = () => {
    goTo(null);
    onGazette();
  };
  return (
    <>
      <Stepper step={inRange(step)} steps={view.steps} track={track} latestStep={latestStep} onStep={goTo} />
      <Problem words={problem} />
      {advised && <Hindsight view={view} step={inRange(step)} />}
      <Afterwards view={view} paper="ending" onRead={readEnding} />
      <BattleHonours game={view.id} battles={battles} />
      {view.roll && <OddsTable table={view.roll.table} subject={view.roll.subject} />}
      <Muster view={view} />
    </>
  );
}
