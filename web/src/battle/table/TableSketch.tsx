import type { ComponentChildren } from 'preact';
import type { Table } from '../../api/battle';

export function TableSketch({ table, children }: { table: Table; children?: ComponentChildren }) {
  const { width, depth } = table;
  return (
    <svg viewBox={`0 ${-depth} ${width} ${depth}`} width="100%" height="100%" aria-hidden="true">
      <rect y={-depth} width={width} height={depth} fill="#5d7f3f" />
      {table.towns.map(({ at: [x, y], size }) => (
        <rect x={x - size / 2} y={-y - size / 2} width={size} height={size} fill="#b9a47c" />
      ))}
      {children}
    </svg>
  );
}
