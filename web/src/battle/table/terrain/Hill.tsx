import { useId } from 'preact/hooks';
import type { Spot } from '../../../api/battle';
import { extentOf } from '../../../ui/map/geometry';
import { roundedPath } from '../paths';

/** From the top down. Each is painted as a wide stroke inside the outline, which suits a hill of any shape. */
const terraces = [
  { inset: 2, colour: '#8fa257' },
  { inset: 1, colour: '#7b964c' },
];
const summit = '#a5b066';
const lit = '#c5cd8c';
const shaded = '#587339';

export function Hill({ outline }: { outline: Spot[] }) {
  const id = useId();
  const d = roundedPath(outline, 220, true);
  const { west, south, east, north } = extentOf(outline);
  const step = Math.min(130, Math.min(east - west, north - south) / 7.5);
  return (
    <g fill="none">
      <clipPath id={id}>
        <path d={d} />
      </clipPath>
      <path d={d} fill="#1c301238" stroke="#1c30121c" stroke-width="26" transform="translate(14 18)" />
      <g clip-path={`url(#${id})`}>
        <path d={d} fill={summit} />
        {terraces.map(({ inset, colour }) => (
          <>
            <path d={d} stroke={lit} stroke-width={2 * inset * step + 12} transform="translate(4 5)" />
            <path d={d} stroke={shaded} stroke-width={2 * inset * step} />
            <path d={d} stroke={colour} stroke-width={2 * inset * step - 20} transform="translate(5 6)" />
          </>
        ))}
        <path d={d} stroke="#a9ba72" stroke-width="14" transform="translate(5 6)" />
      </g>
      <path d={d} stroke={shaded} stroke-width="5" />
    </g>
  );
}
