import './Terrain.css';
import type { Table } from '../../../api/battle';
import { useId } from 'preact/hooks';
import { Baize, Nap } from './Baize';
import { Hill } from './Hill';
import { Patches } from './Patches';
import { featuresOf } from './scenery';
import { TownModel } from './TownModel';
import { Ways } from './Ways';
import { Trees, WoodFloor } from './Woods';

/** The cloth and everything fixed to it, in the table's units. */
export function Terrain({ table }: { table: Table }) {
  const cloth = useId();
  const keyPoints = Math.max(...table.towns.map(({ points }) => points));
  return (
    <g class="terrain" clip-path={`url(#${cloth})`}>
      <clipPath id={cloth}>
        <rect y={-table.depth} width={table.width} height={table.depth} />
      </clipPath>
      <Baize table={table} />
      <Patches table={table} />
      {featuresOf(table, 'hill').map((hill) => (
        <Hill outline={hill.points} />
      ))}
      {featuresOf(table, 'wood').map((wood) => (
        <WoodFloor outline={wood.points} />
      ))}
      <Ways table={table} />
      <Nap table={table} />
      <Trees table={table} />
      {table.towns.map((town) => (
        <TownModel town={town} hasChurch={town.points * 2 >= keyPoints} />
      ))}
    </g>
  );
}
