// How long the adviser takes once a game is open, and whether the server goes on answering while it solves.
import type { Advice } from '../web/src/api/adviser.ts';
import type { Action, NewGame, View } from '../web/src/api/types.ts';
import { call, clearUp, peakMemory, report, scratchFolder, start, stop, timed } from './serving.ts';

const games = 12;
const setups: NewGame[] = [
  { rules: 'standard' },
  { rules: 'hard' },
  { rules: 'standard', british: 'human' },
  { rules: 'contest', british: 'human' },
];

const scratch = scratchFolder();
const server = await start(scratch);
const ask = async <Answer>(path: string, body?: object) =>
  JSON.parse(await call(server, `api/${path}`, body)) as Answer;

const times = new Map<string, number[]>();
function timesOf(what: string): number[] {
  const list = times.get(what) ?? [];
  times.set(what, list);
  return list;
}

function starred(view: View, { proposals, choices }: Advice): Action {
  const listed = view.choices.filter(({ action }) => action).sort((one, other) => rank(other) - rank(one));
  function rank(choice: View['choices'][number]): number {
    const figure = choices[view.choices.indexOf(choice)];
    return figure?.best ? 2 : (figure?.chance ?? 0);
  }
  const action = (proposals.find(({ best }) => best) ?? listed[0])?.action;
  if (!action) throw new Error(`no choice at "${view.prompt}"`);
  return action;
}

async function solve(setup: NewGame): Promise<void> {
  const { id } = await ask<View>('games', setup);
  const state = { solved: false };
  const solving = timed(timesOf('The first advice under new rules'), () => ask(`games/${id}/advice`, {}));
  void solving.finally(() => (state.solved = true));
  while (!state.solved) {
    await timed(timesOf('A view, during that solve'), () => ask(`games/${id}`));
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
}

async function playAsAdvised(setup: NewGame, seed: number): Promise<void> {
  let view = await ask<View>('games', { ...setup, seed: String(seed) });
  const game = `games/${view.id}`;
  while (!view.winner) {
    const kind = view.planning ? 'a plan, with the coast' : view.to_act === 'british' ? 'a post' : 'the rest';
    const advice = await timed(timesOf(`Advice on ${kind}`), () => ask<Advice>(`${game}/advice`, {}));
    const action = starred(view, advice);
    await timed(timesOf('The figure under the pointer'), () => ask(`${game}/weigh`, { action }));
    view = await ask<View>(`${game}/actions`, { revision: view.revision, action, quick: true });
  }
  await timed(timesOf('Luck and judgement, after the game'), () => ask(`${game}/hindsight`));
}

for (const setup of setups) {
  await solve(setup);
  for (let seed = 0; seed < games; seed++) await playAsAdvised(setup, seed);
}
for (const [what, list] of times) report(what, list);
console.log(`Peak memory with ${setups.length} solutions: ${peakMemory(server)}`);
await stop(server);
clearUp(scratch);
