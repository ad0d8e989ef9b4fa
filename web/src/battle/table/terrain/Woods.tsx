import type { Spot, Table } from '../../../api/battle';
import { roundedPath } from '../paths';
import { offset } from '../plane';
import { type Tree, treesOf } from './scenery';

/** The felt under the trees, which shows just where the wood ends. */
export const WoodFloor = ({ outline }: { outline: Spot[] }) => (
  <path class="wood-floor" d={roundedPath(outline, 70, true)} />
);

/** Shade, leaf and sunlit leaf. */
const foliage = [
  ['#1f4021', '#33602c', '#548339'],
  ['#26481f', '#426f2c', '#6c963f'],
  ['#1b3b26', '#2b5733', '#467a45'],
  ['#35501e', '#587a2b', '#8aa543'],
];

/** From the bottom up, as shares of the tree's radius: how far each clump lies towards the light, and its size. */
const clumps = [
  { lean: 0, size: 1, lobes: 8 },
  { lean: 0.11, size: 0.78, lobes: 7 },
  { lean: 0.26, size: 0.44, lobes: 4 },
];

/** Each lobe is the round cap of a stroke with no length. Hundreds of transformed shapes would slow every frame. */
function TreeModel({ at: [east, north], radius, whim }: Tree) {
  const greens = foliage[Math.floor(whim * foliage.length)];
  return (
    <>
      <circle cx={east + radius * 0.24} cy={radius * 0.3 - north} r={radius * 0.96} fill="#0c1c0850" />
      {clumps.map(({ lean, size, lobes }, layer) => {
        const at: Spot = [east - lean * radius, north + lean * radius];
        const ring = Array.from({ length: lobes }, (_, lobe) =>
          offset({ at, facing: whim * 1440 + (lobe * 360) / lobes }, 0, radius * size * (lobe % 3 === 0 ? 0.66 : 0.57)),
        );
        const d = [at, ...ring].map(([x, y]) => `M${Math.round(x)} ${-Math.round(y)}h0`).join('');
        return <path d={d} stroke={greens?.[layer]} stroke-width={Math.round(radius * size * 0.78)} />;
      })}
    </>
  );
}

export const Trees = ({ table }: { table: Table }) => (
  <g>
    {treesOf(table).map((tree) => (
      <TreeModel {...tree} />
    ))}
  </g>
);
