import './Cameo.css';
import type { SeatCard } from '../../api/company';

const bust =
  'M15 15c-1 4 0 8 2 10l-1 4c-4 1.5-6.5 3-7.5 5.5Q20 42 31 34.5C29.5 32.5 27 31 24 30v-3c2 0 3.5-.3 3.5-1.8l-.2-1.4.6-.8-.4-1 1.8-.8-2-3.7.1-2.5z';
const hats = {
  bicorne: 'M6 17.5C10 15 12 7.5 20 7.5S30 14 34.5 16.5C28 17.5 14 16 6 17.5z',
  wig: 'M13.5 21c-2-6 1-11 7-11 4 0 7 2 7 5.5-4-1-7 1-8 6-2 2-5 1.5-6-.5z',
};
const frames = { french: 'M20 1a19 19 0 100 38 19 19 0 000-38z', british: 'M10 1h20l9 9v20l-9 9H10l-9-9V10z' };

/** A likeness in silhouette. French frames are round and British ones have corners. The computer is clockwork. */
export function Cameo({ seat }: { seat: Pick<SeatCard, 'side' | 'role' | 'held' | 'computer'> }) {
  const { side, role, held, computer } = seat;
  return (
    <svg class={`cameo ${side} ${held || computer ? '' : 'vacant'}`} viewBox="0 0 40 40" aria-hidden="true">
      <path class="frame" d={frames[side]} />
      {computer ? (
        <g class="clockwork">
          <circle cx="20" cy="20" r="11" stroke-dasharray="3.84 3.84" stroke-width="4.5" />
          <circle cx="20" cy="20" r="8" stroke-width="3.5" />
          <path d="M20 13v14M13 20h14" stroke-width="2" />
        </g>
      ) : (
        <g class="likeness" transform={side === 'british' ? 'matrix(-1 0 0 1 40 0)' : undefined}>
          <path d={bust} />
          <path d={role === 'staff' ? hats.wig : hats.bicorne} />
          <path d="M15.5 20c-3 1-5 4-5 8l2 .3c0-3 1.5-5 4-6z" />
          {role === 'commander' && <path class="plume" d="M21 11c-3-3-2-7 2-8.5 1.5 3.5.5 6-2 8.5z" />}
          {role !== 'staff' && <circle class="plume" cx="21" cy="12" r="2.1" />}
        </g>
      )}
    </svg>
  );
}
