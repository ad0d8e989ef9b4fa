import type { Chart, Point } from '../../api/types';
import { type Camera, toScreen } from '../../ui/map/camera';
import { crossing } from '../../ui/map/geometry';
import { translate } from '../../ui/map/trace';
import { unitsPerMile } from './scale';

/** The ruled border and the degrees in the margin, drawn in miles from the top left corner. */
export function Border({ chart: { bounds, graticule }, camera }: { chart: Chart; camera: Camera }) {
  const inMiles = ([x, y]: Point): Point => [(x - bounds.west) / unitsPerMile, (bounds.north - y) / unitsPerMile];
  const [width, height] = inMiles([bounds.east, bounds.south]);
  const ruled = (outset: number) => ({
    x: -outset,
    y: -outset,
    width: width + 2 * outset,
    height: height + 2 * outset,
  });
  const edges = [
    { axis: 1, value: bounds.north, shift: [0, -7.5], turn: 0 },
    { axis: 1, value: bounds.south, shift: [0, 13], turn: 0 },
    { axis: 0, value: bounds.west, shift: [-7.5, 0], turn: -90 },
    { axis: 0, value: bounds.east, shift: [7.5, 0], turn: 90 },
  ] as const;

  const degrees = graticule.flatMap(({ label, line }) =>
    edges.flatMap(({ axis, value, shift, turn }) => {
      const isParallel = /[NS]$/.test(label);
      const at = isParallel === (axis === 0) ? crossing(line, axis, value) : null;
      if (!at) return [];
      const [x, y] = inMiles(at);
      if (x < -1 || y < -1 || x > width + 1 || y > height + 1) return [];
      return [
        <text font-size="9.5" transform={`${translate([x + shift[0], y + shift[1]])} rotate(${turn})`}>
          {label}
        </text>,
      ];
    }),
  );

  const corner = toScreen(camera, [bounds.west, bounds.north]);
  return (
    <g class="engraving" transform={`${translate(corner)} scale(${camera.k * unitsPerMile})`}>
      <rect {...ruled(0)} />
      <rect {...ruled(1.7)} stroke-width="2" stroke-dasharray="12.5" />
      <rect {...ruled(3.4)} />
      <rect {...ruled(17)} />
      <rect {...ruled(19.5)} stroke-width="2" />
      {degrees}
    </g>
  );
}
