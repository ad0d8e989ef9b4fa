import './PlaceCards.css';
import type { Company, SeatInGame } from '../../api/company';
import { Icon } from '../../ui/Icon';
import { Cameo } from './Cameo';
import { bearingInWords, bearingOf, callSign, isAwaited, isTaken, ownSeat } from './names';

const badges: Record<string, string> = { awaited: 'wait', done: 'ready' };

/** A cameo with its badge: an hourglass while awaited, a tick when done. It fades while its sitter is away. */
export function Sitter({ company, seat }: { company: Company; seat: SeatInGame }) {
  const bearing = bearingOf(company, seat);
  const badge = isAwaited(company, seat) ? badges.awaited : badges[bearing];
  const away = seat.held && !seat.computer && !company.here.includes(seat.id);
  return (
    <span class={`sitter ${badge ?? ''} ${away ? 'away' : ''}`}>
      <Cameo seat={seat} />
      {badge && <Icon name={badge} />}
    </span>
  );
}

function PlaceCard({ company, seat }: { company: Company; seat: SeatInGame }) {
  const own = seat.id === company.you;
  const bearing = bearingInWords(company, seat);
  const remarks = [bearing !== 'here' && bearing, seat.name && seat.title].filter(Boolean).join(' · ');
  return (
    <span class={`place-card ${own ? 'own' : ''}`} data-seat={seat.id} title={`${callSign(seat)}: ${bearing}`}>
      <Sitter company={company} seat={seat} />
      <span>
        <b>
          {own && <i>You: </i>}
          <bdi>{callSign(seat)}</bdi>
        </b>
        <small>{remarks || bearing}</small>
      </span>
    </span>
  );
}

/** Any more, and their names are left to the roll. */
const mostNamed = 6;

/** Who is at the table: this seat, those who are awaited, and then the rest. It opens the roll of the company. */
export function PlaceCards({ company, onOpen }: { company: Company; onOpen: () => void }) {
  const own = ownSeat(company);
  const others = company.seats.filter((seat) => seat !== own && (isTaken(seat) || seat.role === 'commander'));
  const rank = ({ id, side }: SeatInGame) =>
    others.length > mostNamed && company.awaited.includes(id) ? -1 : Number(side !== (company.side ?? 'french'));
  return (
    <button
      class={`place-cards ${others.length > mostNamed ? 'thronged' : ''}`}
      aria-haspopup="dialog"
      onClick={onOpen}
    >
      <span class="unseen">The company.</span>
      {own ? (
        <PlaceCard company={company} seat={own} />
      ) : (
        <span class="place-card own">
          <Icon name="peek" />
          <span>
            <b>Spectator</b>
            <small>you are watching</small>
          </span>
        </span>
      )}
      {others
        .sort((one, other) => rank(one) - rank(other))
        .map((seat) => (
          <PlaceCard key={seat.id} company={company} seat={seat} />
        ))}
    </button>
  );
}
