import type { TabletopProps } from './props';
import { TableSketch } from './TableSketch';

export function Tabletop({ table, scene, onPiece }: TabletopProps) {
  return (
    <TableSketch table={table}>
      {scene.pieces.map(
        ({ id, side, stance }) =>
          stance && (
            <rect
              transform={`translate(${stance.at[0]} ${-stance.at[1]}) rotate(${stance.facing})`}
              x={-stance.width / 2}
              y={-stance.depth / 2}
              width={stance.width}
              height={stance.depth}
              fill={side === 'french' ? 'var(--blue)' : 'var(--red)'}
              onClick={() => onPiece(id)}
            />
          ),
      )}
    </TableSketch>
  );
}
