import './action.css';
import { distance } from '../../../ui/map/geometry';
import { pinnedAt } from '../paths';
import { bearing } from '../plane';
import { Caption } from '../troops/Labels';
import type { LaidArrow } from './aim';

/** Half the width of the shaft and of the head, and the head's length, in pixels. */
const builds = { shot: [1.3, 5, 10], charge: [4.5, 10, 12], march: [1.6, 5.5, 9] } as const;

function shapeOf(kind: LaidArrow['kind'], length: number): string {
  const [shaft, barb, head] = builds[kind];
  const neck = -Math.max(0, length - head);
  return `M${-shaft} 0V${neck}H${-barb}L0 ${-length}L${barb} ${neck}H${shaft}V0z`;
}

export function Arrows({ arrows, scale }: { arrows: LaidArrow[]; scale: number }) {
  return (
    <g>
      {arrows.map(({ kind, from, to }) => (
        <path
          class={`intent ${kind}`}
          d={shapeOf(kind, distance(from, to) * scale)}
          transform={`${pinnedAt(from, scale)} rotate(${bearing(from, to)})`}
        />
      ))}
      {arrows.map(
        ({ kind, label, labelAt }) =>
          label && (
            <Caption at={labelAt} scale={scale} kind={`for-${kind}`}>
              {label}
            </Caption>
          ),
      )}
    </g>
  );
}
