import './Pointing.css';
import { clamp } from '../../battle/table/plane';
import { type Camera, lookingAt, toScreen, type Viewport } from '../../ui/map/camera';
import type { CameraRig } from '../../ui/map/useCamera';
import { Icon } from '../../ui/Icon';
import { useLive } from '../live/useLive';

/** In pixels: how far inside the edge a mark waits when its place is out of sight, and the room that a name needs. */
const inset = 26;
const nameRoom = 170;
const flightMs = 400;

/** A printer's hand whose fingertip is at the origin. */
function Hand() {
  return (
    <svg class="hand" viewBox="-2 -11 50 28" aria-hidden="true">
      <path d="M2.5-5H19c2-3 7-4.5 11-3l6 2v16l-7 3H18c-3 0-3-4-.5-4.2-3.5 0-3.5-4.2-1-4.4C13 4.4 13 .5 15.5 0h-13a2.5 2.5 0 010-5z" />
      <path class="creases" d="M15 0h7M16.5 4.4H22M17.5 8.8H22M21-4c1 4 4 5 7 5" />
      <path class="cuff" d="M36-8h9v20h-9z" />
    </svg>
  );
}

interface Props {
  camera: Camera;
  viewport: Viewport;
  rig: CameraRig;
}

/** Where people are pointing. It belongs in a map's drawing. */
export function Marks({ camera, viewport, rig }: Props) {
  return (
    <div class="marks" role="status">
      {useLive('pointers')?.map(({ number, at, name, side, to }) => {
        const [x, y] = toScreen(camera, at);
        const inSight = x >= 0 && x <= viewport.width && y >= 0 && y <= viewport.height;
        const left = inSight ? x : clamp(x, inset, viewport.width - inset);
        const top = inSight ? y : clamp(y, inset, viewport.height - inset);
        const label = (
          <>
            <Icon name={to === 'team' ? 'lock' : 'trumpet'} /> <bdi>{name}</bdi>
            <span class="unseen"> points, for {to === 'team' ? 'your side' : 'everyone'}</span>
          </>
        );
        const eastern = left > viewport.width - nameRoom;
        return (
          <div key={number} class={`mark ${side ?? ''} ${to} ${eastern ? 'eastern' : ''}`} style={{ left, top }}>
            {inSight ? (
              <>
                <i class="ripple" />
                <Hand />
                <b>{label}</b>
              </>
            ) : (
              <button
                onClick={(event) => {
                  event.stopPropagation();
                  rig.flyTo(lookingAt(at, rig.live.k, viewport), flightMs);
                }}
                onPointerDown={(event) => event.stopPropagation()}
              >
                {label} <u>Look</u>
              </button>
            )}
          </div>
        );
      })}
    </div>
  );
}
