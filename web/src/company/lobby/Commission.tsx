import './Commission.css';
import type { Link, Lobby, SeatCard } from '../../api/company';
import { Refusal } from '../../api/errors';
import { together } from '../../api/together';
import { Flag } from '../../game/Flag';
import { seatHash } from '../../route';
import { Problem } from '../../ui/Problem';
import { useFetched } from '../../ui/useFetched';
import { Address, Stamp } from './Handing';
import { keysGivenOut, mySeats } from './keyring';
import { Powers } from './Powers';
import { Seal } from './Seal';
import { letterheads, spectators, termsOf, whoHasCome } from './wording';

const pass = { calling: 'Let the bearer pass, among the', duty: 'One link for any number. They are shown no secrets.' };

/** Null if this browser does not know the seat's key, or knows only one that has since been replaced. */
async function fetchLink(id: string, key: string | undefined): Promise<{ link: Link | null }> {
  try {
    return { link: key ? await together.link({ id, key }) : null };
  } catch (failure) {
    if (failure instanceof Refusal && failure.wantsKey) return { link: null };
    throw failure;
  }
}

interface Props {
  lobby: Lobby;
  /** Null for the spectators' pass. */
  card: SeatCard | null;
  onChanged: () => void;
}

/** A seat's link, as a letter of service. */
export function Commission({ lobby, card, onChanged }: Props) {
  const { id, game } = lobby;
  const [seat, title] = card ? [card.id, card.title] : [spectators, 'Spectators'];
  const linked = lobby.linked.includes(seat);
  const key = linked ? keysGivenOut(id).get(seat) : undefined;
  const fetched = useFetched(() => fetchLink(id, key), `${key ?? ''} ${lobby.reach.url}`);
  const link = fetched.value?.link?.key === key ? fetched.value?.link : null;
  const handing = link && { link, seat: title, game: lobby.title };
  const { calling, duty } = card ? termsOf(card, game) : pass;
  const mine = mySeats().some((known) => known.key === key);
  const sitting = mine ? 'Back to my seat' : 'Take this seat';
  const chief = card?.role === 'commander';
  const filled = Boolean(card?.held) || Boolean(card?.computer);

  return (
    <article
      class={`commission paper ${chief ? 'chief' : ''}`}
      data-side={card?.side}
      data-seat={seat}
      aria-label={title}
    >
      {chief && (
        <header>
          <svg viewBox="0 0 60 40" aria-hidden="true">
            <Flag side={card.side} />
          </svg>
          <p>{letterheads[card.side].state}</p>
          <p class="caption">{letterheads[card.side].motto}</p>
        </header>
      )}
      <div class="terms-of-service">
        <p class="calling">{calling}</p>
        <h3>{title}</h3>
        <p class="duty">{duty}</p>
        {card && (
          <p class="arrival" data-filled={filled} role="status">
            {filled && <Seal side={card.side} />}
            <span>{whoHasCome(card, linked, mine)}</span>
          </p>
        )}
      </div>
      {handing ? (
        <Stamp {...handing} />
      ) : (
        <div class="stamp void">{!linked && <Seal side={card?.side ?? null} broken />}</div>
      )}
      <footer>
        {handing && <Address {...handing} />}
        {linked && fetched.value?.link === null && (
          <p class="aside">
            This link was issued in another browser, and the server keeps no copy. Reissue it to show it here.
          </p>
        )}
        <Problem words={fetched.problem} />
        <div class="buttons">
          {link && (mine || !card?.held) && (
            <a class={chief ? `button primary ${card.side}` : 'button'} href={seatHash({ id, key: link.key })}>
              {card ? sitting : 'Watch'}
            </a>
          )}
          <Powers lobby={lobby} seat={seat} title={title} card={card} onChanged={onChanged} />
        </div>
      </footer>
    </article>
  );
}
