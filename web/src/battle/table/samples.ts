// Small tables and pieces for the tests.
import type { Spot, Stance, Table } from '../../api/battle';
import type { Placed } from './plane';

export const bareTable: Table = { width: 3600, depth: 2400, towns: [], features: [], stand_off: 200 };
export const simgrad = { name: 'Simgrad', at: [1800, 1600] as Spot, size: 400, points: 10 };

export const column = { formation: 'assault', width: 200, depth: 150, files: 2, ranks: 2 } as const;
export const garrison = { at: simgrad.at, town: 0, width: 400, depth: 400 };

/** A French battalion in line, facing north. */
export const battalion = (id: number, stance: Partial<Stance> = {}, rest: Partial<Placed> = {}): Placed => ({
  id,
  name: '7th Line',
  kind: 'battalion',
  side: 'french',
  brigade: 0,
  stands: 4,
  grade: 'line',
  lost: false,
  levels: [60],
  criticals: [],
  hits: 0,
  level: 60,
  rounds: null,
  morale: null,
  notes: [],
  shaken: false,
  field_of_fire: null,
  order: null,
  stance: {
    at: [1000, 500],
    facing: 0,
    formation: 'line',
    town: null,
    width: 400,
    depth: 75,
    files: 4,
    ranks: 1,
    ...stance,
  },
  ...rest,
});
