// The battle's searching opponent, through the server and in the terminal.
import { setTimeout } from 'node:timers/promises';
import { afterEach, describe, beforeEach, expect, test } from 'vitest';
import type { BattleView, Hint } from '../../web/src/api/battle.ts';
import type { Catalogue } from '../../web/src/api/types.ts';
import { json, run, startUntil } from './program.ts';

/** More than it could ever finish, so it thinks until it is stopped. */
const endless = { playouts: 1_000_000 };

describe('in the server', () => {
  let server: Awaited<ReturnType<typeof startUntil>>;
  let url = '';

  async function start() {
    server = await startUntil(['serve', '--port', '0', '--no-open'], /\/\n/);
    url = `${/http:\S+/.exec(server.said())?.[0] ?? ''}api/`;
  }
  beforeEach(start);
  afterEach(async () => expect(await server.stop('SIGTERM')).toBe(0));

  const send = (path: string, body?: object, headers = {}, method = body ? 'POST' : 'GET') =>
    fetch(url + path, {
      method,
      headers: { 'Content-Type': 'application/json', ...headers },
      body: JSON.stringify(body),
    });
  const view = async (path: string, body?: object) => (await (await send(path, body)).json()) as BattleView;
  const act = ({ id, revision }: BattleView, action: object) =>
    view(`games/${id}/actions`, { revision, action, quick: true });

  async function atFirstMove(french: string, budget: object) {
    const british = french === 'human' ? 'steady' : 'human';
    return act(await view('games', { scenario: 'simgrad', french, british, budget, seed: '1' }), { do: 'roll' });
  }

  async function polledUntilItMoves(from: BattleView) {
    for (;;) {
      const now = await view(`games/${from.id}`);
      if (now.revision !== from.revision) return now;
      await setTimeout(10);
    }
  }

  test('the catalogue offers its three strengths, after the weaker opponents', async () => {
    const { battles } = (await (await send('catalogue')).json()) as Catalogue;
    expect(battles.opponents.map(({ name }) => name)).toEqual(['random', 'steady', 'captain', 'colonel', 'best']);
  });

  test('while it thinks, other games are played and its own is left alone, until it is told to move now', async () => {
    const thinking = await atFirstMove('best', endless);
    expect(thinking).toMatchObject({ thinking: { side: 'french', budget: endless }, to_act: 'french', decision: null });
    expect(await atFirstMove('steady', endless)).toMatchObject({ thinking: null, to_act: 'british' });
    expect(await act(thinking, { do: 'done' })).toEqual({ error: 'The computer is thinking, and it is not your turn' });
    expect(await view(`games/${thinking.id}`)).toEqual(thinking);

    expect((await send(`games/${thinking.id}/hurry`, {})).status).toBe(200);
    expect(await polledUntilItMoves(thinking)).toMatchObject({ thinking: null, to_act: 'british' });
  });

  test('a game can be deleted in mid-thought', async () => {
    const { id } = await atFirstMove('best', endless);
    expect((await send(`games/${id}`, undefined, {}, 'DELETE')).status).toBe(200);
    expect((await send(`games/${id}/hurry`, {})).status).toBe(404);
  });

  test.each(['SIGTERM', 'SIGKILL'] as const)('after %s in mid-thought it thinks again', async (signal) => {
    const thinking = await atFirstMove('best', endless);
    expect(await server.stop(signal)).toBe(signal === 'SIGTERM' ? 0 : null);
    await start();
    expect(await view(`games/${thinking.id}`)).toEqual(thinking);
    await send(`games/${thinking.id}/hurry`, {});
    expect((await polledUntilItMoves(thinking)).steps).toBeGreaterThan(thinking.steps);
  });

  test('undo does not reach back past a phase that it has begun to think about', async () => {
    const thinking = await atFirstMove('best', endless);
    expect((await send(`games/${thinking.id}/undo`, { revision: thinking.revision })).status).toBe(400);
    expect(await view(`games/${thinking.id}`)).toEqual(thinking);
  });

  test('a hint changes nothing, stays the same, and can be played as it is', async () => {
    const before = await atFirstMove('human', { playouts: 4 });
    const ask = () => send(`games/${before.id}/hint`, { revision: before.revision });
    const hint = (await (await ask()).json()) as Hint;
    expect(await (await ask()).json()).toEqual(hint);
    expect(hint.moves).not.toEqual([]);
    expect(await view(`games/${before.id}`)).toEqual(before);
    expect((await act(before, hint.action)).revision).toBe(before.revision + 1);
    expect((await ask()).status).toBe(409);
  });

  test('a long hint is cut short on request, and dropped by an action or by undo', async () => {
    let now = await atFirstMove('human', endless);
    const ask = (headers = {}) => send(`games/${now.id}/hint`, { revision: now.revision }, headers);
    const later = { Prefer: 'respond-async' };
    expect((await ask(later)).status).toBe(202);
    now = await act(now, { do: 'ask_for_cards', ask: false });
    expect((await ask(later)).status).toBe(202);
    now = await view(`games/${now.id}/undo`, { revision: now.revision });
    expect((await ask(later)).status).toBe(202);
    await send(`games/${now.id}/hurry`, {});
    expect(await (await ask()).json()).toMatchObject({ revision: now.revision, action: { do: 'manoeuvre' } });
  });
});

test('in the terminal a budget of playouts gives the same game twice', () => {
  const flags = 'play simgrad --french best --british captain --playouts 3 --seed 4'.split(' ');
  const { stdout } = run(flags);
  expect(stdout).toBe(run(flags).stdout);
  expect(json(flags).winner).toMatch(/french|british/);
});

test('Ctrl-C in mid-thought leaves a game that can be resumed', async () => {
  const flags = 'play simgrad --french best --british human --playouts 1e6'.split(' ');
  for (const args of [flags, ['resume']]) {
    const sitting = await startUntil(args, /France is thinking/);
    expect(await sitting.stop('SIGINT')).toBe(0);
    expect(sitting.said()).toContain('The game is saved');
  }
});

test('the terminal gives a hint, and takes it', () => {
  const { stdout } = run('play simgrad --playouts 4 --seed 1'.split(' '), 'hint\ntake hint\nquit\n');
  expect(stdout).toMatch(/\.\n( {2}[A-Z]\d .+: .+\n)+Type "take hint" to do that\.\n[^]+Fire/i);
});

test.each([
  ['--seconds 61', 'from 0.01 to 60'],
  ['--seconds soon', '"soon"'],
  ['--playouts 0', 'from 1 to 1,000,000'],
  ['--seconds 1 --playouts 1', 'not both'],
])('play %s is refused', (flags, cause) => {
  const { status, stderr } = run(['play', 'simgrad', ...flags.split(' ')]);
  expect(stderr).toContain(cause);
  expect(status).toBe(2);
});
