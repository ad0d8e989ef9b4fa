import { useId } from 'preact/hooks';
import type { Table } from '../../../api/battle';
import { oval, outlinePath, roundedPath, standingAt, xy } from '../paths';
import { boatsOn, gapToEdge, grainOf, housesOn, overflowing, type Patch, specksOn } from './paint';
import { whimsAt } from './scenery';
import { Roof } from './TownModel';

interface Props {
  patch: Patch;
  table: Table;
}

function Longboat({ transform }: { transform: string }) {
  const hull = 'M0-58Q27-25 19 48H-19Q-27-25 0-58z';
  return (
    <g transform={transform}>
      <path d={hull} transform="translate(6 7)" fill="#12283560" />
      <path d="M-20-14l-26 14M20-14l26 14M-21 14l-26 14M21 14l26 14" stroke="#e2d0a0" stroke-width="3.5" />
      <path d={hull} fill="#a87c46" stroke="#3a2617" stroke-width="5" />
      <path d="M-14-26h28M-19-2h38M-19 22h38" stroke="#e2c890" stroke-width="7" stroke-linecap="butt" />
    </g>
  );
}

/** From the shore outwards: the shallows, two lines of surf, and the foam at the water's edge. */
const shoreBands: [colour: string, width: number, dashes?: string][] = [
  ['#4a88a3', 330],
  ['#d8eef0a0', 196, '150 110 260 170'],
  ['#5c9db3', 186],
  ['#e6f4f2', 92, '320 70 140 50'],
  ['#80bcc0', 80],
  ['#f6faf0', 22],
];

function Sea({ patch, table }: Props) {
  const id = useId();
  const water = overflowing(patch.points, table);
  const shore = roundedPath(water, 130, true);
  const waves = specksOn(water, table, 150).filter(({ at }) => gapToEdge(at, water) > 140);
  return (
    <>
      <clipPath id={id}>
        <path d={shore} />
      </clipPath>
      <path d={shore} fill="#3b7493" stroke="#6f603c50" stroke-width="60" />
      <g fill="none" clip-path={`url(#${id})`} stroke-linecap="butt">
        {shoreBands.map(([colour, width, dashes]) => (
          <path d={shore} stroke={colour} stroke-width={width} stroke-dasharray={dashes} />
        ))}
      </g>
      <path
        d={waves.map(({ at }) => `M${xy(at)}m-36 0q10 12 24 0q12 12 24 0q14 12 24 0`).join('')}
        fill="none"
        stroke="#b4dae4a0"
        stroke-width="4"
      />
      {boatsOn(water, table).map(({ at, whim }) => (
        <Longboat transform={standingAt(at, grainOf(patch.points) + 60 + whim * 200)} />
      ))}
    </>
  );
}

function Sand({ patch: { points }, table }: Props) {
  const shingle = specksOn(points, table, 60).map(({ at: [x, y], whim }) => oval(x, -y, 3 + whim * 6, 3 + whim * 3));
  return (
    <>
      <path d={roundedPath(points, 130, true)} fill="#dbc78f" stroke="#b3b26fa0" stroke-width="70" />
      <path d={shingle.join('')} fill="#94805080" />
    </>
  );
}

/** Stubble, plough and young corn, each with its furrows. */
const crops = [
  ['#a9a456', '#8f8b44'],
  ['#857a48', '#6f6439'],
  ['#7b9a4a', '#67873d'],
];

function Field({ patch: { points } }: Props) {
  const id = useId();
  const [soil, furrow] = crops[Math.floor(whimsAt(points[0] ?? [0, 0])() * crops.length)] ?? [];
  return (
    <>
      <pattern
        id={id}
        width="26"
        height="26"
        patternUnits="userSpaceOnUse"
        patternTransform={`rotate(${grainOf(points)})`}
      >
        <path d="M0 0h26v26H0z" fill={soil} />
        <path d="M0 0h9v26H0z" fill={furrow} />
      </pattern>
      <path d={outlinePath(points)} fill={`url(#${id})`} stroke="#4f7036" stroke-width="12" />
    </>
  );
}

function Houses({ patch, table }: Props) {
  return (
    <>
      <path d={roundedPath(patch.points, 40, true)} fill="#9a926e" stroke="#7d8050" stroke-width="24" />
      <g opacity="0.8">
        {housesOn(patch, table).map((house) => (
          <Roof {...house} />
        ))}
      </g>
    </>
  );
}

const painters = { sea: Sea, sand: Sand, field: Field, houses: Houses };

/** What is only painted on the cloth. */
export function Patches({ table }: { table: Table }) {
  return (
    <>
      {table.scenery?.map((patch) => {
        const Painter = painters[patch.kind];
        return <Painter patch={patch} table={table} />;
      })}
    </>
  );
}
