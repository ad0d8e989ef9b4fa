import { useId } from 'preact/hooks';
import type { Table } from '../../../api/battle';
import { inch } from '../plane';
import { whimsAt } from './scenery';

const tileSize = 192;
let napTile: string | undefined;

/** Light and dark fibres, made once: an SVG noise filter would be run again at every repaint. */
function weaveNap(): string {
  const tile = Object.assign(document.createElement('canvas'), { width: tileSize, height: tileSize });
  const pen = tile.getContext('2d');
  if (!pen) return '';
  const whim = whimsAt([0, 0]);
  const fibres = pen.createImageData(tileSize, tileSize);
  for (let pixel = 0; pixel < fibres.data.length; pixel += 4) {
    const colour = whim() < 0.5 ? [14, 36, 6] : [226, 236, 160];
    fibres.data.set([...colour, whim() ** 2 * 40], pixel);
  }
  pen.putImageData(fibres, 0, 0);
  return tile.toDataURL();
}

export function Nap({ table }: { table: Table }) {
  const id = useId();
  const size = 7 * inch;
  return (
    <>
      <pattern id={id} width={size} height={size} patternUnits="userSpaceOnUse">
        <image href={(napTile ??= weaveNap())} width={size} height={size} />
      </pattern>
      <rect y={-table.depth} width={table.width} height={table.depth} fill={`url(#${id})`} />
    </>
  );
}

/** Green cloth, mottled with paint and dotted with tufts. */
export function Baize({ table: { width, depth } }: { table: Table }) {
  const id = useId();
  const whim = whimsAt([width, depth]);
  const anywhere = () => [Math.round(whim() * width), -Math.round(whim() * depth)];
  const tufts = Math.min(400, (width * depth) / (14 * inch * inch));
  return (
    <>
      {['#9aa552', '#3c6a35'].map((colour, shade) => (
        <radialGradient id={`${id}-${shade}`}>
          <stop stop-color={colour} stop-opacity="0.42" />
          <stop offset="1" stop-color={colour} stop-opacity="0" />
        </radialGradient>
      ))}
      <rect y={-depth} width={width} height={depth} fill="#618543" />
      {Array.from({ length: 22 }, (_, patch) => {
        const [x, y] = anywhere();
        const [across, down] = [width * (0.07 + whim() * 0.1), depth * (0.07 + whim() * 0.1)];
        return <ellipse cx={x} cy={y} rx={across} ry={down} fill={`url(#${id}-${patch % 2})`} />;
      })}
      {Array.from({ length: tufts }, () => (
        <path class="tuft" d={`M${anywhere().join(' ')}l-9-13m13 13v-18m4 18l9-12`} />
      ))}
    </>
  );
}
