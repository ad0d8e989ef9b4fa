import type { Chart, Landmark, Point, Site, View } from '../../api/types';
import { type Camera, toScreen } from '../../ui/map/camera';
import type { Wanted } from './labels';
import { unitsPerMile } from './scale';

export interface Lettering {
  face: 'title' | 'text';
  size: number;
  italic?: boolean;
  bold?: boolean;
  /** Extra pixels after each letter. */
  spacing?: number;
}

export interface Name extends Wanted {
  key: string;
  text: string;
  kind: Landmark['kind'] | 'town' | 'french-port';
  lettering: Lettering;
  priority: number;
  site?: Site;
  historic?: boolean;
  houses?: boolean;
  held?: boolean;
  burned?: boolean;
}

export type Measure = (text: string, lettering: Lettering) => number;

/** From the top of a capital to the foot of a descender in both faces, and a little air. */
const lineHeight = 1.16;

/** From this scale, in pixels to the mile, a town is drawn as houses and not as a dot. */
const housesFrom = 2.2;

/** Room for a flag, a flame, houses, or the ring round something that can be clicked. */
const largeMark = 8.5;

/** The scales, in pixels to the mile, from which each rank is named. */
const townsFrom = [0, 0.62, 1.15];
const landmarksFrom = [0.9, 1.3, 2];

function townLettering({ rank }: Site, isLondon: boolean, growth: number): Lettering {
  if (isLondon) return { face: 'text', size: 14 * growth, bold: true, spacing: 0.8 };
  return { face: 'text', size: (rank === 1 ? 13.5 : 12.5) * growth, bold: rank === 1 };
}

function landmarkLettering({ kind, rank }: Landmark, growth: number, pixelsPerMile: number): Lettering {
  const breadth = Math.min(2.1, Math.max(0.72, Math.sqrt(pixelsPerMile))) * (rank === 1 ? 1 : 0.8);
  if (kind === 'country') return { face: 'title', size: 15 * breadth, spacing: 2.6 * breadth ** 2 };
  if (kind === 'sea') return { face: 'title', size: Math.max(11, 17 * breadth), italic: true, spacing: 1.6 * breadth };
  return { face: 'text', size: 12 * growth, italic: true };
}

/** Every name worth writing at this scale, the most important first. `wanted` names come before the rest. */
export function namesFor(
  chart: Chart,
  towns: View['towns'],
  wanted: string[],
  camera: Camera,
  measure: Measure,
): Name[] {
  const pixelsPerMile = camera.k * unitsPerMile;
  const growth = Math.min(1.25, Math.max(0.88, 0.9 + pixelsPerMile * 0.11));
  const lettered = (text: string, at: Point, lettering: Lettering) => ({
    text,
    lettering,
    at: toScreen(camera, at),
    width: measure(text, lettering) + 4,
    height: lettering.size * lineHeight,
  });

  const sites = chart.sites.flatMap((site): Name[] => {
    const { held = false, burned = false } = towns.find(({ name }) => name === site.name) ?? {};
    const isLondon = site.at[0] === chart.london.at[0] && site.at[1] === chart.london.at[1];
    const inPlay = isLondon || held || burned || wanted.includes(site.name);
    const rank = site.dockyard ? 1 : site.historic ? Math.min(2, site.rank) : site.rank;
    if (!inPlay && pixelsPerMile < (townsFrom[rank - 1] ?? 0)) return [];
    const text = isLondon ? site.name.toUpperCase() : site.name;
    const name = lettered(text, site.at, townLettering(site, isLondon, growth));
    const houses = pixelsPerMile >= housesFrom;
    const mark = inPlay || houses ? largeMark : site.dockyard ? 6 : 4;
    const priority = isLondon ? -1 : inPlay ? 0 : site.dockyard ? 0.5 : rank;
    const markStays = inPlay || site.dockyard;
    return [{ ...name, key: site.name, kind: 'town', mark, markStays, priority, site, houses, held, burned }];
  });

  const ports = chart.french_ports.map(({ name, at }): Name => {
    const written = lettered(name, at, { face: 'text', size: 13 * growth });
    const priority = wanted.includes(name) ? 0 : 1.5;
    const keepsInland = chart.sites.some(
      (site) => Math.hypot(site.at[0] - at[0], site.at[1] - at[1]) * camera.k < written.width + 14,
    );
    return { ...written, key: `port ${name}`, kind: 'french-port', mark: 7, markStays: true, keepsInland, priority };
  });

  const landmarks = chart.landmarks.flatMap((landmark): Name[] => {
    const { name, at, kind, rank, historic } = landmark;
    const broad = kind === 'country' || kind === 'sea';
    const from = landmarksFrom[rank - (broad || (historic && kind === 'bay') ? 2 : 1)] ?? 0;
    if (pixelsPerMile < from) return [];
    const bare = name.replace(/^the /, '');
    const text = kind === 'country' ? bare.toUpperCase() : bare;
    const written = lettered(text, at, landmarkLettering(landmark, growth, pixelsPerMile));
    const priority = rank + (broad || historic ? 0.2 : 2);
    return [{ ...written, key: `${kind} ${name}`, kind, mark: 0, markStays: false, priority, historic }];
  });

  return [...sites, ...ports, ...landmarks].sort((one, other) => one.priority - other.priority);
}
