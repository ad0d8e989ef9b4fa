import './PlaceField.css';
import { ToneMark } from '../../game/ToneMark';
import { Problem } from '../../ui/Problem';
import type { Orders } from './useOrders';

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

export function PlaceNotes({ orders: { located, place, placeProblem } }: { orders: Orders }) {
  return (
    <div class="place-notes" aria-live="polite">
      <Problem words={placeProblem} />
      {located && (
        <ul>
          {place.text !== undefined && place.text !== located.name && <li class="aside">Read as: {located.name}</li>}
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
export function PlaceForm({ orders }: { orders: Orders }) {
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
      <PlaceNotes orders={orders} />
      {orders.pick?.kind === 'deploy' && <p class="aside place-notes">{orders.pick.prompt}</p>}
    </form>
  );
}
