import type { Events } from './company';
import { openStream } from './transport';

export type GameEvent = { [Name in keyof Events]: { name: Name; data: Events[Name]; id: string | null } }[keyof Events];

/** The server beats every 15 s. */
export const silenceMs = 40_000;

function parseEvent(block: string): GameEvent[] {
  const lines = block.split('\n');
  const field = (name: string) =>
    lines
      .find((line) => line.startsWith(`${name}:`))
      ?.slice(name.length + 1)
      .trim() ?? null;
  const [name, data] = [field('event'), field('data')];
  return name && data ? [{ name, data: JSON.parse(data) as unknown, id: field('id') } as GameEvent] : [];
}

/** Passes on a game's events, those that come together in one call, until the stream ends, fails or falls silent. */
export async function listen(
  game: string,
  lastId: string | null,
  signal: AbortSignal,
  onEvents: (events: GameEvent[]) => void,
): Promise<void> {
  const connection = new AbortController();
  const hangUp = () => connection.abort();
  signal.addEventListener('abort', hangUp);
  let watchdog = setTimeout(hangUp, silenceMs);
  try {
    const reader = await openStream(`games/${game}/events`, lastId, connection.signal);
    let unfinished = '';
    for (let chunk = await reader.read(); !chunk.done && !signal.aborted; chunk = await reader.read()) {
      clearTimeout(watchdog);
      watchdog = setTimeout(hangUp, silenceMs);
      const blocks = (unfinished + chunk.value).split('\n\n');
      unfinished = blocks.pop() ?? '';
      const events = blocks.flatMap(parseEvent);
      if (events.length > 0) onEvents(events);
    }
  } finally {
    clearTimeout(watchdog);
    signal.removeEventListener('abort', hangUp);
    hangUp();
  }
}
