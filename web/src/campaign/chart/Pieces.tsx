import './Pieces.css';
import { useMemo, useRef } from 'preact/hooks';
import type { Point, View } from '../../api/types';
import { useGlide } from '../../ui/motion';
import { shortened } from '../../ui/words';
import { toScreen } from '../../ui/map/camera';
import { type Counters, forceSize, sailedBy } from './counters';
import { cutLine, distance, lengthOf } from '../../ui/map/geometry';
import { measure } from './lettering';
import { BritishFace, FrenchFace, Ship, Wreck } from './Symbols';
import { type Lens, traceLines, translate } from '../../ui/map/trace';
import { unitsPerMile } from './scale';

const sailingMs = 1100;
const marchingMs = 650;
const longestName = 11;
const waterlineBelowMiddle = 14;

interface ShipProps {
  ship: Counters['ships'][number];
  /** She came with the latest move, and has her whole course to sail. */
  newcomer: boolean;
  lens: Lens;
}

function SailingShip({ ship: { squadron, offset }, newcomer, lens }: ShipProps) {
  const { course, state } = squadron;
  const sailed = useGlide(sailedBy(squadron), sailingMs, newcomer ? 0 : undefined);
  const across = useGlide(offset[0], sailingMs);
  const down = useGlide(offset[1], sailingMs);
  const wake = cutLine(course, sailed);
  const at = wake.at(-1);
  if (!at || (state === 'landed' && sailed === sailedBy(squadron))) return null;

  const lookout = 25 * unitsPerMile;
  const astern = cutLine(course, Math.max(0, sailed - lookout)).at(-1) ?? at;
  const ahead = cutLine(course, sailed + lookout).at(-1) ?? at;
  const headsWest = ahead[0] < astern[0] !== (state === 'home');
  const [x, y] = toScreen(lens.camera, at);
  const furled = state === 'in_port' || (state === 'home' && sailed === 0);
  return (
    <>
      <path class="wake" d={traceLines([wake], lens)} />
      <g
        class="ship"
        transform={`${translate([x + across, y + down + waterlineBelowMiddle])} scale(${headsWest ? -1 : 1} 1)`}
      >
        {state === 'lost' ? <Wreck /> : <Ship furled={furled} />}
      </g>
    </>
  );
}

function Pin({ to: [x, y] }: { to: Point }) {
  return <path class="pin" d={`M0 0L${x} ${y}M-1.5 0a1.5 1.5 0 003 0 1.5 1.5 0 00-3 0`} />;
}

interface ForceProps {
  counter: Counters['forces'][number];
  marches: View['marches'];
  acting: boolean;
  lens: Lens;
}

function MarchingForce({ counter: { force, offset }, marches, acting, lens }: ForceProps) {
  // The counter glides along everywhere that it has been, so a second march never cuts the first short.
  const travelled = useRef<Point[]>([]);
  const trail = useMemo(() => {
    const from = travelled.current.at(-1);
    const road = marches.at(-1)?.road ?? [];
    const near = (one: Point | undefined, other: Point) => one && distance(one, other) < unitsPerMile;
    const byRoad = from && near(road[0], from) && near(road.at(-1), force.at);
    return (travelled.current = [...travelled.current, ...(byRoad ? road : []), force.at]);
  }, [force.at[0], force.at[1]]);
  const at = cutLine(trail, useGlide(lengthOf(trail), marchingMs)).at(-1) ?? force.at;
  const name = shortened(force.general, longestName);
  const nameWidth = Math.min(forceSize.width - 6, measure(name, { face: 'text', size: 11.5, bold: true }));

  return (
    <g transform={translate(toScreen(lens.camera, at))}>
      <Pin to={offset} />
      <g class={`counter force ${acting ? 'acting' : ''}`} transform={translate(offset)}>
        <g transform="translate(0 5)">
          {acting && <rect class="acting-glow" x="-20.5" y="-16.5" width="41" height="33" rx="4" />}
          <FrenchFace units={force.regulars + force.irregulars} />
        </g>
        <rect class="name-tag" x={-nameWidth / 2 - 3} y="-21" width={nameWidth + 6} height="13" rx="2" />
        <text class="general" y="-11" textLength={nameWidth} lengthAdjust="spacingAndGlyphs">
          {name}
        </text>
        {force.momentum > 0 && (
          <g transform="translate(21 13)">
            <circle class="momentum" r="8" />
            <text class="counter-figure" y="3.6" font-size="11">
              +{force.momentum}
            </text>
          </g>
        )}
      </g>
    </g>
  );
}

interface Props {
  counters: Counters;
  view: View;
  actingForce: number | null;
  lens: Lens;
}

export function Pieces({ counters, view, actingForce, lens }: Props) {
  const firstView = useRef(view);
  return (
    <>
      {counters.stacks.map(({ at, offset, units }) => (
        <g key={at.join()} transform={translate(toScreen(lens.camera, at))}>
          <Pin to={offset} />
          <g class="counter british" transform={translate(offset)}>
            <BritishFace units={units} />
          </g>
        </g>
      ))}
      {counters.ships.map((ship) => (
        <SailingShip key={ship.squadron.id} ship={ship} newcomer={view !== firstView.current} lens={lens} />
      ))}
      {counters.forces.map((counter) => (
        <MarchingForce
          key={counter.force.id}
          counter={counter}
          marches={view.marches}
          acting={counter.force.id === actingForce}
          lens={lens}
        />
      ))}
    </>
  );
}
