import './Skyline.css';
import type { Side } from '../../api/types';
import { Flag } from '../../game/Flag';
import { Ship } from '../chart/Symbols';

const houses = Array.from({ length: 32 }, (_, index) => ({ x: index * 19 - 2, height: 15 + ((index * 7) % 13) }));
const steeples = [
  [128, 62],
  [176, 74],
  [212, 54],
  [392, 78],
  [428, 56],
];
const rays = Array.from({ length: 27 }, (_, index) => (index - 13) * 6.6);
const bursts = [
  [110, 42, 24],
  [196, 26, 15],
  [440, 34, 22],
  [548, 46, 17],
];

/** London from the river, under the victor's flag. */
export function Skyline({ winner }: { winner: Side }) {
  return (
    <svg class={`skyline ${winner}`} viewBox="0 0 600 190" aria-hidden="true">
      <g class="skyline-rays">
        {rays.map((angle) => (
          <path d="M300 150l-7-330h14z" transform={`rotate(${angle} 300 150)`} />
        ))}
      </g>
      {winner === 'british' &&
        bursts.map(([cx, cy, radius = 0]) =>
          [1, 0.55].map((share) => (
            <circle
              class="skyline-burst"
              cx={cx}
              cy={cy}
              r={radius * share}
              pathLength={14}
              stroke-width={radius * 0.35}
            />
          )),
        )}
      <g class="skyline-far">
        {steeples.map(([x = 0, height = 0]) => (
          <path d={`M${x - 6} 150v${-height * 0.55}h2v-7l4 ${-height * 0.45}l4 ${height * 0.45}v7h2V150z`} />
        ))}
        <path d="M28 150V88l2-9 2 9h8l2-9 2 9v22h8V88l2-9 2 9h8l2-9 2 9v28h34v34z" />
        <path d="M463 150V84h-2v-4h3l2-10 2 10h3v4h-2v66zM505 150V98l4-8 4 8v8h40v-8l4-8 4 8v52z" />
        <path d="M246 150v-46h3V90l5-14 5 14v14h14V88h3c0-16 10-25 20-27v-9l4-7 4 7v9c10 2 20 11 20 27h3v16h14V90l5-14 5 14v14h3v46z" />
        <path d="M273 88h54M273 104h54M280 91v11m8-11v11m8-11v11m8-11v11m8-11v11m8-11v11M290 87q0-17 7-25M310 87q0-17-7-25M274 119l26-11 26 11z" />
      </g>
      <g class="skyline-near">
        {houses.map(({ x, height }) => (
          <path d={`M${x} 152v${-height}l9.5-7 9.5 7V152zM${x + 5} ${157 - height}v4m9-4v4`} />
        ))}
        <path d="M300 46V6" />
      </g>
      <g transform="translate(301 7) scale(0.72)">
        <g class="skyline-flag">
          <Flag side={winner} />
        </g>
      </g>
      <path class="skyline-river" d="M0 152h600v38H0z" />
      <path class="skyline-ripples" d="M0 158h600M14 165h586M4 173h596M24 182h576" />
      {winner === 'french' &&
        [90, 190, 420, 520].map((x, index) => (
          <g transform={`translate(${x} ${176 + (index % 2) * 5}) scale(1.25)`}>
            <Ship />
          </g>
        ))}
    </svg>
  );
}
