import type { Side } from '../../api/types';
import { Flag } from '../../game/Flag';

const coats = { french: '#24488f', british: '#c0302a' };
const rays = Array.from({ length: 27 }, (_, index) => (index - 13) * 6.6);
const files = Array.from({ length: 17 }, (_, index) => index * 13);
const houses = [398, 420, 474, 498, 524];
const smoke = [
  [352, 84, 13],
  [370, 70, 17],
  [342, 58, 20],
  [556, 74, 14],
  [574, 56, 19],
];

function Soldier({ x, y, coat }: { x: number; y: number; coat: string }) {
  return (
    <g transform={`translate(${x} ${y})`} stroke-width="0.6">
      <path d="M-3-12l-1 12h3l1-8 2 8h3L3-12z" fill="#fffaec" />
      <path d="M-4-24h8l.5 13h-9z" fill={coat} />
      <path d="M-3.5-23.5l7 11m0-11l-7 11" stroke="#fffaec" stroke-width="1" />
      <circle cy="-26.5" r="2.6" fill="#e9c6a0" />
      <path d="M-3-28l-.5-6h7l-.5 5 2 1zM0-34v-3" fill="#2a2017" />
      <path d="M4-12L6-44" stroke-width="1.1" />
    </g>
  );
}

/** The victor's line drawn up before a town, as a newspaper's engraver might have it. */
export function Battlefield({ winner }: { winner: Side }) {
  return (
    <svg class="battlefield" viewBox="0 0 600 150" aria-hidden="true">
      {rays.map((angle) => (
        <path d="M300 120l-7-330h14z" transform={`rotate(${angle} 300 120)`} fill="#e8c86f70" stroke="none" />
      ))}
      <path d="M-2 92q70-34 150-10t170 8 284-12v74H-2z" fill="#dfd9ae" />
      {smoke.map(([cx, cy, r]) => (
        <circle cx={cx} cy={cy} r={r} fill="#fffaecd0" stroke-opacity="0.3" />
      ))}
      <g fill="#c9a97a">
        <path d="M446 108V62l9-34 9 34v46zM446 62h18M453 70v8h4v-8z" fill="#e9dbb8" />
        {houses.map((x, index) => (
          <path d={`M${x} 110v${-18 - (index % 2) * 7}l12-10 12 10V110zM${x + 7} 97v5m10-5v5`} />
        ))}
      </g>
      <path d="M-2 116q150-14 300-6t304-4v46H-2z" fill="#b9c08d" />
      {[0, 1].map((rank) =>
        files.map((x) => <Soldier x={36 + x - rank * 6} y={131 + rank * 10} coat={coats[winner]} />),
      )}
      <path d="M272 140V36" stroke-width="1.6" />
      <g transform="translate(273 38) scale(0.95) skewY(-4)">
        <Flag side={winner} />
      </g>
      <Soldier x={267} y={143} coat={coats[winner]} />
      <g transform="translate(420 130)" fill="none">
        <path d="M0 0l-34 13" stroke-width="4" stroke="#6b4a26" />
        <path d="M-12-9l44-9v4L-11-2z" fill="#8a6f36" />
        <circle r="13" stroke-width="2.4" />
        <path d="M-13 0h26M0-13v26M-9-9L9 9M9-9L-9 9" />
      </g>
    </svg>
  );
}
