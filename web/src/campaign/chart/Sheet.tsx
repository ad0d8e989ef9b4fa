import './Sheet.css';
import { useId } from 'preact/hooks';
import type { Chart } from '../../api/types';
import { Border } from './Border';
import { boxOf } from '../../ui/map/camera';
import { Layer } from '../../ui/map/Layer';
import { Ornaments, RhumbLines } from './Ornaments';
import { Relief } from './Relief';
import { type Lens, rectOf, traceLines, traceOutlines, traceStretches } from '../../ui/map/trace';
import { paperOf, unitsPerMile } from './scale';

/** How far each water-line stands off the coast, in pixels, and how dark it is. The outermost comes first. */
const waterLines = [
  { offing: 14, ink: '#c3cbb7', water: '#d9dec9' },
  { offing: 9, ink: '#afbba8', water: '#d2dac6' },
  { offing: 5.2, ink: '#97a898', water: '#cad6c3' },
  { offing: 2.4, ink: '#7f9488', water: '#c1d0bf' },
];

/** The colourist's wash along each coast. */
const washOf = ({ kind, name }: Chart['lands'][number]) =>
  kind === 'scenery'
    ? 'neutral-wash'
    : kind === 'continent'
      ? 'french-wash'
      : name === 'Ireland'
        ? 'irish-wash'
        : 'british-wash';

const paths = (shapes: string[]) => shapes.map((shape) => shape && <path d={shape} />);

/** All that was engraved on the chart before the game began, but for its names. */
export function Sheet({ chart, lens }: { chart: Chart; lens: Lens }) {
  const id = useId();
  const { camera, frame } = lens;
  const boldness = Math.min(1.6, Math.max(0.55, Math.sqrt(camera.k * unitsPerMile)));
  const outlines = chart.lands.flatMap((land) => land.outlines);
  const neatLine = rectOf(boxOf(camera, chart.bounds));
  const meridians = chart.graticule.map(({ line }) => traceLines([line], lens));

  return (
    <Layer frame={frame} class="sheet">
      <clipPath id={`${id}-neat`}>
        <rect {...neatLine} />
      </clipPath>
      <rect class="sheet-paper" {...rectOf(boxOf(camera, paperOf(chart.bounds)))} />
      <g clip-path={`url(#${id}-neat)`}>
        <rect class="sea" {...neatLine} />
        {waterLines.map(({ offing, ink, water }) => {
          const width = offing * boldness * 2;
          const coast = traceStretches(outlines, lens, 2 + width / 4);
          return (
            <g key={offing} class="water-line">
              <g stroke={ink} stroke-width={width + 1.3}>
                {paths(coast)}
              </g>
              <g stroke={water} stroke-width={width}>
                {paths(coast)}
              </g>
            </g>
          );
        })}
        <RhumbLines bounds={chart.bounds} lens={lens} />
        {chart.lands.map((land, index) => {
          const shapes = land.outlines.map((outline) => traceOutlines([outline], lens));
          // An island is all coast, and takes the wash all over.
          if (land.kind === 'small_island' || land.kind === 'scenery')
            return <g class={`isles ${washOf(land)}`}>{paths(shapes)}</g>;
          const rough = traceStretches(land.outlines, lens, 6);
          return (
            <g class={washOf(land)}>
              <clipPath id={`${id}-${index}`}>
                <path d={shapes.join('')} shape-rendering="crispEdges" />
              </clipPath>
              <g class="land">{paths(shapes)}</g>
              <g class="wash" clip-path={`url(#${id}-${index})`}>
                <g stroke-width={15 * boldness}>{paths(rough)}</g>
                <g stroke-width={7 * boldness}>{paths(rough)}</g>
              </g>
            </g>
          );
        })}
        <Relief sites={chart.sites} lens={lens} />
        <g class="coast" stroke-width={0.5 + boldness * 0.4}>
          {paths(traceStretches(outlines, lens, 1.2))}
        </g>
        <g class="graticule">{paths(meridians)}</g>
      </g>
      <Ornaments bounds={chart.bounds} camera={camera} />
      <Border chart={chart} camera={camera} />
    </Layer>
  );
}
