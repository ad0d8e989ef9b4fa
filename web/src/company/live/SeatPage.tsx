import type { SeatKey } from '../../api/keys';
import { useSession } from '../../game/useSession';
import { GameTable } from '../../GamePage';
import { LineContext } from './useLive';
import { useHidden, useHoldWhilePressed, useOpenLine } from './useSeat';

/** A shared game, from one of its seats. */
export function SeatPage({ seat, step }: { seat: SeatKey; step: number | null }) {
  const [state, session] = useSession(seat.id, step);
  const line = useOpenLine(seat.id, session, useHidden());
  useHoldWhilePressed(session);
  return (
    <LineContext.Provider value={line}>
      <GameTable state={state} session={session} step={step} />
    </LineContext.Provider>
  );
}
