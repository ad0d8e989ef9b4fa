import './Troops.css';
import type { ComponentChildren } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { Spot, Table } from '../../../api/battle';
import { Flag } from '../../../game/Flag';
import { meanOf, type Placed, turnBetween } from '../plane';
import { brigadeOf, enemiesOf, placedIn, type Scene } from '../scene';
import { Barricade } from '../terrain/TownModel';
import { flagWidth } from './figures';
import { Miniature } from './Miniature';

/** Carries its children to each new place, turning the shorter way. */
export function Gliding({ at, facing = 0, children }: { at: Spot; facing?: number; children: ComponentChildren }) {
  const turned = useRef(facing);
  turned.current += turnBetween(turned.current, facing);
  return (
    <g class="gliding" style={{ transform: `translate(${at[0]}px, ${-at[1]}px) rotate(${turned.current}deg)` }}>
      {children}
    </g>
  );
}

/** A garrison has no facing, so it is shown looking north or south, towards the bulk of the enemy. */
function facingOf(piece: Placed, scene: Scene): number {
  if (piece.stance.town === null) return piece.stance.facing;
  return meanOf(enemiesOf(scene, piece).map(({ stance }) => stance.at))[1] < piece.stance.at[1] ? 180 : 0;
}

function Trooper({ piece, facing, colour }: { piece: Placed; facing: number; colour: string }) {
  const { at, town, width, depth, files } = piece.stance;
  const miniature = useMemo(
    () => <Miniature piece={piece} stance={piece.stance} colour={colour} />,
    [town, width, depth, files, colour],
  );
  return (
    <Gliding at={at} facing={facing}>
      {miniature}
    </Gliding>
  );
}

/** A battalion's flag stands upright whichever way it faces. It droops once the battalion has fallen back. */
function Colours({ piece: { side, shaken, stance }, scale }: { piece: Placed; scale: number }) {
  const size = flagWidth(scale) / scale / 60;
  return (
    <Gliding at={stance.at}>
      <g class="colours" transform={`scale(${size}) rotate(${shaken ? 38 : 0})`}>
        <path class="staff" d="M0 0v-78" />
        <g transform="translate(2 -74) skewY(-7)">
          <Flag side={side} />
          <path class="hem" d="M0 0h60v40H0z" />
        </g>
        <circle class="finial" cy="-81" r="5" />
      </g>
    </Gliding>
  );
}

export function Troops({ table, scene, scale }: { table: Table; scene: Scene; scale: number }) {
  const pieces = placedIn(scene);
  const garrisoned = table.towns.filter((_, town) => pieces.some(({ stance }) => stance.town === town));
  const barricades = useMemo(
    () => garrisoned.map((town) => <Barricade key={town.name} town={town} />),
    [garrisoned.map(({ name }) => name).join()],
  );
  return (
    <g class="troops">
      <g>{barricades}</g>
      {pieces.map((piece) => (
        <Trooper
          key={piece.id}
          piece={piece}
          facing={facingOf(piece, scene)}
          colour={brigadeOf(scene, piece)?.colour ?? 'none'}
        />
      ))}
      {pieces
        .filter(({ kind }) => kind === 'battalion')
        .map((piece) => (
          <Colours key={`colours ${piece.id}`} piece={piece} scale={scale} />
        ))}
    </g>
  );
}
