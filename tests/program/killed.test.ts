import { randomInt, randomUUID } from 'node:crypto';
import { request as send } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import type { BattleView } from '../../web/src/api/battle.ts';
import type { Link, NewLobby } from '../../web/src/api/company.ts';
import type { View } from '../../web/src/api/types.ts';
import { json, program, run, startUntil, write } from './program.ts';

const kills = Number(process.env.LEEWARD_KILLS ?? (program.includes('sanitize') ? 4 : 200));

type AnyView = View | BattleView;

class Killed extends Error {}

async function serve() {
  const { said, stop } = await startUntil(['serve', '--port', '0', '--no-open'], /\/\n/);
  const url = /http:\S+/.exec(said())?.[0] ?? '';
  let killed = false;
  async function ask<Answer>(path: string, key?: string, body?: object): Promise<Answer> {
    const headers = { 'Content-Type': 'application/json', ...(key ? { Authorization: `Bearer ${key}` } : {}) };
    // Not fetch, which is slower.
    const answer = await new Promise<{ ok: boolean; text: string }>((done, fail) => {
      const call = send(`${url}api/${path}`, { method: body ? 'POST' : 'GET', headers }, (response) => {
        text(response).then((whole) => done({ ok: (response.statusCode ?? 500) < 300, text: whole }), fail);
      });
      call.on('error', fail).end(JSON.stringify(body));
    }).catch((error: unknown) => {
      throw killed ? new Killed() : error;
    });
    if (!answer.ok) throw new Error(`${path} ${JSON.stringify(body)}: ${answer.text}`);
    return JSON.parse(answer.text) as Answer;
  }
  const kill = () => {
    killed = true;
    return stop('SIGKILL');
  };
  return { ask, kill };
}

type Server = Awaited<ReturnType<typeof serve>>;

function plainAction(view: AnyView): unknown {
  if (view.game !== 'battle') {
    if (view.planning) return { do: 'plan', port: 'Dieppe', landing: 'Pevensey Bay' };
    return view.choices.find((choice) => choice.action)?.action;
  }
  const { decision } = view;
  if (decision?.kind === 'route') return { do: 'route', route: 0 };
  if (decision?.kind === 'fire') return { do: 'fire', shots: decision.suggested };
  if (decision?.kind === 'charge') return { do: 'charge', charges: decision.suggested };
  if (decision?.kind === 'take_ground') return { do: 'take_ground', unit: decision.units[0] };
  return { do: 'done' };
}

/** Two people's game, with the last thing that the server told either, and the request that it has yet to answer. */
class Game {
  last?: { seat: string; view: AnyView };
  unanswered?: object;

  constructor(readonly lobby: NewLobby) {}

  keyOf(seat: string) {
    return this.lobby.links.find((link) => link.seat === seat)?.key;
  }

  look(server: Server, seat: string) {
    return server.ask<AnyView>(`games/${this.lobby.id}`, this.keyOf(seat));
  }

  /** The game is just as it was last shown, or is one unanswered action further on. */
  async check(server: Server) {
    if (!this.last) return;
    const view = await this.look(server, this.last.seat);
    if (this.unanswered && view.revision === this.last.view.revision + 1) return;
    expect(JSON.stringify(view)).toBe(JSON.stringify(this.last.view));
  }

  /** An unanswered request is sent again, and must count once whether or not it was saved. */
  async act(server: Server) {
    if (!this.last) {
      await this.look(server, 'british');
      this.last = { seat: 'french', view: await this.look(server, 'french') };
    }
    const seat = this.last.view.company?.awaited[0] ?? 'nobody';
    if (seat !== this.last.seat) this.last = { seat, view: await this.look(server, seat) };
    const { revision } = this.last.view;
    this.unanswered ??= { revision, request: randomUUID(), action: plainAction(this.last.view) };
    const view = await server.ask<AnyView>(`games/${this.lobby.id}/actions`, this.keyOf(seat), this.unanswered);
    expect(view.revision).toBe(revision + 1);
    this.last = { seat, view };
    this.unanswered = undefined;
  }
}

/** It plays one game after another, as fast as the server answers. */
class Table {
  readonly games: Game[] = [];

  constructor(private readonly request: object) {}

  async playUntilKilled(server: Server, acknowledged: () => void) {
    try {
      await this.games.at(-1)?.check(server);
      for (;;) {
        const game = this.games.at(-1);
        if (game && !game.last?.view.winner) await game.act(server);
        else this.games.push(new Game(await server.ask<NewLobby>('games', undefined, this.request)));
        acknowledged();
      }
    } catch (error) {
      if (!(error instanceof Killed)) throw error;
    }
  }
}

async function playAndKill(tables: Table[], answersFirst: number) {
  const server = await serve();
  let playing: Promise<unknown> = Promise.resolve();
  try {
    await new Promise<void>((enough, fail) => {
      let answers = 0;
      const acknowledged = () => {
        if (++answers >= answersFirst) enough();
      };
      playing = Promise.all(tables.map((table) => table.playUntilKilled(server, acknowledged)));
      playing.catch(fail);
    });
    // So that the blow falls at any point of a commit.
    await setTimeout(randomInt(8));
  } finally {
    await server.kill();
  }
  await playing;
}

test('a server that is killed again and again under load loses nothing that it has shown', async () => {
  const campaign = { shared: {} };
  const battle = { scenario: 'ampton', shared: { seats: 'side' } };
  const tables = [battle, battle, battle, campaign, campaign].map((request) => new Table(request));
  for (let kill = 0; kill < kills; ++kill) {
    // To draw the campaign's chart takes a fresh server longer than the rest of a round, so only some rounds do.
    const playing = kill % 3 === 0 ? tables : tables.slice(0, 3);
    await playAndKill(playing, randomInt(1, 4 * playing.length));
  }

  const games = tables.flatMap((table) => table.games);
  const server = await serve();
  try {
    for (const game of games) await game.check(server);
    // A game is opened by replaying it. These include any whose making was saved and never answered.
    for (const { id } of (await server.ask<{ games: { id: string }[] }>('games')).games) {
      const known = games.find((game) => game.lobby.id === id)?.keyOf('spectator');
      const key = known ?? (await server.ask<Link>(`games/${id}/seats/spectator/link`, undefined, {})).key;
      expect(await server.ask<AnyView>(`games/${id}`, key)).toMatchObject({ id });
    }
  } finally {
    await server.kill();
  }
  for (const { lobby, last } of games.filter((game) => game.last?.view.winner).slice(-5)) {
    expect(json(['replay', write('game.json', run(['export', lobby.id]).stdout)])).toMatchObject({
      winner: last?.view.winner,
      commitment: last?.view.company?.dice.commitment,
    });
  }
});
