// A server that strangers can reach: the host's key, proxies, and each limit.
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import type { Access } from '../../web/src/api/company.ts';
import { folder, json, run } from './program.ts';
import { heardOn, refusal, serve } from './served.ts';

const proxied = ['--public-url', 'https://Games.example:443/', '--data', 'data'];
const from = (address: string) => ({ 'X-Forwarded-For': address });
const askAccess = (headers = '') => `GET /api/access HTTP/1.1\r\nHost: localhost\r\n${headers}\r\n`;

test("beyond loopback, games are the host's to make, list, play and delete", async () => {
  const server = await serve(proxied);
  const game = await server.share({ shared: {} });
  const { id } = await server.ask<{ id: string }>('POST', '/api/games', { key: server.host_key, body: {} });
  const routes = [
    'GET /api/games',
    'POST /api/games',
    'POST /api/games/import',
    'POST /api/odds',
    `GET /api/games/${id}`,
    `POST /api/games/${id}/again`,
    `POST /api/games/${id}/advice`,
    `DELETE /api/games/${id}`,
    `GET ${game.path}/seats`,
    `POST ${game.path}/seats/british/link`,
    `DELETE ${game.path}/seats/british/link`,
    `POST ${game.path}/seats/british/computer`,
    `DELETE ${game.path}`,
  ];
  for (const route of routes) {
    const [method = '', path = ''] = route.split(' ');
    const body = method === 'POST' ? {} : undefined;
    for (const key of [undefined, '0'.repeat(32)])
      expect((await server.send(method, path, { key, body })).status).toBe(401);
    const { status } = await server.send(method, path, { key: game.seat('french').key, body });
    expect(status).toBe(path.startsWith(game.path) ? 403 : 401);
  }
  expect((await server.send('GET', game.path, { key: server.host_key })).status).toBe(401);
  expect((await server.send('GET', '/api/catalogue')).status).toBe(200);
});

test('no key is kept or logged, and a lost one is replaced while the server runs', async () => {
  const first = await serve(proxied);
  const game = await first.share({ shared: {} });
  await game.seat('french').view();
  await first.stop('SIGKILL');
  const server = await serve(proxied);
  const files = readdirSync(join(folder, 'data')).map((name) => readFileSync(join(folder, 'data', name), 'latin1'));
  for (const { key } of game.links) expect([first.said(), ...files].join()).not.toContain(key);
  expect([server.said(), ...files].join()).not.toContain(first.host_key);

  const isHost = async (key?: string) => (await server.ask<Access>('GET', '/api/access', { key })).host;
  expect(await isHost(first.host_key)).toBe(true);
  const fresh = json(['host-key', '--data', 'data']).host_key as string;
  expect([await isHost(first.host_key), await isHost(fresh), await isHost()]).toEqual([false, true, false]);
});

test("the host's key is not printed to systemd's journal", async () => {
  const server = await serve(proxied, 'export JOURNAL_STREAM=$(stat -Lc %d:%i /proc/$$/fd/1)');
  expect(server.host_key).toBeUndefined();
});

test('links use the public URL, whose pages are let in', async () => {
  const server = await serve(proxied);
  const game = await server.share({ shared: {} });
  expect(game.reach).toEqual({ url: 'https://games.example/', advice: null });
  const status = async (Host: string, Origin: string) =>
    (await server.send('GET', game.path, { key: game.seat('french').key, headers: { Host, Origin } })).status;
  expect(await status('games.example', 'https://games.example')).toBe(200);
  expect(await status('games.example', 'https://other.example')).toBe(403);
  expect(await status('other.example', 'https://games.example')).toBe(403);
  for (const url of ['games.example', 'https://games.example/leeward', 'https://'])
    expect(run(['serve', '--public-url', url])).toMatchObject({ status: 2, stderr: /must be like/ });
});

test("on every address, it needs the key, and links use one of this machine's own", async () => {
  const server = await serve(['--host', '0.0.0.0']);
  const { needs_key, reach } = await server.ask<Access>('GET', '/api/access');
  const own = Object.values(networkInterfaces()).flatMap((cards) => cards?.filter((card) => !card.internal) ?? []);
  expect(needs_key).toBe(true);
  expect(reach.advice ? ['localhost'] : own.map(({ address }) => address)).toContain(new URL(reach.url).hostname);
});

test('a proxy in front of a server that was not told of it makes nobody the host', async () => {
  const answer = await (await serve()).send('GET', '/api/games', { headers: from('192.0.2.1') });
  expect(answer).toMatchObject(refusal(403, '--public-url'));
});

test("a guest's large body is refused before it is sent, and deep nesting at once", async () => {
  const server = await serve(proxied);
  const head = 'POST /api/waiting HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n';
  const declared = await server.socket();
  declared.write(`${head}Content-Length: 65537\r\n\r\n`);
  expect(await heardOn(declared)).toMatch(/^HTTP\/1.1 413.*limit of 64 KB/s);
  const chunked = await server.socket();
  chunked.write(`${head}Transfer-Encoding: chunked\r\n\r\n${`8000\r\n${' '.repeat(0x8000)}\r\n`.repeat(3)}`);
  expect(await heardOn(chunked)).toMatch(/^HTTP\/1.1 413/);
  expect(await server.send('POST', '/api/waiting', { body: '['.repeat(17) })).toMatchObject(refusal(400, 'nested'));
  const long = { headers: { Cookie: 'a'.repeat(66_000) } };
  expect(await server.send('GET', '/api/access', long)).toMatchObject(refusal(431, 'too long'));
  const large = { key: server.host_key, body: `${' '.repeat(100_000)}{}` };
  expect((await server.send('POST', '/api/games', large)).status).toBe(201);
});

test('a slow sender is cut off, while a quiet stream is kept up', async () => {
  const server = await serve(proxied);
  const stream = await (await server.share({ shared: {} })).seat('french').listen();
  const [inHead, inBody] = [await server.socket(), await server.socket()];
  inHead.write('GET /api/access HTTP/1.1\r\nHo');
  inBody.write('POST /api/waiting HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n');
  inBody.write('Content-Length: 100\r\n\r\n{');
  for (const heard of await Promise.all([inHead, inBody].map(heardOn)))
    expect(heard).toMatch(/^HTTP\/1.1 408.*limit of 10 seconds/s);
  await stream.until(() => stream.heartbeats > 0);
});

test('the rate is limited for each client behind the proxy, and not for a program on this machine', async () => {
  const server = await serve(proxied);
  const burst = async (headers: (count: number) => string) => {
    const socket = await server.socket();
    socket.write(Array.from({ length: 1500 }, (_, count) => askAccess(headers(count))).join(''));
    socket.write(askAccess('Connection: close\r\n'));
    return heardOn(socket);
  };
  // Neither a header of the client's own nor another address in its /64 makes it somebody else.
  const heard = await burst((count) => `X-Forwarded-For: 10.0.0.${count % 250}, 2001:db8::${count}\r\n`);
  expect(heard).toMatch(/HTTP\/1.1 429.*Retry-After: 1.*limit of 100 requests a second/s);
  expect(heard.slice(0, heard.indexOf('HTTP/1.1 429')).split('HTTP/1.1 200').length).toBeGreaterThan(500);
  expect((await server.send('GET', '/api/access', { headers: from('192.0.2.2') })).status).toBe(200);
  expect(await burst(() => '')).not.toContain('HTTP/1.1 429');
});

test('one client may hold only so many connections, past a low limit on open files', async () => {
  const server = await serve(proxied, 'ulimit -Sn 64');
  const french = (await server.share({ shared: {} })).seat('french');
  const streams = await Promise.all(Array.from({ length: 250 }, () => french.listen(from('192.0.2.1'))));
  expect(new Set(streams.map(({ response }) => response.statusCode))).toEqual(new Set([200]));
  const ask = (address: string) => server.send('GET', '/api/access', { headers: from(address) });
  expect(await ask('192.0.2.1')).toMatchObject(refusal(429, 'limit of 250 connections'));
  expect((await ask('192.0.2.2')).status).toBe(200);
  streams[0]?.close();
  await expect.poll(async () => (await ask('192.0.2.1')).status, { timeout: 60_000 }).toBe(200);
});

test('a full server says so, and has room again when somebody leaves', async () => {
  const server = await serve([], 'ulimit -n 100');
  const sockets = [];
  for (let count = 0; count < 50; count++) {
    const socket = await server.socket();
    socket.write(askAccess());
    await once(socket, 'data');
    sockets.push(socket);
  }
  expect(await server.send('GET', '/api/access')).toMatchObject(refusal(503, 'limit of 50 connections'));
  sockets[0]?.destroy();
  await expect.poll(async () => (await server.send('GET', '/api/access')).status, { timeout: 60_000 }).toBe(200);
});

test("the computer's thinking in a shared game is limited", async () => {
  const server = await serve();
  const start = (budget: object) =>
    server.send('POST', '/api/games', { body: { scenario: 'simgrad', shared: {}, ...budget } });
  expect((await start({ budget: { seconds: 10 } })).status).toBe(201);
  for (const budget of [{ budget: { seconds: 10.5 } }, { Budget: { playouts: 2001 } }])
    expect(await start(budget)).toMatchObject(refusal(400, 'limit in a shared game is 10 seconds'));
});

test('every answer forbids inline and foreign scripts', async () => {
  const server = await serve();
  for (const path of ['/', '/api/access', '/api/nothing']) {
    const policy = (await server.send('GET', path)).headers['content-security-policy'];
    expect(policy).toMatch(/default-src 'self';.*object-src 'none'.*frame-ancestors 'none'/);
    expect(policy).not.toMatch(/unsafe|\*/);
  }
});
