import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Point } from '../../api/types';
import { fitting, frameOf, lookingAt, toScreen, type Viewport } from '../../ui/map/camera';
import { type Focus, follow } from './follow';
import { boxAround, encloses } from '../../ui/map/geometry';
import type { CameraRig } from '../../ui/map/useCamera';
import { closestScale } from './scale';

const flightMs = 600;
/** A hand that was on the chart this recently is left in charge, even as the scene changes. */
const stillSteeringMs = 800;

/** Keeps the action in sight, and the place that the player has named. */
export function useFollowing(rig: CameraRig, viewport: Viewport | null, focus: Focus, named: Point | null): void {
  const scene = useRef<{ name: string; began: number } | null>(null);
  const { west, south, east, north } = focus.subject;

  useLayoutEffect(() => {
    if (!viewport) return;
    const opening = scene.current === null;
    const sceneChanges = scene.current?.name !== focus.scene;
    if (sceneChanges || !scene.current) scene.current = { name: focus.scene, began: performance.now() };
    const steered = rig.touchedAt > scene.current.began - stillSteeringMs;
    const camera =
      opening || (sceneChanges && !steered)
        ? fitting(focus.setting, viewport, closestScale)
        : follow(focus, rig.live, viewport, steered);
    // Staying put also calls off a flight towards something that no longer matters.
    rig.flyTo(camera ?? rig.live, opening || !camera ? 0 : flightMs);
  }, [viewport, focus.scene, west, south, east, north]);

  useLayoutEffect(() => {
    if (!viewport || !named || encloses(frameOf(viewport), boxAround(toScreen(rig.live, named), 1))) return;
    rig.flyTo(lookingAt(named, rig.live.k, viewport), flightMs);
  }, [named?.[0], named?.[1]]);
}
