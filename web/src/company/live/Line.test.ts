import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { silenceMs } from '../../api/events';
import { Line, pointerMs, redialMs } from './Line';

interface Call {
  lastId: string | null;
  signal: AbortSignal | null | undefined;
  stream: ReadableStreamDefaultController<Uint8Array>;
}

let calls: Call[] = [];

function answer(_url: string, { headers, signal }: RequestInit): Response {
  const start = (stream: Call['stream']) => {
    calls.push({ lastId: new Headers(headers).get('Last-Event-ID'), signal, stream });
    signal?.addEventListener('abort', () => stream.error(new Error('aborted')));
  };
  return new Response(new ReadableStream({ start }));
}

const event = (name: string, data: object, id?: string) =>
  `event: ${name}\n${id ? `id: ${id}\n` : ''}data: ${JSON.stringify(data)}\n\n`;
const chat = (number: number, text: string) => event('chat', { to: 'all', number, text, time: 0 }, `0.${number}`);

async function serve(text: string, bytesAtATime = Infinity): Promise<void> {
  const bytes = new TextEncoder().encode(text);
  for (let from = 0; from < bytes.length; from += bytesAtATime)
    calls.at(-1)?.stream.enqueue(bytes.slice(from, from + bytesAtATime));
  await vi.advanceTimersByTimeAsync(0);
}

function opened() {
  const onChanged = vi.fn();
  const line = new Line('game', onChanged);
  line.open();
  return { line, onChanged, said: () => line.state.chat.map(({ text }) => text) };
}

beforeEach(() => {
  calls = [];
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  vi.stubGlobal('fetch', answer);
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('events may be cut anywhere, even within a letter', async () => {
  const { line, onChanged, said } = opened();
  await serve(`: beat\n\n${event('changed', { revision: 2 })}${chat(1, 'Liberté\n\ndata: x')}`, 1);
  expect(onChanged).toHaveBeenCalledExactlyOnceWith({ revision: 2 });
  expect(said()).toEqual(['Liberté\n\ndata: x']);
  expect(line.state.connection).toBe('live');
});

test('a dropped line dials again, asks for what it missed, and shows nothing twice', async () => {
  const { line, said } = opened();
  await serve(chat(1, 'one'));
  calls[0]?.stream.close();
  await vi.advanceTimersByTimeAsync(redialMs.first);
  expect(line.state.connection).toBe('lost');
  await serve(chat(1, 'one') + chat(2, 'two'));
  expect(calls.map(({ lastId }) => lastId)).toEqual([null, '0.1']);
  expect(said()).toEqual(['one', 'two']);
  expect(line.state.connection).toBe('live');
});

test('silence counts as a drop, but a heartbeat does not', async () => {
  opened();
  await vi.advanceTimersByTimeAsync(silenceMs - 1);
  await serve(': beat\n\n');
  await vi.advanceTimersByTimeAsync(silenceMs - 1);
  expect(calls).toHaveLength(1);
  await vi.advanceTimersByTimeAsync(1 + redialMs.first);
  expect(calls).toHaveLength(2);
});

test('a resting line holds no connection, and an opened one holds only one', async () => {
  const { line } = opened();
  line.open();
  expect(calls.map(({ signal }) => signal?.aborted)).toEqual([true, false]);
  line.rest();
  await vi.advanceTimersByTimeAsync(2 * silenceMs);
  expect(calls.map(({ signal }) => signal?.aborted)).toEqual([true, true]);
  expect(line.state.connection).toBe('resting');
});

test('a closed line stays closed', async () => {
  const { line } = opened();
  await serve(event('closed', { why: 'deleted' }));
  line.rest();
  line.open();
  await vi.advanceTimersByTimeAsync(2 * silenceMs);
  expect([line.state.connection, calls.length]).toEqual(['deleted', 1]);
});

test.each([
  [401, 'revoked'],
  [404, 'deleted'],
])('a line that is refused with %i was %s', async (status, why) => {
  vi.stubGlobal('fetch', () => Response.json({ error: 'no' }, { status }));
  const { line } = opened();
  await vi.waitFor(() => expect(line.state.connection).toBe(why));
});

test('a seat has one pointer, which fades', async () => {
  const { line } = opened();
  await serve(event('point', { seat: 'second', at: [1, 1] }));
  await vi.advanceTimersByTimeAsync(pointerMs / 2);
  await serve(event('point', { seat: 'second', at: [2, 2] }));
  await vi.advanceTimersByTimeAsync(pointerMs - 1);
  expect(line.state.pointers.map(({ at }) => at)).toEqual([[2, 2]]);
  await vi.advanceTimersByTimeAsync(1);
  expect(line.state.pointers).toEqual([]);
});
