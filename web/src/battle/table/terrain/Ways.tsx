import type { Table } from '../../../api/battle';
import { block, roundedPath, standingAt } from '../paths';
import { type Bridge, bridgesOf, type Feature, featuresOf } from './scenery';

/** Coats of paint from the bottom up, each a share of the way's width. */
type Coats = [colour: string, share: number, dashes?: string][];

const water: Coats = [
  ['#3f5c2e', 1.3],
  ['#9c9468', 1.06],
  ['#4a84a0', 0.84],
  ['#67a3bb', 0.5],
  ['#cfe8ee', 0.05, '40 90 70 150 20 110'],
];
const dirt: Coats = [
  ['#6f7440', 1.14],
  ['#bfa673', 0.96],
  ['#b59c6a', 0.52],
  ['#c2aa78', 0.3],
  ['#aba36c', 0.07, '50 70 14 120 4 60'],
];

/** Each coat goes over every way before the next does, so that junctions run together. */
function Painted({ ways, coats }: { ways: Feature[]; coats: Coats }) {
  return (
    <g fill="none">
      {coats.flatMap(([colour, share, dashes]) =>
        ways.map(({ points, width }) => (
          <path
            d={roundedPath(points, 130, false)}
            stroke={colour}
            stroke-width={width * share}
            stroke-dasharray={dashes}
          />
        )),
      )}
    </g>
  );
}

function StoneBridge({ at, facing, width, length }: Bridge) {
  const parapet = (side: number) =>
    `M${side * (width / 2 + 20)} ${-length / 2}q${-side * 36} ${length / 2} 0 ${length}`;
  const parapets = parapet(-1) + parapet(1);
  return (
    <g transform={standingAt(at, facing)} fill="none" stroke-linecap="butt">
      <path d={block(0, 0, width + 50, length - 80)} fill="#12283550" />
      <path d={block(0, 0, width, length)} fill="#c2b79c" />
      <path d={`M0 ${-length / 2}v${length}`} stroke="#a2977c" stroke-width={width} stroke-dasharray="3 15" />
      <path d={parapets} stroke="#4d473b" stroke-width="24" />
      <path d={parapets} stroke="#d9d2be" stroke-width="15" stroke-dasharray="24 3" />
    </g>
  );
}

export function Ways({ table }: { table: Table }) {
  return (
    <>
      <Painted ways={featuresOf(table, 'stream')} coats={water} />
      <Painted ways={featuresOf(table, 'road')} coats={dirt} />
      {bridgesOf(table).map((bridge) => (
        <StoneBridge {...bridge} />
      ))}
    </>
  );
}
