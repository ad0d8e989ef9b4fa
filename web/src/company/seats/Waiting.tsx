import './Waiting.css';
import type { Company } from '../../api/company';
import type { Action } from '../../api/types';
import { bearingInWords, callSign, isAwaited, ownSeat } from './names';
import { Sitter } from './PlaceCards';

/** Those that the game waits for, for a seat with nothing to do. */
export function Waiting({ company, children }: { company: Company; children: string }) {
  const awaited = company.seats.filter((seat) => isAwaited(company, seat));
  return (
    <div class="waited-for">
      {awaited.map((seat) => (
        <p key={seat.id}>
          <Sitter company={company} seat={seat} />
          <b>{callSign(seat)}</b>
          <small>{company.here.includes(seat.id) ? 'at the table' : bearingInWords(company, seat)}</small>
        </p>
      ))}
      <p class="aside">{children}</p>
    </div>
  );
}

/** Shown for as long as the computer has this seat. */
export function Deputised({ company, send }: { company: Company; send: (action: Action) => void }) {
  return ownSeat(company)?.computer ? (
    <p class="deputised">
      The computer is playing your seat.
      <button class="button" onClick={() => send({ do: 'take_back' })}>
        Take it back
      </button>
    </p>
  ) : null;
}
