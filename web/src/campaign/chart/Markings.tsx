import './Markings.css';
import type { Chart, Located, Point, View } from '../../api/types';
import { toScreen } from '../../ui/map/camera';
import { type Lens, traceLines, traceOutlines, translate } from '../../ui/map/trace';

interface Props {
  chart: Chart;
  view: View;
  lens: Lens;
  showsRegions: boolean;
  reach: Point[] | null;
}

/** What the staff have drawn on the chart in the course of the game. */
export function Markings({ chart, view, lens, showsRegions, reach }: Props) {
  const circle = (at: Point, radius: number) => {
    const [cx, cy] = toScreen(lens.camera, at);
    return { cx, cy, r: radius * lens.camera.k };
  };
  const shoresOf = (region: string) => chart.shores.filter((shore) => shore.region === region).map(({ line }) => line);
  return (
    <>
      <pattern id="hatching" width="5" height="5" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
        <path d="M1 0v5" />
      </pattern>
      {showsRegions &&
        chart.regions.map(({ region }) => (
          <g key={region} class={`shore ${region}`}>
            {shoresOf(region).map((line) => (
              <path d={traceLines([line], lens, 4)} />
            ))}
          </g>
        ))}
      {reach && <path class="reach" d={traceOutlines([reach], lens)} />}
      <circle class="london-ring" {...circle(chart.london.at, chart.london.ring)} />
      {view.zones.map(({ at }, index) => (
        <circle key={index} class="zone" {...circle(at, chart.zone_radius)} />
      ))}
      {view.squadrons
        .filter(({ state }) => view.phase !== 'plan' && state !== 'home' && state !== 'lost')
        .map(({ id, course, state }) => (
          <path key={id} class={state === 'landed' ? 'course sailed' : 'course'} d={traceLines([course], lens)} />
        ))}
      {view.marches.map(({ turn, road }, index) => (
        <g key={index} class={turn === view.turn ? 'road' : 'road old'}>
          <path d={traceLines([road], lens)} />
          <path d={traceLines([road], lens)} />
        </g>
      ))}
      {view.plan && view.squadrons.some(({ state }) => state === 'in_port' || state === 'at_sea') && (
        <Cross at={toScreen(lens.camera, view.plan.at)} />
      )}
    </>
  );
}

function Cross({ at }: { at: Point }) {
  return (
    <g class="cross" transform={translate(at)}>
      <circle r="9" />
      <path d="M-4.5-4.5l9 9m0-9l-9 9" />
    </g>
  );
}

/** A place under consideration, and the way there. */
export function Preview({ located, zone = 0, lens }: { located: Located; zone?: number; lens: Lens }) {
  const at = toScreen(lens.camera, located.at);
  if (zone > 0) return <circle class="preview zone" cx={at[0]} cy={at[1]} r={zone * lens.camera.k} />;
  return (
    <g class="preview">
      <path class="course" d={traceLines([located.route], lens)} />
      <Cross at={at} />
    </g>
  );
}
