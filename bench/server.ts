// What a player waits for: the first page, each action, and the memory that it all takes.
import { join } from 'node:path';
import type { Action, View } from '../web/src/api/types.ts';
import { call, clearUp, peakMemory, report, scratchFolder, type Server, start, stop, timed } from './serving.ts';

interface Manner {
  quick: boolean;
  /** The browser says how much of the chronicle it holds, and is sent only the rest. */
  asBrowser: boolean;
}

const starts = 10;
const games = 40;
const manners: Record<string, Manner> = {
  'An action': { quick: false, asBrowser: true },
  'An action, rolling on to the next decision': { quick: true, asBrowser: true },
  'An action, with the whole chronicle': { quick: false, asBrowser: false },
};

/** Everything that the start page asks for before it is whole. */
async function firstPage(data: string): Promise<Server> {
  const server = await start(data);
  const page = await call(server, '');
  const assets = [...page.matchAll(/"\.?\/?(assets\/[^"]+)"/g)].map((match) => match[1] ?? '');
  for (const path of [...assets, 'api/catalogue', 'api/games', 'api/chart']) await call(server, path);
  return server;
}

function nextAction(view: View): Action {
  if (view.to_act === 'chance') return { do: 'roll' };
  if (view.planning) return { do: 'plan', landing: 'Pevensey Bay' };
  const action = view.choices.find((choice) => choice.action)?.action;
  if (!action) throw new Error(`no choice at "${view.prompt}"`);
  return action;
}

async function playOut(server: Server, seed: number, { quick, asBrowser }: Manner, times: number[]): Promise<void> {
  let view = JSON.parse(await call(server, 'api/games', { british: 'steady', seed: String(seed) })) as View;
  while (!view.winner) {
    const since = asBrowser ? (view.chronicle_from ?? 0) + view.chronicle.length : 0;
    const body = { revision: view.revision, action: nextAction(view), quick, since };
    const path = `api/games/${view.id}/actions`;
    view = JSON.parse(await timed(times, () => call(server, path, body))) as View;
  }
}

const scratch = scratchFolder();
const startTimes: number[] = [];
for (let run = 0; run < starts; run++) await stop(await timed(startTimes, () => firstPage(join(scratch, String(run)))));
report('Start to first page', startTimes);

const server = await firstPage(scratch);
for (const [what, manner] of Object.entries(manners)) {
  const times: number[] = [];
  for (let seed = 0; seed < games; seed++) await playOut(server, seed, manner, times);
  report(what, times);
}
console.log(`Peak memory over ${Object.keys(manners).length * games} games: ${peakMemory(server)}`);
await stop(server);
clearUp(scratch);
