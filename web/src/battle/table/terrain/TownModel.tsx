import { block, oval, standingAt, xy } from '../paths';
import { normalFacing, plus, type Town } from '../plane';
import { type House, housesOf, modelTown, rubbleOf } from './scenery';

const onTown = ({ at, size }: Town) => `translate(${xy(at)}) scale(${size / modelTown})`;

/** The sunny slope and the shady one: tile, old tile, slate and thatch. */
const roofs = [
  ['#c9784c', '#94502f'],
  ['#b9683f', '#84452a'],
  ['#8d949b', '#5d646d'],
  ['#d2b46c', '#9c8045'],
];

export function Roof({ at, facing, length, depth, whim }: House) {
  const [sunny, shady] = roofs[Math.floor(whim * roofs.length)] ?? [];
  // The light comes from the north-west, whichever way the house is turned.
  const frontIsLit = normalFacing(facing + 135) < 180;
  const courses = [-0.33, -0.17, 0.17, 0.33].map((share) => `M${-length / 2} ${share * depth}h${length}`);
  return (
    <>
      <path d={block(0, 0, length, depth)} transform={standingAt(plus(at, [8, -10]), facing)} fill="#20160c60" />
      <g transform={standingAt(at, facing)}>
        <path d={block(0, 0, length, depth)} fill={shady} stroke="#3a2617" stroke-width="3" />
        <path d={block(0, (frontIsLit ? -depth : depth) / 4, length, depth / 2)} fill={sunny} />
        <path d={courses.join('')} stroke="#2a1a0e30" stroke-width="1.6" />
        <path d={block(length * 0.28, 0, 10, 13)} fill="#e2d6bc" stroke="#3a2617" stroke-width="2" />
      </g>
    </>
  );
}

function Steeple() {
  return (
    <g transform="translate(-146 -146)">
      <path d="M-36 36L70 84 36-36z" fill="#20160c55" />
      <path d={block(0, 0, 80, 80)} fill="#d9d0b8" stroke="#3a2617" stroke-width="3" />
      <path d={block(0, 0, 62, 62)} fill="#46525c" />
      <path d="M-31-31h62L0 0z" fill="#94a3ac" />
      <path d="M-31-31v62L0 0z" fill="#75858f" />
      <path d="M0-13v26M-9-3H9" stroke="#f0cf6e" stroke-width="4" />
    </g>
  );
}

export function TownModel({ town, hasChurch }: { town: Town; hasChurch: boolean }) {
  return (
    <g transform={onTown(town)}>
      <path d={block(7, 9, modelTown, modelTown)} fill="#14240c55" />
      <path d={block(0, 0, modelTown - 8, modelTown - 8)} fill="#9d9468" stroke="#6a6046" stroke-width="8" />
      <path d={block(0, 0, 250, 250) + block(2, 0, 50, modelTown) + block(0, 2, modelTown, 50)} fill="#c7b993" />
      <path d={oval(0, 0, 62) + oval(0, 0, 40)} class="cobbles" />
      <circle r="17" fill="#5b93ab" stroke="#7c725a" stroke-width="8" />
      {housesOf(town).map((house) => (
        <Roof {...house} />
      ))}
      {hasChurch && <Steeple />}
    </g>
  );
}

export function Barricade({ town }: { town: Town }) {
  const rubble = rubbleOf(town);
  const stones = (least: number, most: number) =>
    rubble
      .filter(({ whim }) => whim >= least && whim < most)
      .map(({ at, size }) => oval(at[0], -at[1], size, size * 0.8));
  const timbers = rubble
    .filter(({ whim }) => whim >= 0.8)
    .map(({ at, whim }) => `M${xy(at)}m-12-8l${Math.cos(whim * 90) * 36} ${Math.sin(whim * 90) * 36}`);
  return (
    <g transform={onTown(town)} stroke="#332c22" stroke-width="2.5">
      <path d={block(0, 0, 384, 384)} fill="none" stroke-width="30" />
      <path d={stones(0, 0.4).join('')} fill="#8f897b" />
      <path d={stones(0.4, 0.8).join('')} fill="#cfc8b4" />
      <path d={timbers.join('')} stroke="#7a4f26" stroke-width="8" stroke-linecap="butt" />
    </g>
  );
}
