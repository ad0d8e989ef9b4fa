import type { Point } from '../../api/types';
import { type Camera, toScreen } from '../../ui/map/camera';
import type { Target } from './targets';
import { translate } from '../../ui/map/trace';

export function TargetRings({ targets, lit, camera }: { targets: Target[]; lit: Point | null; camera: Camera }) {
  return (
    <>
      {targets.map(({ label, kind, at, chosen }) => (
        <circle
          key={label}
          class={`target ${kind} ${chosen ? 'chosen' : ''}`}
          data-target={label}
          r={kind === 'port' ? 6.5 : 9.5}
          transform={translate(toScreen(camera, at))}
        />
      ))}
      {lit && <circle class="target lit" r="15" transform={translate(toScreen(camera, lit))} />}
    </>
  );
}
