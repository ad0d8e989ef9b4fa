import type { Point } from '../../api/types';
import { type Camera, toScreen } from '../../ui/map/camera';
import { type Box, boxAround, type Extent } from '../../ui/map/geometry';
import { type Lens, traceLines, translate } from '../../ui/map/trace';
import { unitsPerMile } from './scale';

/** Each stands in open sea, at a share of the way across and down the sheet. Sizes are in miles. */
const places = {
  cartouche: { across: 0.2, down: 0.125, width: 250, height: 176 },
  rose: { across: 0.79, down: 0.29, width: 112, height: 140 },
  scale: { across: 0.14, down: 0.945, width: 170, height: 44 },
};
type Place = (typeof places)['rose'];

const locate = ({ west, south, east, north }: Extent, { across, down }: Place): Point => [
  west + (east - west) * across,
  north - (north - south) * down,
];

export function ornamentBoxes(bounds: Extent, camera: Camera): Box[] {
  const scale = camera.k * unitsPerMile;
  return Object.values(places).map((place) =>
    boxAround(toScreen(camera, locate(bounds, place)), place.width * scale, place.height * scale),
  );
}

const bearings = (count: number, first = 0) => Array.from({ length: count }, (_, n) => first + (360 * n) / count);

export function RhumbLines({ bounds, lens }: { bounds: Extent; lens: Lens }) {
  const [x, y] = locate(bounds, places.rose);
  const reach = bounds.north - bounds.south;
  const ray = (degrees: number): Point[] => [
    [x, y],
    [x + reach * Math.sin((degrees * Math.PI) / 180), y + reach * Math.cos((degrees * Math.PI) / 180)],
  ];
  return (
    <g class="rhumbs">
      <path d={traceLines(bearings(16).map(ray), lens)} />
      <path class="winds" d={traceLines(bearings(16, 11.25).map(ray), lens)} />
    </g>
  );
}

function CompassRose() {
  const points = (angles: number[], length: number, breadth: number, shade: string) =>
    angles.map((angle) => (
      <g transform={`rotate(${angle})`} stroke-width="0.4">
        <path class={shade} d={`M0 0V${-length}L${breadth} ${-breadth * 1.2}z`} />
        <path class="blank" d={`M0 0V${-length}L${-breadth} ${-breadth * 1.2}z`} />
      </g>
    ));
  return (
    <>
      <circle class="blank" r="44" fill-opacity="0.6" />
      <circle r="42" stroke-width="3" pathLength={128} stroke-dasharray="0.3 0.7" />
      <circle r="40" stroke-width="0.4" />
      <circle r="24" stroke-width="0.4" />
      {points(bearings(8, 22.5), 33, 3.5, 'gilt')}
      {points(bearings(4, 45), 40, 5.5, 'rubric')}
      {points(bearings(4), 53, 6.5, 'inked')}
      <circle class="gilt" r="2.6" />
      <path
        class="rubric"
        stroke="none"
        d="M0-72c4 5 3 9 1 13 2-6 9-6 8-1-1 2-3 1-3 0-2 0-3 2-3 4h1v2h-8v-2h1c0-2-1-4-3-4 0 1-2 2-3 0-1-5 6-5 8 1-2-4-3-8 1-13"
      />
    </>
  );
}

function Cartouche() {
  const mirrors = ['', 'scale(-1 1)', 'scale(1 -1)', 'scale(-1 -1)'];
  const plate = 'M-100-74H100a16 16 0 0016 16V58a16 16 0 00-16 16H-100a16 16 0 00-16-16V-58a16 16 0 0016-16z';
  return (
    <>
      <path class="inked" d={plate} transform="translate(2.5 2.5)" opacity="0.25" />
      <path class="blank" d={plate} stroke-width="1.6" />
      <path d={plate} transform="scale(0.96 0.94)" stroke-width="0.5" />
      {mirrors.map((mirror) => (
        <g transform={mirror}>
          <path class="gilt" d="M0-86c4 3 5 8 0 12M2-74c6-13 19-12 24-7 8 7 22 2 34 7z" stroke-width="0.6" />
          <path d="M60-74c10-9 24-9 23-3-1 4-7 3-6-1" stroke-width="0.8" />
          <circle class="gilt" cx="113" cy="-71" r="5" />
          <circle class="inked" cx="113" cy="-71" r="1.2" />
        </g>
      ))}
      <text y="-45" font-size="13" letter-spacing="3">
        A NEW CHART
      </text>
      <text y="-30" font-size="12" font-style="italic">
        of the
      </text>
      <text class="rubric" y="-5" font-size="25" letter-spacing="1">
        BRITISH ISLES
      </text>
      <text y="14" font-size="12" font-style="italic">
        with the opposite Coasts of
      </text>
      <text y="31" font-size="13" letter-spacing="1.5">
        FRANCE &amp; HOLLAND
      </text>
      <path d="M-50 41H-6M6 41H50M0 38l3 3-3 3-3-3z" stroke-width="0.5" />
      <text y="58" font-size="10.5" font-style="italic">
        for the Use of an Invading Army, 1796
      </text>
    </>
  );
}

function ScaleBar() {
  return (
    <>
      <text y="-9" font-size="12" font-style="italic">
        Statute Miles
      </text>
      <rect class="blank" x="-75" y="-3" width="150" height="4.5" />
      <path d="M-75-0.75h150" stroke-width="4.5" stroke-dasharray="25" />
      {[0, 50, 100, 150].map((miles) => (
        <text x={miles - 75} y="14" font-size="11">
          {miles}
        </text>
      ))}
    </>
  );
}

export function Ornaments({ bounds, camera }: { bounds: Extent; camera: Camera }) {
  const at = (place: Place) =>
    `${translate(toScreen(camera, locate(bounds, place)))} scale(${camera.k * unitsPerMile})`;
  return (
    <g class="engraving">
      <g transform={at(places.cartouche)}>
        <Cartouche />
      </g>
      <g transform={at(places.rose)}>
        <CompassRose />
      </g>
      <g transform={at(places.scale)}>
        <ScaleBar />
      </g>
    </g>
  );
}
