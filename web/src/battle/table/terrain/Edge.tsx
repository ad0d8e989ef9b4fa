import type { Table } from '../../../api/battle';
import type { Extent } from '../../../ui/map/geometry';
import { block } from '../paths';
import { inch } from '../plane';

/** In step with the table, so that it looks the same when any table is seen whole. */
export const edgeWidth = ({ width, depth }: Table) => Math.max(width, depth * 1.5) / 46;

export function extentWithEdge(table: Table): Extent {
  const edge = edgeWidth(table);
  return { west: -edge, south: -edge, east: table.width + edge, north: table.depth + edge };
}

/** One mitred rail, drawn along the x axis with the cloth above it. */
function Rail({ length, edge, wood }: { length: number; edge: number; wood: string }) {
  const grain = [0.18, 0.37, 0.52, 0.71, 0.86].map((share, line) => (
    <path
      d={`M${-edge * share} ${edge * share}H${length + edge * share}`}
      stroke={line % 2 === 0 ? '#2c170930' : '#e8b87820'}
      stroke-width={edge * 0.05}
      stroke-dasharray={`${700 + line * 310} ${90 + line * 70} ${260 + line * 40} 140`}
    />
  ));
  return (
    <>
      <path d={`M0 0H${length}l${edge} ${edge}H${-edge}z`} fill={wood} stroke="#2c1709" stroke-width={edge * 0.03} />
      {grain}
    </>
  );
}

const everyInch = (length: number) => Array.from({ length: Math.floor(length / inch) + 1 }, (_, mark) => mark);

/** The wooden rim, ruled in inches from the south-west corner. */
export function Edge({ table }: { table: Table }) {
  const { width, depth } = table;
  const edge = edgeWidth(table);
  const numbered = width > 120 * inch ? 12 : 6;
  const tick = (mark: number) => edge * (mark % numbered === 0 ? 0.34 : 0.2);
  const numbers = (length: number) => everyInch(length).filter((mark) => mark > 0 && mark % numbered === 0);
  const ticks = [
    ...everyInch(width).map((mark) => `M${mark * inch} 0v${tick(mark)}M${mark * inch} ${-depth}v${-tick(mark)}`),
    ...everyInch(depth).map((mark) => `M0 ${-mark * inch}h${-tick(mark)}M${width} ${-mark * inch}h${tick(mark)}`),
  ];
  return (
    <g class="table-edge">
      <path d={block(width / 2, -depth / 2, width, depth)} fill="none" stroke="#0c180840" stroke-width={edge * 0.24} />
      <Rail length={width} edge={edge} wood="#65401f" />
      <g transform={`translate(0 ${-depth}) rotate(90)`}>
        <Rail length={depth} edge={edge} wood="#704824" />
      </g>
      <g transform={`translate(${width} ${-depth}) rotate(180)`}>
        <Rail length={width} edge={edge} wood="#774d27" />
      </g>
      <g transform={`translate(${width} 0) rotate(270)`}>
        <Rail length={depth} edge={edge} wood="#603c1d" />
      </g>
      <path class="inch-marks" d={ticks.join('')} stroke-width={edge * 0.04} />
      <g font-size={edge * 0.56}>
        {numbers(width).flatMap((mark) =>
          [edge * 0.84, -depth - edge * 0.46].map((y) => (
            <text x={mark * inch} y={y}>
              {mark}
            </text>
          )),
        )}
        {numbers(depth).flatMap((mark) =>
          [-edge * 0.66, width + edge * 0.66].map((x) => (
            <text x={x} y={-mark * inch + edge * 0.18}>
              {mark}
            </text>
          )),
        )}
      </g>
    </g>
  );
}
