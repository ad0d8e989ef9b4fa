import './HostOnly.css';
import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Refusal } from '../../api/errors';
import { keepHostKey } from '../../api/keys';
import { together } from '../../api/together';
import { parseRoute, startHash } from '../../route';
import { Problem } from '../../ui/Problem';
import { useErrand } from '../../ui/useErrand';
import { useFetched } from '../../ui/useFetched';
import { usePolled } from '../live/usePolled';
import { MySeats } from './MySeats';

/** Takes the host's link, or the key alone. A wrong one leaves the key that is held as it was. */
async function admit(given: string): Promise<true> {
  const key = parseRoute(given.slice(given.indexOf('#'))).hostKey ?? given;
  if (!/^[\w-]+$/.test(key) || !(await together.accessWith(key)).host)
    throw new Refusal('That is not the host’s key. It may have been cut short, or replaced by a newer one.', 401);
  keepHostKey(key);
  return true;
}

/** The start page of anyone who is not the host. */
function GuestPage({ refusal, onAdmitted }: { refusal: string | null; onAdmitted: () => void }) {
  const [given, setGiven] = useState('');
  const { run, problem } = useErrand();
  const submit = (event: Event) => {
    event.preventDefault();
    run(() => admit(given.trim()).then(onAdmitted));
  };
  return (
    <main class="start">
      <MySeats />
      <div class="title-page paper guest">
        <p class="caption">A wargame of invasion · 1796 to 1798</p>
        <h1>Leeward</h1>
        <p class="pitch">Seats at this table are by invitation.</p>
        <p>
          Open the link that your host sent you, or scan its code. This browser then remembers your seat, and this page
          shows when it is your turn.
        </p>
        <form onSubmit={submit}>
          <h2>Are you the host?</h2>
          <p>
            To begin games you need the host&rsquo;s key. Open the link that <code>leeward serve</code> printed, or
            paste it here. If it is lost, <code>leeward host-key</code> makes a new one.
          </p>
          <div class="buttons">
            <input
              type="password"
              required
              aria-label="The host’s link or key"
              placeholder="The host’s link or key"
              value={given}
              onInput={(event) => setGiven(event.currentTarget.value)}
            />
            <button class="button">Unlock</button>
          </div>
          <Problem words={problem ?? refusal} />
        </form>
      </div>
    </main>
  );
}

/** The page does not wait for the answer: the server guards itself, and most servers have no key. */
export function HostOnly({ page, children }: { page: string; children: ComponentChildren }) {
  const access = usePolled(together.access, null, page);
  return access.value?.host === false ? <GuestPage refusal={null} onAdmitted={access.refetch} /> : <>{children}</>;
}

/** Keeps the key of the link that the server printed, and takes it out of the address bar. */
export function HostLink({ hostKey }: { hostKey: string }) {
  const { value: admitted, problem } = useFetched(() => admit(hostKey));
  const goIn = () => location.replace(startHash);
  useEffect(() => {
    if (admitted) goIn();
  }, [admitted]);
  return problem === null ? null : <GuestPage refusal={problem} onAdmitted={goIn} />;
}
