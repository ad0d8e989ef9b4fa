import './PlaceNames.css';
import type { Chart, View } from '../../api/types';
import { boxOf, toScreen } from '../../ui/map/camera';
import { type Box, boxAround, encloses, overlaps, pointsAlong } from '../../ui/map/geometry';
import { placeLabels } from './labels';
import { fontOf, measure } from './lettering';
import { type Name, namesFor } from './names';
import { ornamentBoxes } from './Ornaments';
import { Anchor, Flame, Tricolour } from './Symbols';
import { type Lens, translate } from '../../ui/map/trace';

/** In pixels: less than the height of any name. */
const roadStep = 10;

const church = 'M-7 5V0l2.5-2.5L-2 0v-3.5L0-9l2 5.5V-1h3.5L7 1v4zM-2 5V0M2 5V-1';
const cathedral = 'M-9 6V-3l1.5-4L-6-3v3h2c-1-5 2-7 4-7v-4 4c2 0 5 2 4 7h2v-3l1.5-4L9-3v9z';

function Mark({ name: { kind, site, houses, held, burned, priority } }: { name: Name }) {
  if (kind === 'french-port') return <circle class="port-mark" r="3.4" />;
  if (held || burned) {
    return (
      <>
        {burned && <Flame />}
        {held && <Tricolour x={burned ? 4 : -2} />}
      </>
    );
  }
  if (houses && !site?.dockyard)
    return <path class={site?.port ? 'town-mark great' : 'town-mark'} d={priority < 0 ? cathedral : church} />;
  if (priority < 0) return <path class="town-mark great" d="M-5 5V-5h2.4v2h1.4v-2h2.4v2h1.4v-2H5V5z" />;
  if (site?.dockyard) return <Anchor />;
  return <circle class={site?.port ? 'town-mark great' : 'town-mark'} r={site?.rank === 1 ? 3.2 : 2.4} />;
}

interface Props {
  chart: Chart;
  lens: Lens;
  towns?: View['towns'];
  /** Names that matter just now, and go before all others. */
  wanted?: string[];
  obstacles?: Box[];
  marches?: View['marches'];
  /** On a chart that cannot be moved, a name cut by the edge of the frame could never be read. */
  cropped?: boolean;
}

export function PlaceNames({
  chart,
  lens: { camera, frame },
  towns = [],
  wanted = [],
  obstacles = [],
  marches = [],
  cropped,
}: Props) {
  const roads = marches
    .flatMap(({ road }) => pointsAlong(road, roadStep / camera.k))
    .map((point) => boxAround(toScreen(camera, point), 3));
  const names = placeLabels(
    namesFor(chart, towns, wanted, camera, measure),
    [...obstacles, ...ornamentBoxes(chart.bounds, camera)],
    boxOf(camera, chart.bounds),
    roads,
  ).filter(({ box, at, markStays }) =>
    box ? (cropped ? encloses : overlaps)(frame, box) : markStays && overlaps(frame, boxAround(at, 20)),
  );

  return (
    <g class="names">
      {names.map((name) => (
        <g key={name.key}>
          {name.mark > 0 && (
            <g transform={translate(name.at)}>
              <Mark name={name} />
            </g>
          )}
          {name.box && (
            <text
              class={`name ${name.kind}-name ${name.held ? 'held' : ''} ${name.historic || name.site?.historic ? 'historic' : ''}`}
              x={name.box.left + 2}
              y={name.box.top + name.height * 0.76}
              style={{ font: fontOf(name.lettering), letterSpacing: `${name.lettering.spacing ?? 0}px` }}
            >
              {name.text}
            </text>
          )}
        </g>
      ))}
    </g>
  );
}
