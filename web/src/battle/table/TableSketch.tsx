import { useMemo } from 'preact/hooks';
import type { Table } from '../../api/battle';
import { Edge, extentWithEdge } from './terrain/Edge';
import { Terrain } from './terrain/Terrain';

/** The whole table with no troops on it, as large as fits its parent. */
export function TableSketch({ table }: { table: Table }) {
  return useMemo(() => {
    const { west, south, east, north } = extentWithEdge(table);
    return (
      <svg viewBox={`${west} ${-north} ${east - west} ${north - south}`} width="100%" height="100%" aria-hidden="true">
        <Terrain table={table} />
        <Edge table={table} />
      </svg>
    );
  }, [table]);
}
