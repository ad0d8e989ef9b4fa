import './action.css';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { PieceId, Stance } from '../../../api/battle';
import { prefersStillness } from '../../../ui/motion';
import { linePath, oval, pinnedAt, standingAt } from '../paths';
import type { TabletopProps } from '../props';
import { placedIn } from '../scene';
import { type Sight, sightsOf } from './spectacle';

const lingerMs = 2400;
const mostBeats = 5;

const puff = oval(0, -34, 40) + oval(-32, -20, 27) + oval(32, -24, 29) + oval(6, -68, 26);
const burst = 'M0-13l3 7 7-4-3 7 7 3-7 3 3 7-7-4-3 7-3-7-7 4 3-7-7-3 7-3-3-7 7 4z';

function Volley({ sight, scale }: { sight: Sight & { kind: 'volley' }; scale: number }) {
  const { muzzles, facing, from, to, hit } = sight;
  // Smoke is drawn over scale from afar.
  const size = Math.max(1.1, 0.2 / scale);
  return (
    <g>
      <path class="tracer" d={linePath([from, to])} />
      {muzzles.map((muzzle, index) => (
        <g
          transform={`${standingAt(muzzle, facing)} scale(${size * (index % 2 === 0 ? 1.1 : -0.9)} ${size * (1 + (index % 3) * 0.15)})`}
        >
          <path class="smoke" d={puff} />
          <path class="flash" d="M0 0l-24-44 17 8L0-92l7 56 17-8z" />
        </g>
      ))}
      <g transform={pinnedAt(to, scale)}>
        <path class={hit ? 'strike' : 'dust'} d={hit ? burst : oval(-6, 2, 4) + oval(1, -2, 5) + oval(8, 3, 3)} />
      </g>
    </g>
  );
}

const Sword = ({ turn }: { turn: number }) => (
  <g transform={`rotate(${turn})`}>
    <path class="blade" d="M-2.2 9V-17L0-23l2.2 6V9z" />
    <path class="hilt" d="M-6 9H6v3H1.7v8h-3.4v-8H-6z" />
  </g>
);

function Shown({ sight, scale }: { sight: Sight; scale: number }) {
  if (sight.kind === 'volley') return <Volley sight={sight} scale={scale} />;
  return (
    <g transform={pinnedAt(sight.at, scale)}>
      {sight.kind === 'word' ? (
        <text class={sight.isGood ? 'cry' : 'cry ill'} y="-12">
          {sight.word}
        </text>
      ) : (
        <g class="clash">
          <circle r="19" />
          <Sword turn={-42} />
          <Sword turn={42} />
        </g>
      )}
    </g>
  );
}

/** Smoke hangs for a while after its beat. With reduced motion nothing fades, so only the present beat is shown. */
export function Effects({ beat, scene, scale }: Pick<TabletopProps, 'beat' | 'scene'> & { scale: number }) {
  const [beats, setBeats] = useState<{ serial: number; sights: Sight[] }[]>([]);
  const serial = useRef(0);
  // A lost piece has left the scene by the time that its loss is shown.
  const lastSeen = useRef(new Map<PieceId, Stance>()).current;
  for (const { id, stance } of placedIn(scene)) lastSeen.set(id, stance);

  useLayoutEffect(() => {
    const sights = sightsOf(beat?.effects ?? [], (piece) => lastSeen.get(piece));
    const fresh = sights.length > 0 ? [{ serial: serial.current++, sights }] : [];
    if (prefersStillness()) setBeats(fresh);
    else if (fresh.length > 0) setBeats((before) => [...before.slice(1 - mostBeats), ...fresh]);
  }, [beat?.key]);
  useEffect(() => {
    const timer = beats.length > 0 ? setTimeout(() => setBeats([]), lingerMs) : undefined;
    return () => clearTimeout(timer);
  }, [beats]);

  return (
    <g class="effects">
      {beats.map((one, age) => (
        <g key={one.serial} class={age < beats.length - 1 ? 'past' : ''}>
          {one.sights.map((sight) => (
            <Shown sight={sight} scale={scale} />
          ))}
        </g>
      ))}
    </g>
  );
}
