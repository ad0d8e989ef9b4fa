import type { Chart, Point } from '../../api/types';
import { toScreen } from '../../ui/map/camera';
import { Ship } from '../chart/Symbols';
import { translate } from '../../ui/map/trace';
import { Vignette } from '../chart/Vignette';
import { paperOf, unitsPerMile } from '../chart/scale';

/** A fleet standing out for Ireland, in miles west and north of the westernmost French port. */
const fleet: Point[] = [
  [48, 38],
  [104, 48],
  [150, 76],
  [196, 112],
];

export function HeroChart({ chart }: { chart: Chart }) {
  const [east = 0, north = 0] = chart.french_ports.map(({ at }) => at).sort(([one], [other]) => one - other)[0] ?? [];
  return (
    <div class="hero-chart" style={{ aspectRatio: aspectOf(chart) }}>
      <Vignette chart={chart} extent={paperOf(chart.bounds)}>
        {({ camera }) =>
          fleet.map(([west, up]) => {
            const at = toScreen(camera, [east - west * unitsPerMile, north + up * unitsPerMile]);
            const size = camera.k * unitsPerMile * 1.15;
            return (
              <g transform={`${translate(at)} scale(${-size} ${size})`}>
                <Ship />
              </g>
            );
          })
        }
      </Vignette>
    </div>
  );
}

function aspectOf({ bounds }: Chart): string {
  const { west, south, east, north } = paperOf(bounds);
  return `${east - west} / ${north - south}`;
}
