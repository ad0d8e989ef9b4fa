import { useId } from 'preact/hooks';
import type { Spot, Table } from '../../../api/battle';
import { oval, roundedPath, xy } from '../paths';
import { treesOf } from './scenery';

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

/** A clump of lobes about a centre, for a tree of radius 100. */
function clump(x: number, y: number, radius: number, lobes: number, twist: number): string {
  const ring = Array.from({ length: lobes }, (_, lobe) => {
    const angle = twist + (lobe * 2 * Math.PI) / lobes;
    const size = radius * (0.4 + 0.07 * Math.sin(lobe * 5 + twist));
    return oval(x + Math.cos(angle) * radius * 0.62, y + Math.sin(angle) * radius * 0.62, size);
  });
  return ring.join('');
}

export function Trees({ table }: { table: Table }) {
  const id = useId();
  return (
    <>
      <defs>
        {foliage.map(([shade, leaf, sunlit], kind) => (
          <g id={`${id}-${kind}`}>
            <circle cx="24" cy="30" r="96" fill="#0c1c0850" />
            <path d={clump(0, 0, 100, 8, kind) + oval(0, 0, 60)} fill={shade} />
            <path d={clump(-10, -12, 78, 7, kind * 2) + oval(-10, -12, 40)} fill={leaf} />
            <path d={clump(-24, -28, 44, 4, kind + 1) + oval(22, -8, 12) + oval(-12, 24, 10)} fill={sunlit} />
          </g>
        ))}
      </defs>
      {treesOf(table).map(({ at, radius, whim }) => (
        <use
          href={`#${id}-${Math.floor(whim * foliage.length)}`}
          transform={`translate(${xy(at)}) scale(${(radius / 100).toFixed(2)})`}
        />
      ))}
    </>
  );
}
