import type { Point, Site } from '../../api/types';
import { distance } from '../../ui/map/geometry';
import { unitsPerMile } from './scale';

/** A town, then in miles: how far east and north of it the tract lies, and its half-width and half-height. */
type Tract = [town: string, east: number, north: number, across: number, up: number];

const uplands: Tract[] = [
  ['Kingussie', 8, -8, 30, 17],
  ['Killin', -2, 8, 20, 17],
  ['Fort William', 2, 26, 15, 20],
  ['Ullapool', 17, 0, 12, 28],
  ['Hawick', -32, -2, 30, 11],
  ['Hawick', 18, -8, 10, 8],
  ['Kendal', -12, 14, 11, 9],
  ['Richmond', -22, 2, 11, 32],
  ['Sheffield', -15, -2, 7, 17],
  ['Whitby', -14, -9, 10, 5],
  ['Dolgelly', 6, 12, 13, 14],
  ['Aberystwyth', 19, -8, 11, 17],
  ['Brecon', -4, -8, 17, 5],
  ['Launceston', 18, -4, 7, 7],
  ['Ilfracombe', 19, -6, 9, 4],
  ['Gloucester', 16, -1, 7, 9],
  ['Wicklow', -15, 3, 7, 14],
  ['Kenmare', 8, 6, 17, 6],
  ['Cashel', -4, -14, 18, 5],
  ['Ballynahinch', 13, 7, 9, 7],
  ['Donegal', 3, 17, 9, 10],
];

const woods: Tract[] = [
  ['Tunbridge Wells', -14, -6, 24, 6],
  ['Southampton', -11, -1, 6, 5],
  ['Nottingham', 3, 16, 6, 10],
  ['Gloucester', -15, -2, 5, 5],
  ['Reading', 13, -5, 7, 5],
  ['Oxford', 22, -2, 9, 7],
  ['Chelmsford', -16, -2, 6, 6],
  ['Northampton', 10, 17, 8, 7],
  ['Birmingham', 5, -15, 9, 6],
  ['Salisbury', 4, 21, 9, 4],
  ['Bury St Edmunds', 3, 16, 9, 6],
  ['Ennis', 15, 11, 7, 6],
  ['Kilkenny', -9, 25, 9, 6],
];

/** The same unevenness every time, between -0.5 and 0.5. */
const wobble = (seed: number) => ((Math.abs(Math.sin(seed)) * 9973) % 1) - 0.5;

function scatter(tracts: Tract[], sites: Site[], spacing: number): Point[] {
  const points: Point[] = [];
  for (const [town, east, north, across, up] of tracts) {
    const anchor = sites.find(({ name }) => name === town)?.at;
    if (!anchor) continue;
    for (let y = up, row = 0; y >= -up; y -= spacing * 0.62, row++) {
      for (let x = -across + ((row % 2) * spacing) / 2; x <= across; x += spacing) {
        if (Math.hypot(x / across, y / up) > 1.05) continue;
        const seed = x * 7.1 + y * 13.7 + east;
        const at: Point = [
          anchor[0] + (east + x + wobble(seed) * spacing * 0.5) * unitsPerMile,
          anchor[1] + (north + y + wobble(seed + 1) * spacing * 0.3) * unitsPerMile,
        ];
        if (sites.every((site) => distance(site.at, at) > 5 * unitsPerMile)) points.push(at);
      }
    }
  }
  return points;
}

/** Hills and woods, which are ornament and touch no rule. A map without these towns simply has none. */
export const sceneryOf = (sites: Site[]) => ({ hills: scatter(uplands, sites, 8), trees: scatter(woods, sites, 4.4) });
