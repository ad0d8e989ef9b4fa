import { useState } from 'preact/hooks';
import type { Lobby, SeatCard, SeatId } from '../../api/company';
import { together } from '../../api/together';
import { Dialog } from '../../ui/Dialog';
import { Problem } from '../../ui/Problem';
import { useErrand } from '../../ui/useErrand';
import { rememberLinks } from './keyring';

interface Props {
  lobby: Lobby;
  seat: SeatId;
  title: string;
  /** Null for the spectators. */
  card: SeatCard | null;
  onChanged: () => void;
}

/** What the host alone may do with a seat. */
export function Powers({ lobby: { id, linked, opponents }, seat, title, card, onChanged }: Props) {
  const [asking, setAsking] = useState<'revoke' | 'computer' | null>(null);
  const { run, problem } = useErrand();
  const deed = (errand: () => Promise<unknown>) => () => {
    setAsking(null);
    run(() => errand().then(onChanged));
  };
  const issue = deed(async () => rememberLinks(id, [await together.issue(id, seat)]));
  const handTo = (opponent: string | null) => deed(() => together.handOver(id, seat, opponent));
  return (
    <>
      <div class="buttons powers">
        {linked.includes(seat) ? (
          <button class="link" onClick={() => setAsking('revoke')}>
            Revoke or reissue
          </button>
        ) : (
          <button class="button" onClick={issue}>
            Issue a new link
          </button>
        )}
        {card && card.role !== 'staff' && (
          <button class="link" onClick={card.computer ? handTo(null) : () => setAsking('computer')}>
            {card.computer ? 'Take back from the computer' : 'Hand to the computer'}
          </button>
        )}
      </div>
      <Problem words={problem} />
      {asking === 'revoke' && (
        <Dialog label="Revoke this link?" onClose={() => setAsking(null)}>
          <h2>Revoke the link for {title}?</h2>
          <p>It stops working at once, and whoever is using it leaves the table. The game itself stays as it is.</p>
          <div class="buttons">
            <button class="button primary british" onClick={issue}>
              Revoke and reissue
            </button>
            <button class="button" onClick={deed(() => together.revoke(id, seat))}>
              Only revoke
            </button>
          </div>
        </Dialog>
      )}
      {asking === 'computer' && (
        <Dialog label="Hand this seat to the computer?" onClose={() => setAsking(null)}>
          <h2>Who is to play {title}?</h2>
          <p>The computer plays as soon as it is this seat&rsquo;s turn. You can take the seat back at any time.</p>
          <div class="buttons">
            {opponents.map((name) => (
              <button key={name} class="button" onClick={handTo(name)}>
                Computer ({name})
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
