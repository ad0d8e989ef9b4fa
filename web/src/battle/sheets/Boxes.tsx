import './Boxes.css';
import { useRef } from 'preact/hooks';
import type { Piece } from '../../api/battle';
import { moraleTerms } from '../words';

/** No two crosses are penned quite alike. */
const crosses = ['M1 2q5 4 8 10M9 1Q4 7 1 12', 'M0 2q6 5 10 9M9 2Q5 6 2 13', 'M2 1q3 6 7 12M10 3Q4 7 0 11'];

/** A piece's row of levels. A box that is crossed off while the row is in view is seen to be inked. */
export function Boxes({ piece, wetFrom = piece.hits }: { piece: Piece; wetFrom?: number }) {
  const { id, levels, criticals, hits, level, lost } = piece;
  const dry = useRef(wetFrom);
  const ahead = criticals.filter((box) => box >= hits).length;
  return (
    <span
      class="boxes"
      role="img"
      aria-label={`Level ${level}: ${hits} of ${levels.length} boxes crossed off, ${ahead} critical to come`}
    >
      {levels.map((value, box) => (
        <span
          key={box}
          class={`box ${criticals.includes(box) ? 'critical' : ''} ${box < hits ? 'crossed' : ''} ${box === hits && !lost ? 'current' : ''}`}
        >
          {value}
          {box < hits && (
            <svg class={box < dry.current ? '' : 'wet'} viewBox="0 0 10 14" preserveAspectRatio="none">
              <path d={crosses[(id + box * box) % crosses.length]} pathLength={1} />
            </svg>
          )}
        </span>
      ))}
    </span>
  );
}

export function Rounds({ rounds: { left, issued } }: { rounds: NonNullable<Piece['rounds']> }) {
  return (
    <span class="rounds">
      <span aria-hidden="true">
        {Array.from({ length: issued }, (_, round) => (
          <i key={round} class={round < left ? '' : 'fired'} />
        ))}
      </span>
      {left} left<span class="unseen"> of {issued} rounds</span>
    </span>
  );
}

export function Morale({ piece: { morale, lost, stance } }: { piece: Piece }) {
  if (!morale) return <span class="morale-sum absent">{lost ? 'Lost' : !stance && 'Off the table'}</span>;
  return (
    <span class="morale-sum" title="Morale: its level, plus its brigadier’s, less the inches between them">
      {moraleTerms(morale)} = <b>{morale.total}%</b>
    </span>
  );
}
