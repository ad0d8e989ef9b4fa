// Shared games through the real server: links, events and talk.
import { expect, test } from 'vitest';
import type { Link, Lobby, Summons } from '../../web/src/api/company.ts';
import { refusal, serve, type Stream } from './served.ts';

const campaign = { shared: { staff: 1 } };
const plan = { do: 'plan', landing: 'Torbay' };
const chatOf = ({ told }: Stream) => told.flatMap((event) => (event.name === 'chat' ? [event.data.text] : []));

test('every seat and the spectators get a link, and a loopback server says how to open it up', async () => {
  const server = await serve();
  const game = await server.share(campaign);
  expect(game.links.map(({ seat }) => seat).sort()).toEqual(['british', 'french', 'second', 'spectator', 'staff-1']);
  for (const { key, url } of game.links) expect(url).toBe(`${server.url}#/seat/${game.id}/${key}`);
  expect(game.reach.advice).toContain('--host 0.0.0.0');

  const [first] = game.links;
  expect(await server.ask('GET', `${game.path}/link`, { key: first?.key })).toEqual(first);
  expect((await server.ask<Lobby>('GET', `${game.path}/seats`)).seats.some(({ held }) => held)).toBe(false);
});

test("a shared game gives nothing to the host, or for another game's key", async () => {
  const server = await serve();
  const [game, other] = [await server.share(campaign), await server.share(campaign)];
  for (const key of [undefined, other.seat('french').key]) {
    for (const tail of ['', '/record', '/chronicle', '/events', '/hindsight', '/link', '/chart'])
      expect((await server.send('GET', game.path + tail, { key })).status).toBe(401);
    for (const tail of ['/actions', '/undo', '/again', '/advice', '/weigh', '/locate', '/hint', '/hurry', '/chat'])
      expect((await server.send('POST', game.path + tail, { key, body: {} })).status).toBe(401);
  }
});

test('a move reaches the other side at once, and a repeat of it acts once', async () => {
  const game = await (await serve()).share(campaign);
  const [french, british] = [game.seat('french'), game.seat('british')];
  const { revision } = await french.view();
  const stream = await british.listen();
  expect(await stream.next('changed')).toMatchObject({ your_turn: false });

  const sent = { revision, action: plan, request: 'once' };
  const [first, second] = await Promise.all([french.post('/actions', sent), french.post('/actions', sent)]);
  expect([first.status, second.status]).toEqual([200, 200]);
  expect(second.text).toBe(first.text);
  expect((await french.post('/actions', { ...sent, request: 'twice' })).status).toBe(409);
  const told = await stream.next('changed');
  const view = await british.view();
  expect(told).toEqual({ revision: view.revision, your_turn: view.company.your_turn });
});

test("a side's proposals, talk and pointing put nothing in any other stream", async () => {
  const game = await (await serve()).share(campaign);
  const [french, staff] = [game.seat('french'), game.seat('staff-1')];
  await staff.view();
  const own = await french.listen();
  const others = [await game.seat('british').listen(), await game.seat('spectator').listen()];
  const sayToAll = async (text: string) => {
    await french.post('/chat', { to: 'all', text });
    for (const stream of [own, ...others]) await stream.until(() => chatOf(stream).includes(text));
  };
  await sayToAll('Before');
  const before = others.map(({ told }) => told.length);

  await staff.act({ do: 'propose', action: plan });
  await staff.post('/chat', { to: 'team', text: 'Torbay?' });
  await staff.post('/point', { to: 'team', at: [100, 200] });
  await sayToAll('After');
  expect(own.told.slice(-4).map(({ name }) => name)).toEqual(['changed', 'chat', 'point', 'chat']);
  for (const [at, { told }] of others.entries())
    expect(told.slice(before[at])).toMatchObject([{ id: '2.0', data: { number: 2, text: 'After' } }]);

  const later = await game.seat('british').listen();
  await later.until(() => chatOf(later).includes('After'));
  expect(chatOf(later)).toEqual(['Before', 'After']);
});

test('a stream resumes after a restart with only the chat that it missed', async () => {
  const first = await serve();
  const game = await first.share(campaign);
  const french = game.seat('french');
  const stream = await french.listen();
  await french.post('/chat', { to: 'all', text: 'Heard' });
  await stream.next('chat');
  const last = stream.told.at(-1)?.id ?? '';
  stream.close();
  for (let again = 0; again < 2; again++) await french.post('/chat', { to: 'team', text: 'Missed', request: 'a' });
  await first.stop('SIGKILL');

  const again = (await serve()).seatAt(game.id, french.key);
  const resumed = await again.listen({ 'Last-Event-ID': last });
  // As after a backup is restored.
  const ahead = await again.listen({ 'Last-Event-ID': '40.40' });
  await again.post('/chat', { to: 'all', text: 'New' });
  for (const each of [resumed, ahead]) await each.until(() => chatOf(each).includes('New'));
  expect(chatOf(resumed)).toEqual(['Missed', 'New']);
  expect(chatOf(ahead)).toEqual(['Heard', 'Missed', 'New']);
});

test('chat stays one line of text, of a stated length, and spectators only read it', async () => {
  const game = await (await serve()).share(campaign);
  const french = game.seat('french');
  const stream = await game.seat('spectator').listen();
  await french.post('/chat', { to: 'all', text: '<b>é</b>\n\nevent: closed\u001b' });
  expect((await stream.next('chat')).text).toMatch(/^<b>é<\/b> +event: closed$/);
  expect((await french.post('/chat', { to: 'all', text: 'é'.repeat(500) })).status).toBe(200);
  expect(await french.post('/chat', { to: 'all', text: 'é'.repeat(501) })).toMatchObject(refusal(400, '500'));
  expect(await french.post('/chat', { to: 'all', text: ' ' })).toMatchObject(refusal(400, 'empty'));
  expect(await french.post('/chat', { to: 'british', text: 'Hello' })).toMatchObject(refusal(400, 'channel'));
  expect(await french.post('/point', { to: 'all', at: [1] })).toMatchObject(refusal(400, 'point'));
  expect(await game.seat('spectator').post('/chat', { to: 'all', text: 'Boo' })).toMatchObject(refusal(403, 'watches'));
});

test('presence follows the open pages', async () => {
  const game = await (await serve()).share(campaign);
  const french = await game.seat('french').listen();
  expect(await french.next('here')).toEqual({ seats: ['french'], watching: 0 });
  const british = await game.seat('british').listen();
  expect((await french.next('here')).seats.sort()).toEqual(['british', 'french']);
  expect((await game.seat('spectator').view()).company.here).toHaveLength(2);
  british.close();
  expect((await french.next('here')).seats).toEqual(['french']);
});

test('a link that is replaced or revoked stops working, and its stream is closed', async () => {
  const server = await serve();
  const game = await server.share(campaign);
  const link = `${game.path}/seats/british/link`;
  const old = await game.seat('british').listen();
  const fresh = server.seatAt(game.id, (await server.ask<Link>('POST', link, { body: {} })).key);
  expect(await old.next('closed')).toEqual({ why: 'revoked' });
  await old.until(() => old.ended);
  await expect(game.seat('british').view()).rejects.toThrow('401');
  expect((await fresh.view()).company.you).toBe('british');

  expect((await server.ask<Lobby>('DELETE', link)).linked).not.toContain('british');
  await expect(fresh.view()).rejects.toThrow('401');
  const french = await game.seat('french').listen();
  await server.ask('DELETE', game.path);
  expect(await french.next('closed')).toEqual({ why: 'deleted' });
});

test('a browser can ask which of its games wait for it', async () => {
  const server = await serve();
  const { id, seat } = await server.share(campaign);
  await seat('french').act({ do: 'name', name: 'Ann' });
  const seats = ['french', 'british', 'nobody'].map((each) => ({ id, key: seat(each).key }));
  expect((await server.ask<{ seats: Summons[] }>('POST', '/api/waiting', { body: { seats } })).seats).toMatchObject([
    { state: 'your_turn', seat_title: 'Hoche' },
    { state: 'waiting', awaited: ['Ann'] },
    { state: 'gone' },
  ]);
  const many = { seats: Array<unknown>(101).fill(seats[0]) };
  expect(await server.send('POST', '/api/waiting', { body: many })).toMatchObject(refusal(400, '100'));
});

test('the computer thinks and moves with nobody polling', async () => {
  const server = await serve();
  const game = await server.share({ scenario: 'simgrad', budget: { playouts: 2 }, shared: { seats: 'side' } });
  await server.ask('POST', `${game.path}/seats/french/computer`, { body: { opponent: 'best' } });
  const stream = await game.seat('british').listen();
  await stream.until(() => stream.told.some((event) => event.name === 'changed' && event.data.your_turn));
  expect(stream.told.filter(({ name }) => name === 'changed').length).toBeGreaterThan(1);
});
