import './Guides.css';
import type { Area, MoveDecision, Table } from '../../../api/battle';
import { block, haloPath, holePath, outlinePath } from '../paths';
import { type Footprint, gapTo, inch, type Placed, squareOf } from '../plane';
import type { TabletopProps } from '../props';
import { enemiesOf, pieceIn, placedIn, type Scene } from '../scene';
import type { Party } from './useMoveOrders';

/** The rest of the table is dimmed. */
export function DeploymentZone({ zone: { west, south, east, north }, table }: { zone: Area; table: Table }) {
  const inside = block((west + east) / 2, -(south + north) / 2, east - west, north - south);
  return (
    <g class="deployment-zone">
      <path class="beyond" d={block(table.width / 2, -table.depth / 2, table.width, table.depth) + inside} />
      <path class="bounds" d={inside} />
    </g>
  );
}

/** Where a party can go, and the ground round the enemy where it cannot. */
export function Limits({
  party,
  moving,
  table,
  scene,
}: {
  party: Party;
  moving: MoveDecision;
  table: Table;
  scene: Scene;
}) {
  const reach = party.members.filter(({ placed }) => !party.wholeBrigade || placed.kind !== 'brigadier');
  // Only the enemies that are near enough to matter: the rest would be clutter.
  const fringe = reach.flatMap((one) => one.reach);
  const isNear = ({ stance }: Placed) =>
    moving.kind === 'deploy' || fringe.some((spot) => gapTo(stance, spot) < table.stand_off + 4 * inch);
  const zones = enemiesOf(scene, party.leader)
    .filter(isNear)
    .map(({ stance }) => haloPath(stance, table.stand_off) + holePath(stance));
  return (
    <g>
      {moving.kind !== 'deploy' && (
        <path
          class={party.wholeBrigade ? 'within-reach shared' : 'within-reach'}
          d={reach.map((one) => outlinePath(one.reach)).join('')}
        />
      )}
      <path class="stand-off" d={zones.join('')} />
    </g>
  );
}

type HaloProps = Pick<TabletopProps, 'table' | 'scene' | 'moving' | 'inviting' | 'commands'> & {
  chosen: number[];
  scale: number;
};

/** A glow round what is chosen, what is worth a click, what has yet to move, and what is this player's own. */
export function Halos({ table, scene, moving, inviting, commands, chosen, scale }: HaloProps) {
  const round = (footprints: Footprint[], pixels: number) =>
    footprints.map((footprint) => haloPath(footprint, pixels / scale + 14)).join('');
  const fresh = (moving?.movers ?? []).filter(({ allowance }) => allowance && allowance.left >= allowance.full);
  const stancesOf = (ids: number[]) => ids.flatMap((id) => pieceIn(scene, id)?.stance ?? []);
  const own = placedIn(scene).filter(({ brigade }) => commands?.own.includes(brigade));
  const invited = [
    ...stancesOf(inviting.pieces),
    ...table.towns.filter((_, id) => inviting.towns.includes(id)).map(squareOf),
  ];
  return (
    <g>
      {commands && (
        <path
          class="halo own"
          d={round(
            own.map(({ stance }) => stance),
            2.5,
          )}
        />
      )}
      <path class="halo unmoved" d={round(stancesOf(fresh.map(({ piece }) => piece)), 1.5)} />
      <path class="halo-shade" d={round(invited, 5) + invited.map(holePath).join('')} />
      <path class="halo inviting" d={round(invited, 5)} />
      <path class="halo chosen" d={round(stancesOf(chosen), 3)} />
    </g>
  );
}
