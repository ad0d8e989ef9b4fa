import './Coast.css';
import type { Band, Proposal } from '../../api/adviser';
import type { Point } from '../../api/types';
import { type Camera, toScreen } from '../../ui/map/camera';
import { type Lens, traceLines, translate } from '../../ui/map/trace';
import { percentRange } from '../figures';
import { letterOf } from './Proposals';

const shades = 5;

/** However few bands there are, the best has the darkest and broadest line. */
const shadeOf = (index: number, bands: Band[]) => `band band-${shades - bands.length + index + 1}`;

export function CoastBands({ bands, lens }: { bands: Band[]; lens: Lens }) {
  return (
    <>
      {bands.map((band, index) => (
        <g key={index} class={shadeOf(index, bands)}>
          {band.lines.map((line) => (
            <path d={traceLines([line], lens, 4)} />
          ))}
        </g>
      ))}
    </>
  );
}

export function CoastKey({ bands }: { bands: Band[] }) {
  const entries = bands.map((band, index) => ({ band, shade: shadeOf(index, bands) }));
  return (
    <div class="chart-key regions chances paper">
      <p class="caption">Chance of victory</p>
      <ul>
        {entries
          .filter(({ band }) => band.lines.length > 0)
          .reverse()
          .map(({ band, shade }) => (
            <li key={shade}>
              <svg viewBox="-14 -10 28 20" aria-hidden="true">
                <path class={shade} d="M-13 0h26" />
              </svg>
              {percentRange(band.least, band.most)}
            </li>
          ))}
      </ul>
    </div>
  );
}

const pinRise = 19;

/** A pin's head stands above its place, so that the place itself can still be seen and clicked. */
export function pinAt(camera: Camera, place: Point): Point {
  const [x, y] = toScreen(camera, place);
  return [x, y - pinRise];
}

export function Pins({ proposals, camera }: { proposals: Proposal[]; camera: Camera }) {
  return (
    <>
      {proposals.map(({ at, best }, index) => (
        <g key={index} class={best ? 'beacon best' : 'beacon'} transform={translate(toScreen(camera, at))}>
          <path d="M0 0L-7.8-12.8a10 10 0 1115.6 0z" />
          <text y={5 - pinRise}>{letterOf(index)}</text>
        </g>
      ))}
    </>
  );
}
