import { useMemo } from 'preact/hooks';
import type { Point, Site } from '../../api/types';
import { toScreen } from '../../ui/map/camera';
import { boxAround, overlaps } from '../../ui/map/geometry';
import { sceneryOf } from './scenery';
import type { Lens } from '../../ui/map/trace';
import { unitsPerMile } from './scale';

const treesFromPixelsPerMile = 1.3;

/** Hills in profile, shaded on the east, as the engravers drew them. */
export function Relief({ sites, lens: { camera, frame } }: { sites: Site[]; lens: Lens }) {
  const { hills, trees } = useMemo(() => sceneryOf(sites), [sites]);
  const pixelsPerMile = camera.k * unitsPerMile;
  const size = Math.min(pixelsPerMile * 0.42, 0.5 + pixelsPerMile * 0.2, 2);
  const stamp = (places: Point[], shape: string) =>
    places
      .map((place) => toScreen(camera, place))
      .filter((at) => overlaps(frame, boxAround(at, 40)))
      .map(([x, y]) => `M${(x / size).toFixed(1)} ${(y / size).toFixed(1)}${shape}`)
      .join('');

  return (
    <g transform={`scale(${size})`} stroke-width={0.7 / Math.max(size, 0.6)}>
      <path class="hill-shade" d={stamp(hills, 'm0-6c3 0 4 6 9 9h-7c1-3 0-6-2-9z')} />
      <path class="hill" d={stamp(hills, 'm-9 3c4-2 6-9 9-9s4 6 9 9m-7-6l1 5m1.5-2.5l.5 3')} />
      {pixelsPerMile > treesFromPixelsPerMile && (
        <path
          class="tree"
          d={stamp(trees, 'c-4 0-3-3.5-1.8-3.8c0-2.7 3.6-2.7 3.6 0c1.2.3 2.2 3.8-1.8 3.8v2.5h2.5h-2.5z')}
        />
      )}
    </g>
  );
}
