import type { Brigade, PieceId, Table } from '../../api/battle';
import { type Footprint, isPlaced, type Placed, squareOf } from './plane';
import type { Arrow, TabletopProps } from './props';

export type Scene = TabletopProps['scene'];

export const placedIn = ({ pieces }: Scene) => pieces.filter(isPlaced);
export const pieceIn = (scene: Scene, id: PieceId | null) => placedIn(scene).find((piece) => piece.id === id);

export const brigadeOf = (scene: Scene, piece: Placed): Brigade | undefined =>
  scene.brigades.find(({ id }) => id === piece.brigade);

export const enemiesOf = (scene: Scene, { side }: Placed) =>
  placedIn(scene).filter((piece) => piece.side !== side && piece.kind !== 'brigadier');

export function groundOf(thing: Arrow['to'], table: Table, scene: Scene): Footprint | undefined {
  if ('piece' in thing) return pieceIn(scene, thing.piece)?.stance;
  const town = table.towns[thing.town];
  return town && squareOf(town);
}
