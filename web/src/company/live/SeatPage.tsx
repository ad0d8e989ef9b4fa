import './SeatPage.css';
import { useEffect } from 'preact/hooks';
import type { AnyView } from '../../api/engine';
import type { SeatKey } from '../../api/keys';
import { together } from '../../api/together';
import { useSession } from '../../game/useSession';
import { GameTable } from '../../GamePage';
import { startHash } from '../../route';
import { forgetSeat, rememberSeat } from '../lobby/keyring';
import { Seal } from '../lobby/Seal';
import { standingIn, useTab, whoseTurn } from './tab';
import { useHidden } from './useHidden';
import { LineContext, useLive, usePartOf } from './useLive';
import { usePolled } from './usePolled';
import { useHoldWhilePressed, useOpenLine } from './useSeat';

const hiddenPollMs = 5000;

/** A hidden tab has no line open, so it asks now and then whose turn it is. */
function TurnInTab({ seat, view, hidden }: { seat: SeatKey; view: AnyView; hidden: boolean }) {
  const ask = async () => (hidden ? (await together.summonses([seat]))[0] : undefined);
  const summons = usePolled(ask, hidden ? hiddenPollMs : null, String(hidden)).value;
  const standing = hidden && summons && 'title' in summons ? summons : standingIn(view);
  const gone = summons?.state === 'gone';
  useTab([gone ? 'Link withdrawn' : whoseTurn(standing), standing.title], !gone && standing.state === 'your_turn');
  return null;
}

function Reconnecting({ lost, sending }: { lost: boolean; sending: boolean }) {
  const dropped = useLive('connection') === 'lost';
  return (
    <div class="reconnecting" role="status">
      {(lost || dropped) && (
        <p>
          <b>Reconnecting…</b> {sending ? 'Your order will go as soon as it can.' : 'Nothing is lost.'}
        </p>
      )}
    </div>
  );
}

function Withdrawn({ seat, deleted }: { seat: SeatKey; deleted: boolean }) {
  const heading = deleted ? 'This game has been deleted' : 'This link has been revoked';
  useTab([heading]);
  useEffect(() => forgetSeat(seat), []);
  return (
    <main class="notice paper withdrawn">
      <Seal side={null} broken />
      <h1>{heading}</h1>
      <p role="alert">
        {deleted
          ? 'The host has cleared it from the table.'
          : 'It opens no seat at this table. Ask the host for a new one, or check that all of it was copied.'}
      </p>
      <a class="button" href={startHash}>
        Back to the start page
      </a>
    </main>
  );
}

/** A shared game, from one of its seats. */
export function SeatPage({ seat, step }: { seat: SeatKey; step: number | null }) {
  const [state, session] = useSession(seat.id, step);
  const { view } = state;
  const hidden = useHidden();
  const line = useOpenLine(seat.id, session, hidden);
  const connection = usePartOf(line, 'connection');
  useHoldWhilePressed(session);
  useEffect(() => {
    if (view) rememberSeat(seat);
  }, [view === null]);

  if (line.isClosed) return <Withdrawn seat={seat} deleted={connection === 'deleted'} />;
  return (
    <LineContext.Provider value={line}>
      <GameTable state={state} session={session} step={step} />
      {(view ?? state.lost) && <Reconnecting lost={state.lost} sending={state.busy} />}
      {view && <TurnInTab seat={seat} view={view} hidden={hidden} />}
    </LineContext.Provider>
  );
}
