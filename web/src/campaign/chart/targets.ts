import type { Point } from '../../api/types';
import { type Camera, toScreen } from '../../ui/map/camera';
import { distance } from '../../ui/map/geometry';

/** Something on the chart that can be clicked. */
export interface Target {
  label: string;
  kind: 'port' | 'place' | 'attack';
  at: Point;
  chosen?: boolean;
  act: () => void;
}

/** The target nearest a point of the screen, if one is within `reach` pixels. */
export function targetAt(targets: Target[], camera: Camera, point: Point, reach: number): Target | null {
  let nearest: Target | null = null;
  let least = reach;
  for (const target of targets) {
    const away = distance(toScreen(camera, target.at), point);
    if (away <= least) [nearest, least] = [target, away];
  }
  return nearest;
}
