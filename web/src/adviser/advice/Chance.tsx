import './Advice.css';
import type { Figure } from '../../api/adviser';
import { finePercent } from '../figures';

const starPath = 'M0-9l2.6 5.6 6.1.7-4.5 4.2 1.2 6L0 4.5l-5.4 3 1.2-6-4.5-4.2 6.1-.7z';

export function Star() {
  return (
    <svg class="star" viewBox="-10 -10.5 20 20" role="img" aria-label="best">
      <path d={starPath} />
    </svg>
  );
}

/** The adviser's figure, pinned to a choice. */
export function Chance({ figure }: { figure: Figure | undefined }) {
  if (!figure) return null;
  return (
    <span class={figure.best ? 'chance best' : 'chance'} title="The chance of victory, with best play from then on">
      {figure.best && <Star />}
      {finePercent(figure.chance)}
      <span class="unseen"> chance of victory</span>
    </span>
  );
}
