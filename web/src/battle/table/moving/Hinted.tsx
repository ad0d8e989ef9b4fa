import type { Hint } from '../../../api/battle';
import { distance } from '../../../ui/map/geometry';
import { Arrows } from '../action/Arrows';
import type { LaidArrow } from '../action/aim';
import { haloPath, standingAt } from '../paths';
import { nearestOn } from '../plane';
import { brigadeOf, pieceIn, type Scene } from '../scene';
import { Miniature } from '../troops/Miniature';

/** In pixels. */
const shortestArrow = 10;

/** Each piece where a hint would put it, and an arrow from where it stands. */
export function Hinted({ moves, scene, scale }: { moves: Hint['moves']; scene: Scene; scale: number }) {
  const arrows = moves.flatMap(({ piece, stance }): LaidArrow[] => {
    const now = pieceIn(scene, piece)?.stance;
    if (!now) return [];
    const [from, to] = [nearestOn(now, stance.at), nearestOn(stance, now.at)];
    const isApart = distance(now.at, from) + shortestArrow / scale < distance(now.at, to);
    return isApart ? [{ kind: 'march', from, to, label: '', labelAt: to }] : [];
  });
  return (
    <g class="hinted">
      {moves.map(({ piece: id, stance }) => {
        const piece = scene.pieces.find((one) => one.id === id);
        return (
          piece && (
            <g key={id}>
              <path class="ghost" d={haloPath(stance, 2 / scale + 8)} />
              <g transform={standingAt(stance.at, stance.facing)} opacity="0.6">
                <Miniature
                  piece={piece}
                  stance={stance}
                  colour={brigadeOf(scene, { ...piece, stance })?.colour ?? 'none'}
                />
              </g>
            </g>
          )
        );
      })}
      <Arrows arrows={arrows} scale={scale} />
    </g>
  );
}
