import './CardFace.css';
import type { FireCard } from '../../api/battle';
import { Flag } from '../../game/Flag';
import { cardName } from '../words';

export function CardFace({ card }: { card: FireCard }) {
  const { side, brigades } = card;
  return (
    <span class={`fire-card ${side ?? 'end'}`} role="img" aria-label={cardName(card)}>
      {side ? (
        <>
          <svg viewBox="0 0 60 40">
            <Flag side={side} />
          </svg>
          <b>{brigades ?? 'All'}</b>
          <small>{brigades === 1 ? 'brigade' : 'brigades'}</small>
        </>
      ) : (
        <>
          <b>End</b>
          <small>of fire</small>
        </>
      )}
    </span>
  );
}
