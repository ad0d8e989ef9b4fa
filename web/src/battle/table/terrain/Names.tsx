import type { Table } from '../../../api/battle';
import { centreOf, cutLine, extentOf, lengthOf } from '../../../ui/map/geometry';
import { shortened } from '../../../ui/words';
import { pinnedAt } from '../paths';
import { type Feature, featuresOf } from './scenery';

/** Pixels to a unit. From any further off there is no room for them. */
const leastNamed = 0.1;

const middleOf = ({ terrain, points }: Feature) =>
  (terrain === 'stream' ? cutLine(points, lengthOf(points) / 3).at(-1) : undefined) ?? centreOf(extentOf(points));

/** The woods, hills and streams, by the names that the chronicle uses. */
export function Names({ table, scale }: { table: Table; scale: number }) {
  const named = scale < leastNamed ? [] : featuresOf(table, 'wood', 'hill', 'stream').filter(({ name }) => name !== '');
  return (
    <g class="ground-names">
      {named.map((feature) => (
        <text transform={pinnedAt(middleOf(feature), scale)} y="4">
          {shortened(feature.name, 24)}
        </text>
      ))}
    </g>
  );
}
