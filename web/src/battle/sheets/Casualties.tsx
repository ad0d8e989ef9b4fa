import './Casualties.css';
import type { BattleEntry } from '../../api/battle';
import type { Scene } from '../playback/scene';
import { pieceOf } from '../words';
import { Boxes, Morale } from './Boxes';
import { Facing } from './Facing';

/** The rows that these entries have written on, the latest to be hit at the top. */
export function Casualties({ scene, entries }: { scene: Scene; entries: BattleEntry[] }) {
  const hit = entries.flatMap(({ effects }) =>
    effects.flatMap((effect) => (effect.kind === 'box' ? effect.piece : [])),
  );
  const pieces = [...new Set(hit)].reverse().flatMap((id) => pieceOf(scene, id) ?? []);
  return pieces.length === 0 ? null : (
    <ul class="casualties" aria-label="Hit in this phase">
      {pieces.map((piece) => {
        const brigade = scene.brigades.find(({ id }) => id === piece.brigade);
        return (
          <li key={piece.id}>
            <span>
              {brigade && <Facing brigade={brigade} flagged />} <b>{piece.name}</b>
            </span>
            <Morale piece={piece} />
            <Boxes piece={piece} wetFrom={piece.hits - 1} />
          </li>
        );
      })}
    </ul>
  );
}
