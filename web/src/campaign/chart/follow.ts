import type { Chart, Point, View } from '../../api/types';
import { boxOf, type Camera, fitting, frameOf, lookingAt, toScreen, type Viewport } from '../../ui/map/camera';
import { boxAround, centreOf, encloses, type Extent, extentOf } from '../../ui/map/geometry';
import { closestScale, paperOf, unitsPerMile } from './scale';

/** Where the action is. */
export interface Focus {
  /** A player who has moved the chart keeps their own zoom until this changes. */
  scene: string;
  /** Nothing in particular is going on. */
  overview?: boolean;
  /** What must be seen. */
  subject: Extent;
  /** What to show when the camera has to move. */
  setting: Extent;
}

const miles = (count: number) => count * unitsPerMile;

function around(scene: string, points: Point[], marginMiles: number): Focus {
  return { scene, subject: extentOf(points, miles(12)), setting: extentOf(points, miles(marginMiles)) };
}

/** In pixels to the mile. Below this the whole sheet is too small to point at. */
const legibleScale = 0.5;

/** The whole sheet, or where finer aim is needed the part with the great towns and the French ports. */
function overview(scene: string, chart: Chart, viewport: Viewport | null, postsUnits = false): Focus {
  const paper = paperOf(chart.bounds);
  const cramped = viewport !== null && fitting(paper, viewport, closestScale).k * unitsPerMile < legibleScale;
  const heartland = [...chart.sites.filter(({ rank }) => rank === 1), ...chart.french_ports].map(({ at }) => at);
  const setting = cramped || postsUnits ? extentOf(heartland, miles(28)) : paper;
  return { scene, overview: true, subject: setting, setting };
}

export interface Attention {
  actingForce: number | null;
  picksLanding: boolean;
}

export function focusOf(
  view: View,
  chart: Chart,
  viewport: Viewport | null,
  { actingForce, picksLanding }: Attention,
): Focus {
  const scene = (name: string) => `${view.turn} ${name}`;
  if (picksLanding || view.phase === 'plan' || view.phase === 'deployment' || view.to_act === 'british') {
    return overview(scene(`overview for ${view.phase}`), chart, viewport, view.phase === 'deployment');
  }
  if (view.pick?.reach?.length) return around(scene('ashore'), view.pick.reach, 40);

  const underWay = view.squadrons.filter(({ state }) => ['in_port', 'at_sea', 'offshore'].includes(state));
  const forces = view.forces.filter(({ id }) => id === actingForce);
  if (forces.length === 0 && underWay.length > 0 && view.phase !== 'ashore' && view.phase !== 'over') {
    const courses = underWay.flatMap(({ course }) => course);
    if (courses.length > 0) return around(scene('voyage'), courses, 80);
  }
  const places = (forces.length > 0 ? forces : view.forces).map(({ at }) => at);
  if (places.length > 0) return around(scene('ashore'), places, 85);

  const lastSeen = view.phase === 'over' ? view.chronicle.findLast(({ at }) => at)?.at : view.plan?.at;
  if (lastSeen) return around(scene('aftermath'), [lastSeen], 160);
  return overview(scene('overview'), chart, viewport);
}

const tolerableZoom = 1.45;

/** Where the camera should go, or null to leave it be. A player's own zoom is never undone. */
export function follow(focus: Focus, camera: Camera, viewport: Viewport, steeredByPlayer: boolean): Camera | null {
  if (steeredByPlayer) {
    const centre = centreOf(focus.subject);
    const inSight = encloses(frameOf(viewport), boxAround(toScreen(camera, centre), 40));
    return inSight || focus.overview ? null : lookingAt(centre, camera.k, viewport);
  }
  const ideal = fitting(focus.setting, viewport, closestScale);
  const inSight = encloses(frameOf(viewport, -0.14), boxOf(camera, focus.subject));
  return inSight && ideal.k / camera.k < tolerableZoom ? null : ideal;
}
