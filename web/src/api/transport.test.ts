import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Unreachable } from './errors';
import { keepHostKey, sitAt } from './keys';
import { send, watchThinking } from './transport';

function engineThinksFor(requests: number) {
  let asked = 0;
  const fetched = vi.fn(() => Promise.resolve(new Response('done', { status: ++asked > requests ? 200 : 202 })));
  vi.stubGlobal('fetch', fetched);
  return fetched;
}

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout'] }));
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

async function settled<Result>(work: Promise<Result>): Promise<Result> {
  const state = { done: false };
  const finish = () => (state.done = true);
  work.then(finish, finish);
  while (!state.done) await vi.advanceTimersByTimeAsync(100);
  return work;
}

test('a request is sent again while the engine thinks, and only a long wait is announced', async () => {
  const news: boolean[] = [];
  const stop = watchThinking((thinking) => news.push(thinking));
  engineThinksFor(1);
  await settled(send('GET', 'games'));
  expect(news).not.toContain(true);

  const fetched = engineThinksFor(6);
  expect(await (await settled(send('GET', 'games'))).text()).toBe('done');
  expect(fetched).toHaveBeenCalledTimes(7);
  expect(news.slice(-2)).toEqual([true, false]);
  stop();
});

test('a caller that has given up asks no more', async () => {
  const fetched = engineThinksFor(Infinity);
  const asking = new AbortController();
  const patience = { signal: asking.signal, onThinking: () => asking.abort() };
  await expect(settled(send('GET', 'odds', undefined, patience))).rejects.toThrow();
  expect(fetched.mock.calls.length).toBeLessThan(8);
});

test('a seat’s key goes in a header, and only to its own game', async () => {
  const fetched = vi.fn(
    (_url: string, { headers }: RequestInit) => new Response(new Headers(headers).get('Authorization')),
  );
  vi.stubGlobal('fetch', fetched);
  keepHostKey('host');
  sitAt({ id: '7', key: 'seat' });
  const borne = async (path: string) => (await send('GET', path)).text();
  const keys = await Promise.all(['games/7?since=2', 'games/7/record', 'games/77', 'games'].map(borne));
  expect(keys).toEqual(['Bearer seat', 'Bearer seat', 'Bearer host', 'Bearer host']);
  sitAt(null);
});

test('a proxy’s own error page means that the engine is out of reach', async () => {
  vi.stubGlobal('fetch', () => new Response('<h1>Bad Gateway</h1>', { status: 502 }));
  await expect(send('GET', 'games')).rejects.toThrow(Unreachable);
  vi.stubGlobal('fetch', () => Response.json({ error: 'the database is locked' }, { status: 503 }));
  await expect(send('GET', 'games')).rejects.toThrow('the database is locked');
});
