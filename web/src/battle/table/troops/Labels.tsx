import './Labels.css';
import type { FlankMarch, Spot, Table } from '../../../api/battle';
import type { Side } from '../../../api/types';
import { Flag } from '../../../game/Flag';
import { type Camera, toChart, toScreen } from '../../../ui/map/camera';
import { type Box, distance } from '../../../ui/map/geometry';
import { rectOf } from '../../../ui/map/trace';
import { shortened } from '../../../ui/words';
import { pinnedAt } from '../paths';
import { bearing, leastBy, type Placed, type Town } from '../plane';
import type { TabletopProps } from '../props';
import { brigadeOf, pieceIn, type Scene } from '../scene';
import { plateHeight, type Tag, widthOf } from './tags';
import { Gliding } from './Troops';

const SmallFlag = ({ side, x }: { side: Side; x: number }) => (
  <g transform={`translate(${x} -5) scale(0.25)`}>
    <Flag side={side} />
    <path d="M0 0h60v40H0z" fill="none" stroke="#2a2017" stroke-width="3" />
  </g>
);

function TownPlate({ town, owner, box, camera }: { town: Town; owner: Side | null; box: Box; camera: Camera }) {
  const shrink = (box.bottom - box.top) / plateHeight;
  const width = (box.right - box.left) / shrink;
  const middle = toChart(camera, [(box.left + box.right) / 2, (box.top + box.bottom) / 2]);
  return (
    <g class="town-plate" transform={pinnedAt(middle, camera.k / shrink)}>
      <rect x={-width / 2} y={-8} width={width - 8} height={16} />
      {owner && <SmallFlag side={owner} x={3 - width / 2} />}
      <text y="4.2">{shortened(town.name, 20)}</text>
      <circle cx={width / 2 - 9} r="9" />
      <text class="points" x={width / 2 - 9} y="3.8">
        {town.points}
      </text>
    </g>
  );
}

interface TagProps extends Pick<TabletopProps, 'commands'> {
  tag: Tag;
  piece: Placed;
  colour: string;
  camera: Camera;
}

/** French tags are dark and round, and British ones pale and square. A brigadier's is his brigade's banner. */
function PieceTag({ tag, piece, colour, camera, commands }: TagProps) {
  const [left, top] = toScreen(camera, piece.stance.at);
  const { x, y, width, height } = rectOf(tag.box);
  const isBanner = piece.kind === 'brigadier';
  const indent = (isBanner ? 12 : 0) + (piece.shaken ? 11 : 0);
  const levelAt = tag.name === '' ? indent : width - widthOf(String(piece.level), 11) - 5;
  return (
    <Gliding at={piece.stance.at}>
      <g
        class={`tag ${piece.side} ${commands?.own.includes(piece.brigade) ? 'own' : ''}`}
        data-tag={piece.id}
        transform={`scale(${1 / camera.k}) translate(${x - left} ${y - top})`}
      >
        <rect width={width} height={height} rx={piece.side === 'french' ? height / 2 : 0} />
        {isBanner && <path class="pennant" d="M0-1.5h15l-3 8 3 8H0z" fill={colour} />}
        {isBanner && <path class="pennant-star" d="M6.2 2l1.2 3.3 3.3 1.2-3.3 1.2-1.2 3.3L5 7.7 1.7 6.5 5 5.3z" />}
        {piece.shaken && <path class="shaken" d="M5-2l8 15H-3zM5 3.5v4M5 10.3v.2" />}
        {tag.name !== '' && <path class="divider" d={`M${levelAt} 1v${height - 2}`} />}
        <text x={(indent + levelAt + 1) / 2} y="10.1">
          {tag.name}
        </text>
        <text class="level" x={(levelAt + width - 0.5) / 2} y="10.1">
          {piece.level}
        </text>
      </g>
    </Gliding>
  );
}

/** It waits at the edge nearest to its entry town, with a pip for each leg of its road. */
function MarchMarker({ march, town, table, scale }: { march: FlankMarch; town: Town; table: Table; scale: number }) {
  const [x, y] = town.at;
  const edges: Spot[] = [
    [0, y],
    [table.width, y],
    [x, 0],
    [x, table.depth],
  ];
  const at = leastBy(edges, (edge) => distance(edge, town.at)) ?? town.at;
  const name = shortened(march.brigade, 24);
  const legs = march.places.length - 1;
  const width = widthOf(name, 11.5) + 28 + legs * 10;
  const inwards = bearing(at, town.at);
  // The label lies along the rail, clear of the cloth.
  const [along, outwards] = [{ 90: -90, '-90': 90 }[inwards] ?? 0, inwards === 0 ? 10 : -10];
  return (
    <g class="march-marker" transform={pinnedAt(at, scale)}>
      <path class={march.side} d="M-6 0v9h-6L0 22 12 9H6V0z" transform={`rotate(${inwards + 180})`} />
      <g transform={`rotate(${along}) translate(0 ${outwards})`}>
        <rect x={-width / 2} y="-8" width={width} height="16" />
        <SmallFlag side={march.side} x={3 - width / 2} />
        <text x={22 - width / 2} y="3.8">
          {name}
        </text>
        {Array.from({ length: legs }, (_, leg) => (
          <circle class={leg < march.legs_covered ? 'covered' : ''} cx={width / 2 - (legs - leg) * 10 + 3} r="3.4" />
        ))}
      </g>
    </g>
  );
}

interface Props extends Partial<Pick<TabletopProps, 'commands'>> {
  table: Table;
  scene: Scene;
  plates: Box[];
  tags: Tag[];
  camera: Camera;
}

export function Labels({ table, scene, plates, tags, camera, commands = null }: Props) {
  return (
    <g class="table-labels">
      {table.towns.map(
        (town, id) =>
          plates[id] && (
            <TownPlate town={town} owner={scene.towns[id]?.owner ?? null} box={plates[id]} camera={camera} />
          ),
      )}
      {scene.flank_marches.map((march) => {
        const town = table.towns[march.town ?? -1];
        return town && <MarchMarker march={march} town={town} table={table} scale={camera.k} />;
      })}
      <g>
        {tags.map((tag) => {
          const piece = pieceIn(scene, tag.piece);
          const colour = (piece && brigadeOf(scene, piece)?.colour) ?? 'none';
          return (
            piece && (
              <PieceTag key={piece.id} tag={tag} piece={piece} colour={colour} camera={camera} commands={commands} />
            )
          );
        })}
      </g>
    </g>
  );
}

/** A few words on the cloth, centred on a spot or so many pixels below it. */
export function Caption(props: { at: Spot; scale: number; kind: string; below?: number; children: string }) {
  const { at, scale, kind, below = 0, children } = props;
  const width = widthOf(children, 12.5) + 10;
  return (
    <g class={`table-caption ${kind}`} transform={`${pinnedAt(at, scale)} translate(0 ${below})`}>
      <rect x={-width / 2} y="-8" width={width} height="16" rx="3" />
      <text y="4.2">{children}</text>
    </g>
  );
}
