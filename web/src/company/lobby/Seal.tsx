import './Seal.css';
import type { Side } from '../../api/types';

const wax = 'M0-22c5-2 8 2 12 4s9 4 9 10-1 6 1 11-4 8-6 12-8 4-13 7-9-2-13-3-8-6-10-10 0-7-2-12 4-8 5-12 12-5 17-7z';
const monograms = { french: 'RF', british: 'GR' };

/** The Republic's, the King's, or with no side the game's own. */
export function Seal({ side, broken = false }: { side: Side | null; broken?: boolean }) {
  return (
    <svg class={`seal seal-${side ?? 'neutral'}`} viewBox="-24 -24 48 48" aria-hidden="true">
      <path d={wax} />
      <circle r="15" />
      <circle r="12.8" class="beading" />
      <text y="4.6">{side ? monograms[side] : 'L'}</text>
      {broken && <path class="crack" d="M5-24 0-12l5 6-7 8 4 7-6 15" />}
    </svg>
  );
}
