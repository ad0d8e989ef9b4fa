import './PlaceField.css';
import type { Counsel } from '../../adviser/advice/useCounsel';
import { finePercent } from '../../adviser/figures';
import { ToneMark } from '../../game/ToneMark';
import { Problem } from '../../ui/Problem';
import type { Orders } from './useOrders';

interface Props {
  orders: Orders;
  counsel: Counsel | null;
}

export function PlaceInput({ orders, label, placeholder }: { orders: Orders; label: string; placeholder: string }) {
  return (
    <input
      class="place-input"
      aria-label={label}
      aria-invalid={orders.placeProblem !== null}
      placeholder={placeholder}
      autocomplete="off"
      spellcheck={false}
      maxLength={100}
      value={orders.place.text ?? orders.located?.name ?? ''}
      onInput={(event) => orders.setPlace({ text: event.currentTarget.value })}
    />
  );
}

export function PlaceNotes({ orders: { located, place, placeProblem }, counsel }: Props) {
  const chance = counsel?.located ?? null;
  return (
    <div class="place-notes" aria-live="polite">
      <Problem words={placeProblem} />
      {located && (
        <ul>
          {place.text !== undefined && place.text !== located.name && <li class="aside">Read as: {located.name}</li>}
          {chance !== null && (
            <li class="place-chance">
              Chance of victory from here: <b>{finePercent(chance)}</b>
            </li>
          )}
          {located.notes.map(({ text, tone }) => (
            <li key={text} class={tone}>
              <ToneMark tone={tone} />
              {text}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

/** A march, a British unit or a voyage in captured shipping, by typed words. */
export function PlaceForm({ orders, counsel }: Props) {
  const words = {
    landing: { label: 'Landing point', verb: 'Sail' },
    march: { label: 'March to', verb: 'March' },
    deploy: { label: 'Post a unit at', verb: 'Post' },
  }[orders.pick?.kind ?? 'march'];
  return (
    <form
      class="place-form"
      onSubmit={(event) => {
        event.preventDefault();
        orders.confirmPlace();
      }}
    >
      <PlaceInput orders={orders} label={words.label} placeholder="Pick on the chart, or type a place" />
      <button class="button">{words.verb}</button>
      <PlaceNotes orders={orders} counsel={counsel} />
      {orders.pick?.kind === 'deploy' && <p class="aside place-notes">{orders.pick.prompt}</p>}
    </form>
  );
}
